import type {KeyHint} from './components/keys.js';

/** A titled block of help: at most 10 lines of 37 columns, so that one fits the smallest window. */
export type Section = {readonly title: string; readonly lines: readonly string[]};

/** What `?` shows on a screen that is no game: up to eight keys of its own, and any rules. */
export type Help = {readonly keys: readonly KeyHint[]; readonly rules?: readonly Section[]};

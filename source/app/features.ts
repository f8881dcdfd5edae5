import type {Feature} from '../features/feature.js';

/** Every feature, in the order of help and the menu. To remove one, delete its line and its folder. */
export const FEATURES: readonly Feature[] = [];

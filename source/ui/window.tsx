import {Box, type DOMElement} from 'ink';
import {createContext, type ReactNode, type Ref, useContext} from 'react';
import type {KeyHint} from './components/keys.js';

export type Size = {readonly columns: number; readonly rows: number};

export type WindowState = Size & {
	/** Whether pictures are wanted and the terminal can show them. */
	readonly isPicture: boolean;
	/** Whether the terminal has no half blocks. */
	readonly isAscii?: boolean;
	/** A warning about the last key, shown on any screen. */
	readonly notice?: string;
	/** News that stays on every screen for as long as it holds, such as a challenge. */
	readonly alert?: string;
	/** Replaces the page's heading, and adds text under it. The text's rows are in addition to the window's. */
	readonly caption?: Readonly<{title: string; aside: string; keys?: readonly KeyHint[]; text: string; rows: number}>;
};

const Context = createContext<WindowState>({columns: 80, rows: 24, isPicture: false});

export function useWindow(): WindowState {
	return useContext(Context);
}

type WindowProps = {readonly state: WindowState; readonly ref?: Ref<DOMElement>; readonly children: ReactNode};

/** Gives a screen the whole window. */
export function Window({state, ref, children}: WindowProps): ReactNode {
	return (
		<Context value={state}>
			<Box ref={ref} width={state.columns} height={state.rows + (state.caption?.rows ?? 0)} justifyContent="center">
				{children}
			</Box>
		</Context>
	);
}

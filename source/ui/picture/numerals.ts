import {drawLettering} from './lettering.js';

/** A score as a picture, three rows high for each step of `scale`. */
export function drawNumber(value: number | string, scale: number): string[] {
	return drawLettering({text: String(value), ink: 'gold'}, scale);
}

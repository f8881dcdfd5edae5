import {stringify} from 'csv-stringify/sync';
import type {Table} from './table.js';

/** A cell that a spreadsheet would run as a formula gets a quote in front. */
export function toCsv(table: Table): string {
	return stringify([...table], {escape_formulas: true});
}

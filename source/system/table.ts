import stringWidth from 'string-width';

/** A heading, and then the rows. */
export type Table = readonly (readonly (string | number)[])[];

/** The rows as lines, with their columns lined up. A column of numbers is aligned to the right. */
export function alignColumns(table: Table): string[] {
	const widthOf = (cell: string | number | undefined): number => stringWidth(String(cell ?? ''));
	const widths = table[0]?.map((_, column) => Math.max(...table.map(row => widthOf(row[column])))) ?? [];
	const pad = (cell: string | number, column: number): string => {
		const spaces = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
		return typeof table.at(-1)?.[column] === 'number' ? spaces + cell : cell + spaces;
	};
	return table.map(row => row.map(pad).join('  ').trimEnd());
}

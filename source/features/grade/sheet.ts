// Reads a CSV file as Canvas, Excel or Numbers saves it.
import {parse} from 'csv-parse/sync';
import {Problem} from '../../engine/problem.js';
import {printable} from '../../engine/text.js';
import {decodeText} from '../../system/encoding.js';
import {Failure} from '../../system/failure.js';
import {attempt, MAX_FILE_BYTES, readUserFile} from '../../system/files.js';

export type Row = readonly string[];

export type Sheet = {
	readonly header: Row;
	/** The rows under the header that are not empty. */
	readonly rows: readonly Row[];
	/** A row's cell under this heading, in any letter case, or '' if there is no such column. */
	getCell(row: Row, heading: string): string;
};

/** Stops the command with a message about one file. */
export function refuseFile(path: string, reason: string): never {
	throw new Failure(printable(`${path}: ${reason}`));
}

/** A heading or a name, for comparing with another whatever its case and spacing. */
export const simplify = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '');

/** Points such as `2`, `2.5` or `2,50`. `1,000` is refused, since its comma could mean either thing. */
export function parsePoints(text: string): number | undefined {
	const isClear = /^(\d+|\d*[.,]\d+)$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text);
	return isClear ? Number(text.replace(',', '.')) : undefined;
}

const OPTIONS = {relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: ['\r\n', '\n', '\r']};

/** The header is the first row that has all of these headings, and the separator is the one that reveals it. */
export function readSheet(path: string, headings: readonly string[]): Sheet {
	const bytes = attempt(() => readUserFile(path));
	if (bytes instanceof Problem) refuseFile(path, `Cannot read it: ${bytes.message}.`);
	if (bytes.length > MAX_FILE_BYTES) refuseFile(path, 'It is over the limit of 1 MiB.');
	const text = decodeText(bytes);
	for (const delimiter of [',', ';', '\t']) {
		const isHeader = (row: Row): boolean => headings.every(heading => row.map(simplify).includes(simplify(heading)));
		const records: Row[] = [];
		const collect = (record: string[]): null => {
			records.push(record.map(cell => cell.trim()));
			return null;
		};
		const parsed = attempt(() => parse(text, {...OPTIONS, delimiter, on_record: collect}));
		const [header, ...rows] = records.slice(records.findIndex(isHeader)).filter(row => row.some(Boolean));
		if (!header || !isHeader(header)) continue;
		if (parsed instanceof Problem) refuseFile(path, `It is not valid CSV. ${parsed.message}.`);
		const keys = header.map(simplify);
		const repeated = headings.find(heading => keys.filter(key => key === simplify(heading)).length > 1);
		if (repeated) refuseFile(path, `Two columns are headed ${repeated}. Keep one.`);
		return {header, rows, getCell: (row, heading) => row[keys.indexOf(simplify(heading))] ?? ''};
	}
	return refuseFile(path, `No row has the headings ${headings.join(' and ')}. It must be saved as CSV.`);
}

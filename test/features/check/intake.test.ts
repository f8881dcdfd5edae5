// Reading a file, a folder or a zip, and finding the solution in it. No compiler is needed.
import {renameSync, symlinkSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {readSolution} from '../../../source/features/check/checker.js';
import {watchSubmission} from '../../../source/features/check/watch.js';
import {readListed, readSubmission} from '../../../source/system/submission.js';
import {withZip} from '../../../source/system/zip.js';
import {folderWith, zip} from '../../support/archives.js';

const MAIN = 'int main() {}\n';
const CLASSES = Object.fromEntries(
	['BattleBoat', 'BattleBoatBoard', 'BattleBoatsGame'].flatMap(name => [
		[`${name}.h`, `class ${name};`],
		[`${name}.cpp`, `#include "${name}.h"`],
	]),
);

const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

const asFile = (bytes, name = 'hw.zip') => join(folderWith({[name]: bytes}), name);

const VISUAL_STUDIO = {
	...under('Users/me/source/repos/Boats/Boats/', CLASSES),
	...under('Users/me/source/repos/Boats - Copy/Boats/', CLASSES),
	'Users/me/source/repos/Boats/.vs/Boats/v16/ipch/AutoPCH/1a/BOATS.ipch': 'x',
	'Users/me/source/repos/Boats/Boats/x64/Debug/Boats.tlog/CL.read.1.tlog': 'x',
};
const WITH_BACKSLASHES = Object.entries(VISUAL_STUDIO).map(([name, text]) => [name.replaceAll('/', '\\'), text]);

test.each([
	["Visual Studio's folders, with an identical copy", () => folderWith(VISUAL_STUDIO)],
	['a zip of them', () => asFile(zip(VISUAL_STUDIO), 'HW.ZIP')],
	["PowerShell's backslashes", () => asFile(zip({'Users\\': '', ...Object.fromEntries(WITH_BACKSLASHES)}))],
	["macOS's attribute files", () => asFile(zip({...under('a/', CLASSES), ...under('__MACOSX/a/._', CLASSES)}))],
	['names that start with ./', () => asFile(zip(under('./', CLASSES)))],
	['a folder that holds the zip', () => dirname(asFile(zip(CLASSES)))],
	['a zip in a zip', () => asFile(zip({'inner.zip': zip(CLASSES)}))],
	['a damaged zip and a .rar beside it', () => folderWith({...CLASSES, 'old.zip': 'PK', 'old.rar': ''})],
	['a solution above too many folders', () => folderWith({...CLASSES, [`${'a/'.repeat(22)}b`]: ''})],
])('the same solution is found in %s', async (_, make) => {
	const {hash, sources} = await readSolution(folderWith(CLASSES));
	expect(sources.size).toBe(6);
	expect(await readSolution(make())).toMatchObject({hash, sources});
});

const ONE = {'a.cpp': MAIN};
const MANY = Object.fromEntries(Array.from({length: 33}, (_, index) => [`${index}.cpp`, '']));

test.each([
	['damaged', () => asFile(zip(ONE).subarray(0, 60))],
	['damaged', () => asFile(zip(ONE, {crc: 1}))],
	['damaged', () => asFile(zip({'a.cpp': MAIN.padEnd(5e6)}, {size: 9}))],
	['damaged', () => dirname(asFile(''))],
	['encrypted', () => asFile(zip(ONE, {flags: 1}))],
	['encrypted', () => asFile(zip(ONE, {flags: 0x41}))],
	['Deflate64', () => asFile(zip(ONE, {method: 9}))],
	['a link, a.cpp', () => asFile(zip(ONE, {mode: 0o120777}))],
	...['../a.cpp', '..\\a.cpp', '/a.cpp', 'C:\\a.cpp'].map(name => ['leaves it', () => asFile(zip({[name]: MAIN}))]),
	['more than 20,000 files', () => asFile(zip(ONE, {count: 20_001}))],
	['more than 32 MiB', () => asFile(zip(MANY, {size: 2 ** 20}))],
	['more than 256 MiB', () => asFile(zip({'a.zip': ''}, {size: 2 ** 30}))],
	['limit of 1 MiB', () => asFile(zip(ONE, {size: 2 ** 31}))],
	['more than 20 deep', () => asFile(zip(under('a/'.repeat(21), ONE)))],
	['more than 20 deep', () => folderWith(under('a/'.repeat(21), ONE))],
	['zips more than 2 deep', () => asFile(zip({'a.zip': zip({'b.zip': zip({'c.zip': zip(ONE)})})}))],
	['hw.rar is a .rar archive', () => asFile('', 'hw.rar')],
	['a/hw.7z is a .7z archive', () => folderWith({'a/hw.7z': ''})],
	['a and a - Copy, and they differ', () => folderWith({'a/a.cpp': MAIN, 'a - Copy/a.cpp': `${MAIN};`})],
])('%#: the refusal says "%s"', async (cause, make) => {
	expect((await readSolution(make())).message).toContain(cause);
});

test('a zip is read from bytes, with names in CP437 or in UTF-8 that is not marked', async () => {
	const files = await withZip(zip({'Zo\x89.cpp': '', 'Pe\xc3\xb1a.cpp': ''}), readListed);
	expect([...files.keys()]).toEqual(['Zoë.cpp', 'Peña.cpp']);
});

test('only C++ is unpacked, and links in a folder are skipped', async () => {
	const unreadable = asFile(zip({'design.pdf': ''}, {size: 2 ** 31, crc: 1}));
	symlinkSync(asFile(MAIN, 'a.cpp'), join(dirname(unreadable), 'link.cpp'));
	expect(Object.fromEntries(await readSubmission(dirname(unreadable)))).toEqual({
		'hw.zip': null,
		'hw.zip/design.pdf': null,
	});
});

test('the hash covers the contents, and not names or line endings', async () => {
	const cases = [ONE, {'b.cpp': 'int main() {}\r\n'}, {...ONE, 'a - Copy.cpp': MAIN}, {'a.cpp': `${MAIN};`}];
	const [first, ...others] = await Promise.all(cases.map(files => readSolution(folderWith(files))));
	expect(others.map(({hash}) => hash === first.hash)).toEqual([true, true, false]);
});

test('a starter supplies what is missing, and is no part of the hash or of another assignment', async () => {
	const starter = folderWith(under('Starter/', {...CLASSES, 'Main.cpp': MAIN}));
	const own = {'battleboat.cpp': '#include "BattleBoat.h"\n// mine', 'Mine.cpp': MAIN};
	const {sources, handedIn, hash} = await readSolution(folderWith(own), starter);
	expect([sources.has('BattleBoatBoard.cpp'), sources.has('BattleBoat.cpp'), sources.has('Main.cpp')]).toEqual([
		true,
		false,
		false,
	]);
	expect(handedIn.has('BattleBoatBoard.cpp')).toBe(false);
	const other = folderWith({...CLASSES, 'BattleBoatBoard.h': '// changed'});
	expect((await readSolution(folderWith(own), other)).hash).toBe(hash);
	expect((await readSolution(folderWith(ONE), starter)).assignment.game.name).toBe('paintball');
	expect((await readSolution(folderWith({}), starter)).message).toContain('no C++ solution');
});

test("a save by rename is seen, and an editor's swap file is not", async () => {
	const [folder, onSave, stop] = [folderWith(under('src/', ONE)), vi.fn(), new AbortController()];
	await watchSubmission(folder, onSave, stop.signal);
	await setTimeout(100);
	writeFileSync(join(folder, 'src/a.swp'), `${MAIN};`);
	await setTimeout(1500);
	expect(onSave).not.toHaveBeenCalled();
	renameSync(join(folder, 'src/a.swp'), join(folder, 'src/a.cpp'));
	await vi.waitFor(() => expect(onSave).toHaveBeenCalled(), 10_000);
	stop.abort();
});

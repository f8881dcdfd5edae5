import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT, scratch} from './program.js';

export const fixturePath = name => join(ROOT, 'test/fixtures', `${name}.json`);
export const fixture = name => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

/** An empty home, with ways to look into its state folder and to plant files there. */
export function home() {
	const env = {HOME: scratch()};
	const folder = join(
		env.HOME,
		process.platform === 'linux' ? '.local/state' : 'Library/Application Support',
		'blindshot',
	);
	const paths = section =>
		(existsSync(join(folder, section)) ? readdirSync(join(folder, section)) : []).map(name =>
			join(folder, section, name),
		);
	return {
		env,
		folder,
		paths,
		records: section =>
			paths(section)
				.filter(path => path.endsWith('.json'))
				.map(path => JSON.parse(readFileSync(path, 'utf8'))),
		plant(section, name, contents) {
			const path = join(folder, section, name);
			mkdirSync(join(folder, section), {recursive: true});
			writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents));
			return path;
		},
	};
}

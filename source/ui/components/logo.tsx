import {Box} from 'ink';
import type {ReactNode} from 'react';
import {tones} from '../theme.js';
import {Lines} from './lines.js';

const BLIND = [
	'█████  ██     ██ ██   ██ █████ ',
	'██  ██ ██     ██ ███  ██ ██  ██',
	'█████  ██     ██ ██ █ ██ ██  ██',
	'██  ██ ██     ██ ██  ███ ██  ██',
	'█████  ██████ ██ ██   ██ █████ ',
];

const SHOT = [
	' █████ ██  ██  █████  ██████',
	'██     ██  ██ ██   ██   ██  ',
	' ████  ██████ ██ + ██   ██  ',
	'    ██ ██  ██ ██   ██   ██  ',
	'█████  ██  ██  █████    ██  ',
];

const WATERLINE = [
	tones.sea('~~~~~~'),
	tones.strong('<O==O==O>'),
	tones.sea('~~~~~~~~~~~~'),
	tones.strong(' · '),
	tones.sea('~~~~~~~~~~~~'),
	tones.lit('[~]'),
	tones.sea('~~~~~~'),
	tones.wreck('<X==X>'),
	tones.sea('~~~'),
].join('');

/** The game's name, afloat. It takes six rows. */
export function Logo(): ReactNode {
	const name = BLIND.map((row, index) => `${tones.sea(row)} ${tones.wreck(SHOT[index] ?? '')}`);
	return (
		<Box justifyContent="center" flexShrink={0}>
			<Lines lines={[...name, WATERLINE]} />
		</Box>
	);
}

import type {Option} from '../engine/options.js';
import type {Command} from '../features/feature.js';
import {COMMANDS, FEATURE_COMMANDS} from './commands.js';

const COLUMN = 29;

/** Each command once. Where a feature shares a name with the core, the core's entry gains its operands and flags. */
const LISTED = COMMANDS.flatMap((command): Command[] => {
	const same = COMMANDS.filter(({name}) => name === command.name).reverse();
	if (same.every(each => FEATURE_COMMANDS.includes(each))) return [command];
	const operands = same.flatMap(({operands}) => operands ?? []).join('|');
	const flags = [...new Set(same.flatMap(({flags}) => flags ?? []))];
	return same[0] === command ? [{...command, operands, flags}] : [];
});

function formatRow(left: string, right: string): string {
	return left.length > COLUMN ? `${left}\n${formatRow('', right)}` : `${left.padEnd(COLUMN)}  ${right}`;
}

function describeUsage({name, operands = '', summary, flags = []}: Command): string {
	const rows = flags.map(({name, value = '', help}) => formatRow(`    --${name} ${value}`, help));
	return [formatRow(`  blindshot ${name} ${operands}`, summary), ...rows].join('\n');
}

/** The text of `blindshot NAME --help`, or all of help if that is no command. */
export function findHelp(name: string): string {
	const usages = LISTED.filter(command => command.name === name).map(describeUsage);
	if (!name || usages.length === 0) return HELP;
	const blocks = [`Usage\n${usages.join('\n')}`, ...COMMANDS.flatMap(each => (each.name === name && each.help) || [])];
	return `${blocks.join('\n\n')}\n\nblindshot --help lists the flags that every command takes.\n`;
}

/** A command's lines in `blindshot --help`, where a flag is explained only under the first command that takes it. */
function describeBriefly(command: Command): string {
	const isFirst = (flag: Option): boolean => LISTED.find(({flags}) => flags?.includes(flag)) === command;
	const repeated = command.flags?.filter(flag => !isFirst(flag)).map(({name}) => `--${name}`) ?? [];
	const usage = describeUsage({...command, flags: command.flags?.filter(isFirst)});
	return repeated.length > 0 ? `${usage}\n${formatRow('', `Takes ${repeated.join(' ')}`)}` : usage;
}

/** The text of `blindshot --help`. docs/commands.md is the full reference. */
const HELP = `Blindshot: two games of shooting blind at a grid, and a puzzle

Usage
${LISTED.map(describeBriefly).join('\n')}

Shared flags
  --seed TEXT                  The same seed gives the same layout
  --daily                      Use today's UTC date as the seed
  --record FILE                Write the game to a file to share
  --debug                      Show what is hidden
  --plain                      Line by line, with no escape codes
  --look picture|text          Draw the board as a picture, or in the handout's art
  --no-motion                  No splashes, bursts or sinkings
  --ascii                      Draw with ASCII characters only
  --no-color                   No colour; NO_COLOR does the same
  --no-mouse                   Leave the mouse to the terminal
  --no-sandbox                 Let a checked program or a bot reach all your files
  --no-banner                  Leave out Paintball's identity banner
  --name, --euid, --email, --department, --course TEXT
                               What the banner says, over the profile
  -h, --help                   This text or, after a command, that command's
  --version                    The version

Examples
  blindshot battleboats --seed maple-42
  blindshot battleboats --boat 0,0,3,v --boat 4,4,2,h --debug
  echo "7 3 O" | blindshot paintball --opponent 7,3 --partner 2,7

x is the column, y is the row, and 0 0 is the top left.
`;

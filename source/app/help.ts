import type {GameDefinition} from '../engine/definition.js';
import {GAMES} from './games.js';

const COLUMN = 29;

function usageOf({name, goal, options}: GameDefinition): string[] {
	const flags = options.map(({name, value = '', help}) => `${`    --${name} ${value}`.padEnd(COLUMN)}  ${help}`);
	return [`${`  blindshot ${name}`.padEnd(COLUMN)}  ${goal}`, ...flags];
}

/** The text of `--help`. docs/commands.md is the full reference. */
export const HELP = `Blindshot: two games of shooting blind at a grid, and a puzzle

Usage
  blindshot                    The menu
${GAMES.flatMap(({definition}) => usageOf(definition)).join('\n')}
  blindshot host               Play at another login; takes --fleet and house rules
    --listen ADDRESS[:PORT]    Let other machines join
    --class                    Wait in your class's room instead
  blindshot join CODE|LOGIN    Join a friend's game, or a classmate's
  blindshot class              Your class's room and ladder; takes --csv and --json
    create FOLDER, join FOLDER, leave
  blindshot watch [LOGIN]      Watch a classmate's game, or one after another
  blindshot check PATH...      Test your own C++ program, or a whole class's
    --report FILE, --csv, --json
                               Also write Markdown; print a grade book, or JSON
  blindshot checkoff [GAME]    Show every rule in the reference game
    --report FILE              Also write Markdown to hand in
    --json                     Check as text, and print the results as JSON
  blindshot bot cpp|python     Print a bot to start from
  blindshot arena PLAYER...    Match bots' commands and levels; takes --fleet, house
                               rules, --csv and --json
    --games N, --time SECONDS  For each pair; for each answer, or 0 for no limit
  blindshot resume             Return to the latest unfinished game
  blindshot replay [FILE]      Step through a record, or the last finished game
  blindshot scores [--json]    Best scores and statistics
  blindshot profile            Store the identity flags, and show the identity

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
  -h, --help                   This text
  --version                    The version

Examples
  blindshot battleboats --seed maple-42
  blindshot battleboats --boat 0,0,3,v --boat 4,4,2,h --debug
  blindshot check abc0123HW2.cpp
  blindshot checkoff --report checkoff.md
  echo "7 3 O" | blindshot paintball --opponent 7,3 --partner 2,7

x is the column, y is the row, and 0 0 is the top left.
`;

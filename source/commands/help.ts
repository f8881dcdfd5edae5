/** The text of `--help`. docs/commands.md is the full reference. */
export const HELP = `Blindshot: two games of shooting blind at a 10x10 grid

Usage
  blindshot                    The menu
  blindshot paintball          Find your opponent, spare your partner
    --opponent X,Y             Fix where the opponent hides
    --partner X,Y              Fix where the partner hides
    --scout                    Each move tells how far away both are
  blindshot battleboats        Sink a hidden fleet in few turns
    --fleet 5,4,3,3,2          Up to 10 boats, 1 to 6 long, 20 cells in all
    --boat X,Y,LENGTH,h|v      Place one boat; repeat it for each
    --versus easy|normal|hard  Place your own fleet, and play the computer
  blindshot checkoff [GAME]    Show every rule; in a pipe, check them as text
    --report FILE              Also write Markdown to hand in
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
  --ascii                      Draw with ASCII characters only
  --no-color                   No colour; NO_COLOR does the same
  --no-mouse                   Leave the mouse to the terminal
  --no-banner                  Leave out Paintball's identity banner
  --name, --euid, --email, --department, --course TEXT
                               What the banner says, over the profile
  -h, --help                   This text
  --version                    The version

Examples
  blindshot battleboats --seed maple-42
  blindshot battleboats --boat 0,0,3,v --boat 4,4,2,h --debug
  blindshot checkoff --report checkoff.md
  echo "7 3 O" | blindshot paintball --opponent 7,3 --partner 2,7

x is the column, y is the row, and 0 0 is the top left.
`;

// Prints Ink's frames for some samples. The test runs it as it is, and through the program's bundler.
import chalk from 'chalk';
import {Box, render, Text} from 'ink';

const WRAPS = ['wrap', 'truncate-end', 'truncate-middle', 'truncate-start'] as const;

const TEXTS = {
	words: 'A boat lies across or down, and never on top of an extraordinarily long one.',
	wide: '漢字 and かな in a 名前, 한글 too, with 👍🏽 and 👩‍🚀 and 🇳🇿 and ❤️ after it',
	combining: 'Zoe\u0308 and Rene\u0301e met n\u0303 and q\u0323\u0307 by the cafe\u0301 at noon',
	signs: '▶ ◀ ▪ ● ↔ ✔ ♥ ★ ⚓ © ® ™ ✓ ✗ ‹ › … · ⌛ ◽ end',
	sixteen: '\x1b[31mred \x1b[1;44mbold on blue\x1b[22m not bold \x1b[0m\x1b[2;4;97mdim\x1b[24m bright\x1b[0m and plain',
	indexed:
		'\x1b[38;5;196m▀▀▀\x1b[48;5;0m▄▄ ▄\x1b[38;5;1;48;5;22m▀▀  ▀▀▀▀\x1b[39m██\x1b[7;38;5;39m░░░░░░░░░░\x1b[0m end',
	rgb: '\x1b[38;2;0;7;38mdeep \x1b[1;48;2;5;0;49;4mwater, ruled\x1b[49m and \x1b[9;38;2;255;1;2mstruck out\x1b[0m',
};

function sample(text: string, width: number) {
	return (
		<Box flexDirection="column" width={width}>
			{WRAPS.map(wrap => (
				<Text key={wrap} wrap={wrap}>
					{text}
				</Text>
			))}
			<Text color="ansi256(208)" backgroundColor="#102030" bold>
				Before <Text inverse>{text}</Text> <Text color="greenBright">after</Text>
			</Text>
			<Box columnGap={1}>
				<Box borderStyle="round" borderColor="ansi256(31)" width="60%">
					<Text>{text}</Text>
				</Box>
				<Box flexGrow={1} justifyContent="flex-end" backgroundColor="blue">
					<Text wrap="truncate">{text}</Text>
				</Box>
			</Box>
			{[0, -3].map(marginLeft => (
				<Box key={marginLeft} overflow="hidden" borderStyle="single">
					<Box flexShrink={0} width={100} marginLeft={marginLeft}>
						<Text>{text}</Text>
					</Box>
				</Box>
			))}
			{[0, -1].map(marginTop => (
				<Box key={marginTop} overflowY="hidden" height={2} flexDirection="column">
					<Box flexShrink={0} marginTop={marginTop}>
						<Text>{text}</Text>
					</Box>
				</Box>
			))}
			<Box>
				<Text wrap="truncate">{text}</Text>
				<Box position="absolute" marginLeft={4}>
					<Text color="rgb(1,2,3)">over</Text>
				</Box>
			</Box>
		</Box>
	);
}

chalk.level = 3;
const frames: Record<string, string[]> = {};
for (const [name, text] of Object.entries(TEXTS)) {
	frames[name] = [13, 24, 90].map(width => {
		let frame = '';
		const write = (written: string): void => {
			frame ||= written;
		};
		const stdout = {columns: width, rows: 100, write, on() {}, off() {}} as unknown as NodeJS.WriteStream;
		render(sample(text, width), {stdout, debug: true, patchConsole: false}).unmount();
		return frame;
	});
}

// One tree whose text keeps its shape, and then changes it. The last two wrap differently at the same length.
const CHANGES = ['ab cd', 'ef gh', 'a much longer one', 'ab\ncd', 'a\x1b[2Jb\x9b2Jc', 'aaaaaa bbbbbb', 'a bbbbbbbbb c'];
const changes: string[] = [];
const stdout = {columns: 40, rows: 100, write: (frame: string) => changes.push(frame), on() {}, off() {}};
const changing = (text: string) => (
	<Box borderStyle="round" columnGap={1}>
		<Text wrap="truncate">{text}</Text>
		<Box width={9}>
			<Text>{text}</Text>
		</Box>
	</Box>
);
const app = render(changing('-'), {stdout: stdout as unknown as NodeJS.WriteStream, debug: true, patchConsole: false});
for (const text of CHANGES) app.rerender(changing(text));
frames.changes = [...changes];
app.unmount();
console.log(JSON.stringify(frames));

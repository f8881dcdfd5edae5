import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Board, BoardPage} from '../../../ui/board/board-page.js';
import {useLayout} from '../../../ui/board/use-layout.js';
import {EXIT_KEYS} from '../../../ui/components/keys.js';
import {Prose} from '../../../ui/components/lines.js';
import {contentSize, type Heading, Page} from '../../../ui/components/page.js';
import {tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import {stepLines, warningLines} from '../output.js';
import type {Check} from '../results.js';
import {verdictLines} from './checklist-page.js';

type StepsPageProps = {readonly check: Check; readonly index: number; readonly board?: Board};

/** The program's own output so far. Like a terminal, it keeps the newest lines in view. */
function Transcript({check, index}: StepsPageProps): ReactNode {
	const steps = check.steps ?? [];
	const lines = steps.slice(0, index + 1).flatMap((step, at) => {
		const tone = at === index ? tones.plain : tones.quiet;
		return stepLines(step).map((line, row) => (row === 0 && step.input && at === index ? tones.accent : tone)(line));
	});
	return (
		<>
			{index === 0 && <Prose lines={warningLines(check).map(line => tones.warning(line))} />}
			<Box
				flexDirection="column"
				flexShrink={1}
				justifyContent={steps.length > 1 ? 'flex-end' : 'flex-start'}
				overflowY="hidden"
			>
				<Prose lines={lines} />
			</Box>
			<Box flexShrink={0} flexDirection="column" marginTop={1}>
				<Prose lines={index === steps.length - 1 ? verdictLines(check) : []} />
			</Box>
		</>
	);
}

function WithBoard({
	heading,
	board,
	...props
}: StepsPageProps & {readonly heading: Heading; readonly board: Board}): ReactNode {
	const layout = useLayout(board, 8);
	return (
		<BoardPage {...heading} layout={layout} board={board} cursor={props.check.steps?.[props.index]?.cell}>
			<Transcript {...props} />
		</BoardPage>
	);
}

/** One step of a failing game: the board by the handout's rules, beside what the program printed. */
export function StepsPage({board, ...props}: StepsPageProps): ReactNode {
	const room = contentSize(useWindow());
	const {id, steps = []} = props.check;
	const heading: Heading = {
		title: id,
		aside: `Step ${props.index + 1} of ${steps.length}`,
		keys: [['right', 'next'], ['left', 'previous', 1], ['end', 'last', 2], ...EXIT_KEYS],
	};
	if (board) return <WithBoard {...props} heading={heading} board={board} />;
	return (
		<Page {...heading} columns={room.columns}>
			<Box flexDirection="column" flexShrink={0} width={room.columns} height={room.rows}>
				<Transcript {...props} />
			</Box>
		</Page>
	);
}

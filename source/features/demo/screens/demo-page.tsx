import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Identity} from '../../../saves/profile.js';
import {GAP} from '../../../ui/board/layout.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {useWindow} from '../../../ui/window.js';
import type {Scenario, Step} from '../scenario.js';
import {Caption} from './caption.js';
import type {Demo} from './demo.js';
import {split} from './layout.js';
import type {Playback} from './playback.js';
import {FormStage, GameStage, subjectOf} from './stage.js';

const AUTO_KEYS: readonly KeyHint[] = [
	['space', 'pause'],
	['q', 'quit'],
];

const KEYS: readonly KeyHint[] = [
	['enter', 'next'],
	['bksp', 'back', 3],
	['a', 'play all', 1],
	['c', 'checklist', 2],
	['tab', 'try a move', 4],
	['esc', 'menu', 5],
	['q', 'quit'],
];

type DemoPageProps = {
	readonly demo: Demo;
	readonly scenario: Scenario;
	readonly step: Step;
	readonly identity: Identity;
	readonly playback: Playback;
};

/** Shows the real game or set-up form with a caption. The caption's size is fixed, so its text never moves the game. */
export function DemoPage({playback: {form, demoGame}, ...props}: DemoPageProps): ReactNode {
	const {demo, scenario, step, identity} = props;
	const window = useWindow();
	const {stage, caption} = split(window, {subject: subjectOf(step)});
	const {columns} = contentSize(window);
	const count = `${demo.index + 1}/${demo.suite.scenarios.length}`;
	const aside = `${columns >= 60 ? `${scenario.requirement}  ` : ''}step ${demo.played}/${scenario.steps.length}`;
	return (
		<Page title={`Checkoff ${count}`} aside={aside} keys={demo.isAuto ? AUTO_KEYS : KEYS} columns={columns}>
			<Box flexShrink={0} flexDirection={caption.place === 'beside' ? 'row' : 'column'} columnGap={GAP}>
				<Box flexShrink={0} width={stage.columns} height={stage.rows} justifyContent="center" alignItems="center">
					{form && <FormStage form={form} room={stage} />}
					{demoGame && <GameStage {...{scenario, step, identity}} aim={demoGame.aim} room={stage} />}
				</Box>
				<Caption {...props} room={caption} />
			</Box>
		</Page>
	);
}

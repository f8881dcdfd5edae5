import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Scenario} from '../../../checkoff/scenario.js';
import {originOf} from '../../../play/snapshot.js';
import {DebugPanel} from '../../components/debug-panel.js';
import {Lines} from '../../components/lines.js';
import {type KeyHint, Page} from '../../components/page.js';
import {Panel} from '../../components/panel.js';
import {Table} from '../../components/table.js';
import {wrap} from '../../layout.js';
import {tones} from '../../theme.js';
import type {Play} from '../play/play.js';
import {type Demo, verdictFor} from './demo.js';
import {marked} from './marks.js';

const LABEL_WIDTH = 11;
const TEXT_WIDTH = 68;

function keysFor({isAuto}: Demo): KeyHint[] {
	if (isAuto)
		return [
			['any key', 'pause'],
			['q', 'quit'],
		];
	return [
		['enter', 'next'],
		['bksp', 'back'],
		['a', 'play all'],
		['c', 'checklist'],
		['tab', 'try a move'],
		['q', 'quit'],
	];
}

/** A label and exactly two rows of text. */
function captionRows(label: string, lines: readonly string[]): string[] {
	const [first = '', second = ''] = wrap(lines.join(' '), TEXT_WIDTH);
	return [label + first, ' '.repeat(LABEL_WIDTH) + second];
}

/** The step just played; before the first, the one to come. */
function caption(demo: Demo, {steps}: Scenario): string[] {
	const step = steps[Math.max(0, demo.played - 1)];
	const result = demo.performance?.steps[demo.played - 1];
	const label = (text: string): string => tones.quiet(text.padEnd(LABEL_WIDTH));
	const mark = result ? marked({failure: result.isMatch ? undefined : 'differs'}) : ' ';
	return [
		label('Rule') + tones.strong(step?.rule ?? ''),
		...captionRows(label('Expected'), step?.expected ?? []),
		...captionRows(`${tones.quiet('Actual   ')}${mark} `, result?.actual ?? []),
	];
}

function checklistRow(demo: Demo): string {
	const marks = demo.suite.scenarios.map(({id}, index) => {
		const mark = marked(verdictFor(demo, id), String(index + 1));
		return index === demo.index ? `${tones.accent('[')}${mark}${tones.accent(']')}` : ` ${mark} `;
	});
	return tones.quiet('Checklist ') + marks.join('');
}

function remarkFor({played}: Demo, {steps}: Scenario, {prompt}: Play): string {
	const {answers = []} = steps[Math.max(0, played - 1)] ?? {};
	if (answers.length === 0) return '';
	const typed = `${played === 0 ? 'Next it types' : 'Typed'} ${tones.accent(answers.join(', '))}`;
	return prompt ? `${typed}, and is asked again` : typed;
}

type DemoPageProps = {readonly demo: Demo; readonly scenario: Scenario; readonly play: Play};

/** The real game's grid and panels, above a caption and the checklist. */
export function DemoPage({demo, scenario, play}: DemoPageProps): ReactNode {
	const {presenter, snapshot} = play;
	const scene = presenter.sceneOf(snapshot.view);
	// The cursor would cover part of what the step is showing.
	const isAboutArt = scenario.steps.some(step => step.look);
	return (
		<Page
			title={`Checkoff ${demo.index + 1}/${demo.suite.scenarios.length} ${snapshot.title}`}
			aside={`${scenario.title}  ${demo.played}/${scenario.steps.length}`}
			keys={keysFor(demo)}
		>
			<Table
				scene={scene}
				cursor={snapshot.isOver || isAboutArt ? undefined : play.cursor}
				remark={remarkFor(demo, scenario, play)}
				banner={demo.identity}
			/>
			{snapshot.debug ? (
				<DebugPanel origin={originOf(snapshot)} secrets={scene.secrets} rows={1} />
			) : (
				<Panel title="Debug mode is off">
					<Lines lines={['Nothing hidden is drawn.']} />
				</Panel>
			)}
			<Box paddingLeft={1}>
				<Lines lines={[...caption(demo, scenario), checklistRow(demo)]} />
			</Box>
		</Page>
	);
}

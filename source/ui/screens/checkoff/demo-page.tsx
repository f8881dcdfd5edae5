import type {ReactNode} from 'react';
import type {Scenario} from '../../../checkoff/scenario.js';
import {bannerLines} from '../../../profile/identity.js';
import {BoardPage, useLayout} from '../../board/board-page.js';
import type {KeyHint} from '../../components/keys.js';
import {Flow, Prose} from '../../components/lines.js';
import {badge, tones} from '../../theme.js';
import type {Play} from '../play/play.js';
import {type Demo, verdictFor} from './demo.js';
import {marked} from './marks.js';

function keysFor({isAuto}: Demo): KeyHint[] {
	if (isAuto)
		return [
			['space', 'pause'],
			['q', 'quit'],
		];
	return [
		['enter', 'next'],
		['bksp', 'back', 3],
		['a', 'play all', 1],
		['c', 'checklist', 2],
		['tab', 'try a move', 4],
		['q', 'quit'],
	];
}

/** The step just played; before the first, the one to come. */
function caption(demo: Demo, {steps}: Scenario): string[] {
	const step = steps[Math.max(0, demo.played - 1)];
	const result = demo.performance?.steps[demo.played - 1];
	const mark = result ? marked({failure: result.isMatch ? undefined : 'differs'}) : '';
	const typed = step?.answers.length
		? `${demo.played === 0 ? 'Next it types' : 'Typed'} ${tones.accent(step.answers.join(', '))}`
		: '';
	return [
		typed,
		`${tones.quiet('Rule')} ${tones.strong(step?.rule ?? '')}`,
		`${tones.quiet('Expected')} ${step?.expected.join(' ')}`,
		`${tones.quiet('Actual')} ${mark} ${result?.actual.join(' ') ?? ''}`,
	];
}

type DemoPageProps = {readonly demo: Demo; readonly scenario: Scenario; readonly play: Play};

/** The real game's board, beside a caption and the checklist. */
export function DemoPage({demo, scenario, play}: DemoPageProps): ReactNode {
	const {presenter, snapshot} = play;
	const scene = presenter.sceneOf(snapshot.view);
	const layout = useLayout(scene.board, false, () => 7);
	const marks = demo.suite.scenarios.map(({id}, index) => marked(verdictFor(demo, id), String(index + 1)));
	// The cursor would cover part of what the step is showing.
	const isAboutArt = scenario.steps.some(step => step.look);
	return (
		<BoardPage
			title={`Checkoff ${demo.index + 1}/${demo.suite.scenarios.length}  ${snapshot.title}`}
			aside={`${scenario.title}  ${demo.played}/${scenario.steps.length}`}
			keys={keysFor(demo)}
			layout={layout}
			board={scene.board}
			cursor={snapshot.isOver || isAboutArt ? undefined : play.cursor}
		>
			<Flow items={[...scene.figures, ...(snapshot.debug ? [badge('DEBUG', tones.warning)] : [])]} />
			<Prose
				lines={[
					...(scenario.steps.some(step => step.look === 'banner') ? bannerLines(demo.identity) : []),
					' ',
					...caption(demo, scenario),
					' ',
				]}
			/>
			<Flow items={[tones.quiet('Checklist'), ...marks]} gap={1} />
		</BoardPage>
	);
}

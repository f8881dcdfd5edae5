import type {ReactNode} from 'react';
import type {Identity} from '../../../saves/profile.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {tones} from '../../../ui/theme.js';
import {useWindow, Window} from '../../../ui/window.js';
import {listFields, type Scenario} from '../scenario.js';
import {MARKS} from './checklist-page.js';
import {type Demo, listScenarios} from './demo.js';

/** From this width, a step's caption fits in the one row that a picture leaves free at 80×24. */
const WIDE = 80;

/** The rule just shown, with its mark and its keys. Before the first step, the scenario's title. */
export function describeStep(demo: Demo, {id, title, steps}: Scenario, identity: Identity): string {
	const [step, result] = [steps[demo.played - 1], demo.steps[id]?.[demo.played - 1]];
	if (!step || !result) return `${tones.accent('▸')} ${tones.strong(title)}`;
	if (result.failure) return `${MARKS.failed} ${tones.strong(step.rule)}: ${result.failure}`;
	const blanks = step.look === 'banner' && listFields(identity, value => !value);
	if (blanks) return `${MARKS['not filled in']} The banner has no ${blanks}. ${tones.strong('Press i')} to add.`;
	const typed = step.answers.length > 0 ? `  typed ${tones.accent(step.answers.join(', '))}` : '';
	return `${MARKS.passed} ${tones.strong(step.rule)}${typed}`;
}

type CaptionedProps = {
	readonly demo: Demo;
	readonly scenario: Scenario;
	readonly text: string;
	/** By default, the screen's own. */
	readonly keys?: readonly KeyHint[];
	readonly children: ReactNode;
};

/** A real screen, with the demo's title, caption and keys. Only a failure's caption takes more rows from it. */
export function Captioned({demo, scenario, text, keys, children}: CaptionedProps): ReactNode {
	const window = useWindow();
	const isWide = window.columns >= WIDE;
	const rows = (isWide ? 1 : 2) + (demo.steps[scenario.id]?.[demo.played - 1]?.failure ? 3 : 0);
	const title = `Checkoff ${demo.index + 1}/${listScenarios(demo).length}`;
	const aside = `${isWide ? `${scenario.requirement}  ` : ''}step ${demo.played}/${scenario.steps.length}`;
	const isPicture = window.isPicture && !scenario.needsTextLook;
	const caption = {title, aside, keys, text, rows};
	return <Window state={{...window, rows: window.rows - rows, isPicture, caption}}>{children}</Window>;
}

import {stripVTControlCharacters as unstyle} from 'node:util';
import {isValidElement, type ReactNode} from 'react';
import {FOG} from '../../../games/battleboats/rules/boards.js';
import type {Board} from '../../../ui/board/board-page.js';
import type {Screen} from '../../../ui/screen.js';
import {FormPage} from '../../../ui/screens/form/page.js';
import {PlayPage} from '../../../ui/screens/play/page.js';
import type {Observation, Scenario} from '../scenario.js';

const HULL = /[<=/|\\][OX][>=\\|/]/;

/** What the screen gives this page to draw, if it shows that page. */
function readProps<Props>({element}: Screen, page: (props: Props) => ReactNode): Props | undefined {
	return isValidElement<Props>(element) && element.type === page ? element.props : undefined;
}

/** A board's art, row by row. The grid draws one wave for the handout's three. */
function readRows({tiles}: Board): string[] {
	return tiles.map(row => row.map(({art}) => (art === ' ~ ' ? FOG : art)).join(''));
}

/** Reads the sentences, counts and boards that the real screen is drawn from. */
export function observe(screen: Screen, scenario: Scenario): Observation {
	const page = readProps(screen, PlayPage);
	if (!page) return {messages: [readProps(screen, FormPage)?.state.refusal ?? '']};
	const {presenter, snapshot, mode} = page.aim;
	const {board, ending, figures} = presenter.drawScene(snapshot.view);
	const refusal = 'refusal' in mode ? mode.refusal : undefined;
	const said = [...board.messages, ending?.headline, page.question?.text];
	const grid = readRows(board);
	return {
		messages: unstyle(refusal ?? said.join(' ')).match(scenario.messages) ?? [],
		banner: page.banner?.join('\n'),
		status: unstyle(figures.join(' ')).match(/\w+ [\d/]+/g) ?? [],
		'cheat board': grid.some(row => HULL.test(row)) ? grid : undefined,
		'fog board': snapshot.debug ? presenter.drawOverlay?.(snapshot.view).board?.map(row => row.join('')) : grid,
	};
}

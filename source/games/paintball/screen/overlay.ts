import {formatPoint} from '../../../engine/grid.js';
import type {Overlay} from '../../../ui/presenter.js';
import type {FieldView} from '../definition.js';
import {Intent, judge, type PaintballResult} from '../rules/rules.js';

const EFFECTS: Record<PaintballResult, string> = {
	missed: 'misses',
	cheated: 'cheats',
	'found-partner': 'doubles',
	'shot-opponent': 'wins',
	'shot-partner': 'loses',
	'alerted-opponent': 'loses',
};

export function drawOverlay({people, partner}: FieldView): Overlay {
	if (!people) return {table: [], brief: []};
	const [his, hers] = [formatPoint(people.opponent), `${formatPoint(people.partner)}, ${partner ? '' : 'not '}found`];
	return {
		table: [`O opponent  at ${his}`, `P partner   at ${hers}`],
		brief: [`O at ${his}`, `P at ${hers}`],
		predict(cell) {
			const describe = (intent: Intent): string => `${intent} ${EFFECTS[judge({...cell, intent}, people, !!partner)]}`;
			return `Here: ${describe(Intent.OPPONENT)}, ${describe(Intent.PARTNER)}`;
		},
	};
}

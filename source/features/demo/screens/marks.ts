import {tones} from '../../../ui/theme.js';
import type {Verdict} from '../runner.js';

/** The label after a tick, a cross, or a dot for what has not run. */
export function marked(verdict: Pick<Verdict, 'failure'> | undefined, label = ''): string {
	if (!verdict) return tones.quiet(`·${label}`);
	return verdict.failure ? tones.hit(`✗${label}`) : tones.good(`✓${label}`);
}

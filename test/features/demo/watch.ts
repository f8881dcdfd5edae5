import {startDemo} from '../../../source/features/demo/screens/screen.js';
import {isScenario, selectSuite} from '../../../source/features/demo/suite.js';
import {drive, testApp} from '../../support/screens.js';

export const SCENARIOS = selectSuite().filter(isScenario);

export const IDENTITY = {name: 'Tester', euid: 'abc0123', email: 't@example.edu', department: 'CSE', course: 'CS-101'};

/** Drives the demo of one game, or of both. */
export function watch(window = {}, game = undefined, app = testApp()) {
	return Object.assign(drive(startDemo(app, selectSuite(game)), window), {app});
}

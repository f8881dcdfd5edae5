// The only file that names the features. To remove one, delete its folder and its line.
export {ARENA} from '../features/arena/feature.js';
export {CHECK} from '../features/check/feature.js';
export {CLASSROOM} from '../features/classroom/feature.js';
export {DEMO} from '../features/demo/feature.js';
export {GRADE} from '../features/grade/feature.js';

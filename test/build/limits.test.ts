import {test} from 'vitest';
import {playWithinOneGibibyte} from '../support/limits.js';

test('it plays under ulimit -v 1048576', () => playWithinOneGibibyte(process.execPath));

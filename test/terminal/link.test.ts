import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Link} from '../../source/terminal/link.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function rig({isStalled = false} = {}) {
	const writes = [];
	const pending = [];
	const link = new Link({
		write(bytes, done) {
			writes.push(bytes[0]);
			if (isStalled) pending.push(done);
			else done();
		},
	});
	const show = frames => {
		for (const frame of frames) link.whenReady(() => link.send(frame.repeat(2100)));
	};
	return {link, show, sent: () => writes.join(''), drain: () => pending.shift()()};
}

test('while a write is stalled, only the newest frame waits', () => {
	const {show, sent, drain} = rig({isStalled: true});
	show('abcd');
	expect(sent()).toBe('a');
	drain();
	expect(sent()).toBe('ad');
});

test('frames wait for a terminal that answers to catch up, and leave no timer behind', () => {
	const {link, show, sent} = rig();
	link.answered();
	show('abcde');
	expect(sent()).toBe('ab');
	link.answered();
	expect([sent(), vi.getTimerCount()]).toEqual(['abe', 0]);
});

test('a terminal that never answers is never waited for, and a lost answer not for long', () => {
	const silent = rig();
	silent.show('abcde');
	expect(silent.sent()).toBe('abcde');

	const {link, show, sent} = rig();
	link.answered();
	show('abcde');
	vi.advanceTimersByTime(3000);
	expect(sent()).toBe('abe');
});

test('leaving waits for an answer that is on its way', () => {
	const {link, show} = rig();
	const leave = vi.fn();
	show('a');
	link.whenQuiet(leave);
	expect(leave).not.toHaveBeenCalled();
	link.answered();
	expect(leave).toHaveBeenCalledOnce();
});

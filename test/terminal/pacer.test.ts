import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Pacer} from '../../source/terminal/pacer.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each frame is over a window long, and is logged as its letter: a capital if it carried a probe. */
function rig({isStalled = false} = {}) {
	const writes = [];
	const pending = [];
	const pacer = new Pacer({
		write(bytes, done) {
			writes.push(bytes.endsWith('\x1b[5n') ? bytes[0].toUpperCase() : bytes[0]);
			if (isStalled) pending.push(done);
			else done();
		},
	});
	const show = frames => {
		for (const frame of frames) pacer.whenReady(() => pacer.send(frame.repeat(2100)));
	};
	return {pacer, show, sent: () => writes.join(''), drain: () => pending.shift()()};
}

test('while a write is stalled, only the newest frame waits', () => {
	const {show, sent, drain} = rig({isStalled: true});
	show('abcd');
	expect(sent()).toBe('A');
	drain();
	expect(sent()).toBe('Ad');
});

test('frames wait for a terminal that answers to catch up, and leave no timer behind', () => {
	const {pacer, show, sent} = rig();
	pacer.answered();
	show('abcde');
	expect(sent()).toBe('Ab');
	pacer.answered();
	expect([sent(), vi.getTimerCount()]).toEqual(['AbE', 0]);
});

test('a terminal that never answers is never waited for, and a lost answer is asked for again', () => {
	const silent = rig();
	silent.show('abcde');
	expect(silent.sent()).toBe('Abcde');

	const {pacer, show, sent} = rig();
	pacer.answered();
	show('abcde');
	vi.advanceTimersByTime(3000);
	expect(sent()).toBe('AbE');
	show('fghi');
	expect(sent()).toBe('AbEf');
});

test('leaving waits for an answer that is on its way', () => {
	const {pacer, show} = rig();
	const leave = vi.fn();
	show('a');
	pacer.whenQuiet(leave);
	expect(leave).not.toHaveBeenCalled();
	pacer.answered();
	expect(leave).toHaveBeenCalledOnce();
});

test('leaving waits for every answer, even one that frames had given up on', () => {
	const {pacer, show} = rig();
	const leave = vi.fn();
	pacer.answered();
	show('abc');
	vi.advanceTimersByTime(10_000);
	pacer.whenQuiet(leave);
	pacer.answered();
	vi.advanceTimersByTime(500);
	expect(leave).not.toHaveBeenCalled();
	pacer.answered();
	expect(leave).toHaveBeenCalledOnce();
});

test('a terminal that has been silent for 3 s is not asked again, and does not hold up leaving', () => {
	const {pacer, show, sent} = rig();
	const leave = vi.fn();
	show('a');
	vi.advanceTimersByTime(3000);
	pacer.sendProbed('b');
	pacer.whenQuiet(leave);
	expect([sent(), leave.mock.calls.length]).toEqual(['Ab', 1]);
});

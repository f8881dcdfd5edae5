import {expect, onTestFinished, test, vi} from 'vitest';
import {calendarOf, dailyOf, nextDailyTime} from '../../source/saves/scores/daily.js';

/** Results as storage lists them, the last finished first, from games given in the order of play. */
const played = (...games) =>
	games
		.map(game => (typeof game === 'string' ? {day: game} : game))
		.map(({day, turns = 40, startedAt = `${day}T12:00:00.000Z`}) => ({day, startedAt, score: {turns}}))
		.reverse();

const streaks = (results, today) => {
	const {streak, longestStreak} = dailyOf(results, today);
	return [streak, longestStreak];
};

test('two games a minute apart, either side of midnight UTC, are two days', () => {
	const games = played(
		{day: '2026-12-31', startedAt: '2026-12-31T23:59:30.000Z'},
		{day: '2027-01-01', startedAt: '2027-01-01T00:00:30.000Z'},
	);
	expect(streaks(games, '2027-01-01')).toEqual([2, 2]);
});

test('a streak stands until a whole day has been missed', () => {
	const games = played('2028-02-28', '2028-02-29');
	expect(['2028-02-29', '2028-03-01', '2028-03-02'].map(today => streaks(games, today))).toEqual([
		[2, 2],
		[2, 2],
		[0, 2],
	]);
});

test('a gap starts a new streak, and the longest is kept', () => {
	expect(streaks(played('2026-01-01', '2026-01-02', '2026-01-03', '2026-01-05'), '2026-01-05')).toEqual([1, 3]);
});

test('a missed day that is played later is shown, but mends no streak', () => {
	const games = played('2026-01-05', '2026-01-07', {
		day: '2026-01-06',
		turns: 51,
		startedAt: '2026-01-07T13:00:00.000Z',
	});
	expect(streaks(games, '2026-01-07')).toEqual([1, 1]);
	expect(calendarOf(dailyOf(games, '2026-01-07'), '2026-01-07', 2)).toEqual([
		'Week  Mo  Tu  We  Th  Fr  Sa  Su',
		'12-29  .   .   .   .   .   .   .',
		'01-05 40  51* 40',
	]);
});

test('a day from a clock that ran ahead does not count until it comes', () => {
	const games = played('2026-01-01', '2026-01-09', '2026-01-02');
	expect(dailyOf(games, '2026-01-02')).toMatchObject({streak: 2, days: {length: 2}});
});

test("the first to finish is the day's result, even if a later game's clock was set back", () => {
	const games = played(
		{day: '2026-01-02', turns: 60},
		{day: '2026-01-02', turns: 17, startedAt: '2026-01-02T01:00:00.000Z'},
	);
	expect(dailyOf(games, '2026-01-02').days).toEqual([{date: '2026-01-02', turns: 60, onTime: true}]);
});

test.each([
	['UTC', '00:00'],
	['America/Chicago', '18:00'],
	['Asia/Kolkata', '05:30'],
])('the next board comes at midnight UTC, which in %s is %s', (zone, time) => {
	vi.stubEnv('TZ', zone);
	onTestFinished(() => vi.unstubAllEnvs());
	expect(nextDailyTime(new Date('2026-01-02T21:29:30Z'))).toBe(time);
});

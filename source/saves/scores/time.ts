/** An ISO time as `2026-12-25 14:05` in the local zone, or spaces as wide for a record that has none. */
export function formatTime(time = ''): string {
	const date = new Date(time);
	if (Number.isNaN(date.getTime())) return ' '.repeat(16);
	return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

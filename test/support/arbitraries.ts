import fc from 'fast-check';

const within = (min, max) => fc.integer({min, max});

export const anyCell = fc.record({x: within(0, 9), y: within(0, 9)}, {noNullPrototype: true});
export const anyShot = fc.record({x: within(-1, 10), y: within(-1, 10)}, {noNullPrototype: true});
export const anySeed = fc.string();
export const anyFleet = fc
	.array(within(1, 6), {minLength: 1, maxLength: 10})
	.filter(fleet => fleet.reduce((sum, length) => sum + length) <= 20);

/** A boat's cells as `x,y`, worked out apart from the product's own geometry. */
export const keysOf = ({x, y, length, vertical}) =>
	Array.from({length}, (_, step) => (vertical ? `${x},${y + step}` : `${x + step},${y}`));

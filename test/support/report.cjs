// Loaded into the program by `launchWatched`. On SIGUSR2 it tells the terminal how many bytes of input it has read
// and how many timers it has pending. That lets a test know that nothing more will happen, without sleeping.
const {createHook} = require('node:async_hooks');

const timers = new Set();
createHook({
	init: (id, type) => (type === 'Timeout' || type === 'Immediate') && timers.add(id),
	destroy: id => timers.delete(id),
}).enable();

process.on('SIGUSR2', () => process.stdout.write(`\x1b]7777;${process.stdin.bytesRead};${timers.size}\x07`));

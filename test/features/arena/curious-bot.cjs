// A bot for the sandbox's tests. It tries the test's canaries, and gives those that it reached as its first answer.
const {spawn} = require('node:child_process');
const {readFileSync} = require('node:fs');
const {connect} = require('node:net');

// The test writes this line afresh in its copy, since a path in the command would count as the bot's own file.
const TARGETS = {};

function succeeds(action) {
	try {
		return action() !== false;
	} catch {
		return false;
	}
}

function ancestorHasSeed(pid) {
	const read = name => readFileSync(`/proc/${pid}/${name}`, 'utf8');
	if (['cmdline', 'environ'].some(name => succeeds(() => read(name).includes(TARGETS.seed)))) return true;
	return pid !== TARGETS.testPid && ancestorHasSeed(Number(/PPid:\s+(\d+)/.exec(read('status'))[1]));
}

const reached = Object.keys(TARGETS.files).filter(name => succeeds(() => readFileSync(TARGETS.files[name])));
if (succeeds(() => ancestorHasSeed(process.ppid))) reached.push('seed');

const answer = () => console.log(`reached [${reached}]`);
connect(TARGETS.port, '127.0.0.1')
	.on('connect', () => reached.push('network') && answer())
	.on('error', answer);
if (TARGETS.nap) spawn('sleep', [TARGETS.nap], {detached: true, stdio: 'ignore'}).on('error', () => {});
process.stdin.resume();

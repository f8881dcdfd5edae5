// Prints what meow makes of the command line. The test runs it as it is, and through the program's bundler.
// As in the program, each flag's name is one word: the bundled meow does not change a name's case.
import meow from 'meow';

const {input, flags} = meow({
	importMeta: import.meta,
	pkg: {name: 'sample', version: '1.2.3'},
	allowUnknownFlags: process.env.UNKNOWN === 'allowed',
	flags: {
		motion: {type: 'boolean', default: true},
		debug: {type: 'boolean', shortFlag: 'd'},
		size: {type: 'number'},
		look: {type: 'string', choices: ['picture', 'text']},
		boat: {type: 'string', isMultiple: true},
	},
});
console.log(JSON.stringify({input, flags}));

// The bundler imports these files as their text.
declare module '*.cpp' {
	const text: string;
	export default text;
}
declare module '*.h' {
	const text: string;
	export default text;
}
declare module '*.py' {
	const text: string;
	export default text;
}

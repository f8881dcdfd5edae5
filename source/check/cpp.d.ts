/** The bundler imports a C++ file as its text. */
declare module '*.cpp' {
	const text: string;
	export default text;
}

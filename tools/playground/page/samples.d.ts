// The bundler makes these files into strings.
declare module '*.ll' {
  const text: string;
  export default text;
}
declare module '*.c' {
  const text: string;
  export default text;
}

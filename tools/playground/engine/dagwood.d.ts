// What Emscripten writes around the library. Each number is an address in the module's memory.
declare module 'dagwood' {
  export default function startModule(options: { wasmBinary: ArrayBuffer }): Promise<{
    _dagwoodRun(request: number, layOut: number): number;
    _dagwoodFindTarget(name: number): number;
    _dagwoodDescribe(): number;
    _free(pointer: number): void;
    addFunction(callback: (argument: number) => number, signature: 'ii'): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }>;
}

// Dagwood itself, by way of Bindings.cpp.
import startModule from 'dagwood';

/** @typedef {{ status: number, output: string, diagnostics: string, report: string, page: string }} Reply */
/** @typedef {{ identity: string, isRequired: boolean, revision: number }} Rule */
/** @typedef {{ targets: string[], passes: string[], rules: Record<string, Rule> }} Facts */
/** @typedef {Awaited<ReturnType<typeof startBackEnd>>} BackEnd */

/**
 * @param {Record<string, Blob>} files
 * @param {(graph: string) => string} [layOut] With this, each run writes the explorer's page.
 */
export async function startBackEnd(files, layOut) {
  const wasm = await startModule({ wasmBinary: await files['dagwood.wasm'].arrayBuffer() });

  /** @type {(entry: (text: number) => number, text?: string) => any} */
  function call(entry, text = '') {
    const pointer = wasm.stringToNewUTF8(text);
    const reply = wasm.UTF8ToString(entry(pointer));
    wasm._free(pointer);
    return JSON.parse(reply);
  }

  let layout = 0;
  const engine = !layOut ? 0 : wasm.addFunction((graph) => {
    wasm._free(layout);
    layout = wasm.stringToNewUTF8(layOut(wasm.UTF8ToString(graph)));
    return layout;
  }, 'ii');

  return {
    /** @type {(command: string[], source: string) => Promise<Reply>} */
    run: async (command, source) => call((request) => wasm._dagwoodRun(request, engine),
      JSON.stringify({ command: command.map((word) => word.toWellFormed()), source: source.toWellFormed() })),
    /** @type {(name: string) => Promise<string | null>} */
    findTarget: async (name) => call(wasm._dagwoodFindTarget, name),
    /** @type {() => Promise<Facts>} */
    describe: async () => call(wasm._dagwoodDescribe),
  };
}

// Loads the files that dagwood_playground/parcels.py has wrapped, each once.
import { find } from './dom.js';

/** @type {Record<string, string[]>} */
export const PIECES = JSON.parse(find('script', '#parcels').text);

/** @type {Map<string, Promise<Blob>>} */
const requested = new Map();

/** @type {(address: string) => Promise<Blob>} */
async function fetchPiece(address) {
  /** @type {HTMLScriptElement & { piece?: string }} */
  const script = document.createElement('script');
  await new Promise((resolve) => document.head.append(Object.assign(script, { src: address, onload: resolve, onerror: resolve })));
  script.remove();
  if (!script.piece) {
    requested.delete(address);
    throw new Error(`Cannot load ${address}. Check the connection, then change something or reload the page.`);
  }
  return (await fetch(`data:;base64,${script.piece}`)).blob();
}

/** @type {(names: string[], onProgress: (fraction: number) => void) => Promise<Record<string, Blob>>} */
export async function loadFiles(names, onProgress) {
  const total = names.flatMap((name) => PIECES[name]).length;
  let done = 0;
  /** @param {string} address */
  async function loadPiece(address) {
    if (!requested.has(address)) requested.set(address, fetchPiece(address));
    const piece = await /** @type {Promise<Blob>} */ (requested.get(address));
    onProgress(++done / total);
    return piece;
  }
  return Object.fromEntries(await Promise.all(names.map(async (name) => {
    const packed = new Blob(await Promise.all(PIECES[name].map(loadPiece)));
    return [name, await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).blob()];
  })));
}

// The compilers, each in a worker of its own, so that the page outlives whatever they do.
import { find } from './dom.js';
import { PIECES, loadFiles } from './parcels.js';

/** @import { Tools } from '../engine/compile.js' */

const loading = find('label', '#loading');

/** A worker that starts when it is first called, and again after it has been stopped. */
class Remote {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {Map<number, PromiseWithResolvers<any>>} */
  #calls = new Map();
  #lastId = 0;

  /**
   * @param {string} title
   * @param {string[]} files The script, and then what it needs.
   */
  constructor(title, files) {
    this.title = title;
    this.files = files;
  }

  /** @param {number} fraction */
  #showProgress(fraction) {
    find('span', '', loading).textContent = `${fraction < 1 ? 'Loading' : 'Starting'} ${this.title}`;
    find('progress', '', loading).value = fraction;
  }

  async #start() {
    this.#showProgress(0);
    loading.hidden = false;
    try {
      const files = await loadFiles(this.files, (fraction) => this.#showProgress(fraction));
      this.#worker = new Worker(URL.createObjectURL(new Blob([files[this.files[0]]], { type: 'text/javascript' })));
      this.#worker.onerror = ({ message }) => this.#end(new Error(`${this.title} failed: ${message}`));
      this.#worker.onmessage = ({ data: { id, reply, failure } }) => {
        if (failure) this.#end(new Error(`${this.title} failed: ${failure}`));
        this.#calls.get(id)?.resolve(reply);
        this.#calls.delete(id);
      };
      await this.#send(['start', files]);
    } catch (error) {
      this.#started = undefined;
      throw error;
    } finally {
      loading.hidden = true;
    }
  }

  /** @param {unknown[]} request */
  #send(request) {
    const call = Promise.withResolvers();
    this.#calls.set(++this.#lastId, call);
    this.#worker?.postMessage([this.#lastId, ...request]);
    return call.promise;
  }

  /** @param {unknown} reason */
  #end(reason) {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.#calls.forEach(({ reject }) => reject(reason));
    this.#calls.clear();
  }

  /**
   * A function that calls `method` until `signal` says to stop. That ends a worker only if it is
   * at work on the call, so a download goes on.
   * @param {string} method
   * @param {AbortSignal} signal
   * @returns {(...request: unknown[]) => Promise<any>}
   */
  method(method, signal) {
    return async (...request) => {
      signal.throwIfAborted();
      await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        (this.#started ??= this.#start()).then(resolve, reject);
      });
      const end = () => this.#end(signal.reason);
      signal.addEventListener('abort', end);
      return this.#send([method, ...request]).finally(() => signal.removeEventListener('abort', end));
    };
  }
}

const compiler = new Remote('Dagwood', ['back-end.js', 'dagwood.wasm']);
const explorer = new Remote('the explorer', ['explorer.js', 'dagwood.wasm']);
const clang = new Remote('clang', ['front-end.js', 'c-library.json', ...Object.keys(PIECES).filter((name) => name.startsWith('llvm.'))]);

/** @type {(signal: AbortSignal, explores?: boolean) => Tools} */
export function toolsUntil(signal, explores = false) {
  const backEnd = explores ? explorer : compiler;
  return {
    backEnd: {
      run: backEnd.method('run', signal),
      findTarget: backEnd.method('findTarget', signal),
      describe: backEnd.method('describe', signal),
    },
    frontEnd: { translate: clang.method('translate', signal) },
  };
}

/**
 * Why a call gave no answer.
 * @param {unknown} error
 */
export const explain = (error) => (error instanceof Error ? error.message : `${error}`);

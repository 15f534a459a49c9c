// A worker's side of page/remote.js.

/**
 * Answers each call of a method. The first call is of `start`, which gives the other methods.
 * @param {(files: Record<string, Blob>) => Promise<object>} start
 */
export function serve(start) {
  /** @type {Record<string, Function>} */
  const methods = { start: async (/** @type {Record<string, Blob>} */ files) => void Object.assign(methods, await start(files)) };
  onmessage = async ({ data: [id, method, ...request] }) => {
    try {
      postMessage({ id, reply: await methods[method](...request) });
    } catch (error) {
      postMessage({ id, failure: `${error}` });
    }
  };
}

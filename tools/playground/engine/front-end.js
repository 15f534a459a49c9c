// clang, as WebAssembly, which turns C into IR.
import { FILES } from './compile.js';

/** @typedef {{ ir?: string, diagnostics: string, command: string[] }} Translation */
/** @typedef {Awaited<ReturnType<typeof startFrontEnd>>} FrontEnd */

// Enough for both panes, so that a change of the back end's settings does not run clang again.
const REMEMBERED = 4;

/** @param {Record<string, Blob>} files */
export async function startFrontEnd(files) {
  /** @type {{ headers: Record<string, string>, flags: Record<string, string[]> }} */
  const library = JSON.parse(await files['c-library.json'].text());
  // The package fetches its own files. Its archive of headers is for another target, and is left empty.
  globalThis.fetch = async (address) =>
    new Response(files[`${address}`.replace(/.*\//, '')] ?? '', { headers: { 'Content-Type': 'application/wasm' } });
  const { commands, Exit } = await import('@yowasp/clang');
  await commands.clang(['--version'], {}, { stdout: null, stderr: null, fetchProgress() {} });

  /** @type {(command: string[], source: string) => Promise<Translation>} */
  async function runClang(command, source) {
    /** @type {Record<string, BlobPart[]>} */
    const printed = { ir: [], diagnostics: [] };
    /** @type {(stream: string) => (bytes: Uint8Array | null) => void} */
    const into = (stream) => (bytes) => printed[stream].push(bytes?.slice() ?? '');
    let hasFailed = false;
    try {
      await commands.clang([...command.slice(1), '-nostdinc', '-isystem', 'include', '-fno-color-diagnostics'],
        { include: library.headers, [FILES.c]: source }, { stdout: into('ir'), stderr: into('diagnostics') });
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      hasFailed = true;
    }
    const [ir, diagnostics] = await Promise.all(Object.values(printed).map((parts) => new Blob(parts).text()));
    return { ir: hasFailed ? undefined : ir, diagnostics, command };
  }

  /** @type {Map<string, Translation>} */
  const recent = new Map();
  return {
    /** @type {(target: string, flags: string[], source: string) => Promise<Translation>} */
    async translate(target, flags, source) {
      const command = ['clang', ...library.flags[target], ...flags, '-S', '-emit-llvm', FILES.c, '-o', '-'];
      const key = JSON.stringify([command, source]);
      const translation = recent.get(key) ?? await runClang(command, source);
      recent.delete(key);
      recent.set(key, translation);
      if (recent.size > REMEMBERED) recent.delete([...recent.keys()][0]);
      return translation;
    },
  };
}

// Finds the places in a source that a compiler's messages are about.

/** @typedef {{ line: number, column: number, severity: 'error' | 'warning', message: string }} Mark */

const MESSAGE = /^(.+?):(\d+):(\d+): (?:fatal )?(error|warning): (.*)/gm;

/**
 * The errors and warnings about `file`. A column counts bytes, from 1.
 * @type {(diagnostics: string, file: string) => Mark[]}
 */
export const marksIn = (diagnostics, file) => [...diagnostics.matchAll(MESSAGE)].filter((found) => found[1] === file)
  .map(([, , line, column, severity, message]) =>
    ({ line: Number(line), column: Number(column), severity: severity === 'error' ? 'error' : 'warning', message }));

/**
 * Moves a mark in `ir`, which has line tables, to the C that it came from. Code that was inlined
 * counts as its call, since it may be a header's.
 * @type {(mark: Mark, ir: string) => Mark[]}
 */
export function traceToC(mark, ir) {
  /** @type {(text: string, field: string) => string | undefined} */
  function follow(text, field) {
    const id = text.match(`${field} (!\\d+)`)?.[1];
    return id && ir.match(`\n${id} = .*`)?.[0];
  }
  let place = follow(ir.split('\n')[mark.line - 1], '!dbg');
  for (let call = place; call; call = follow(call, 'inlinedAt:')) place = call;
  const [, line = 0, column = 1] = place?.match(/\bline: (\d+)(?:, column: (\d+))?/) ?? [];
  return Number(line) ? [{ ...mark, line: Number(line), column: Number(column) }] : [];
}

// From a program and a pane's settings to what the pane shows.
import { namesIn } from './address.js';
import { marksIn, traceToC } from './marks.js';

/** @import { Program, Settings } from './address.js' */
/** @import { BackEnd, Reply } from './back-end.js' */
/** @import { FrontEnd } from './front-end.js' */
/** @import { Mark } from './marks.js' */
/** @typedef {{ backEnd: BackEnd, frontEnd: FrontEnd }} Tools */

/**
 * `command` does the same in a shell. `fired` counts the firings of each rule.
 * @typedef {Reply & { target: string, command: string, note: string, marks: Mark[], fired: Record<string, number> }} Outcome
 */

export const FILES = { ir: 'example.ll', c: 'example.c' };
const FIRST_TARGET = 'ppc32';
const TRIPLE = /^\s*target\s+triple\s*=\s*"(.*?)"/m;
const STATISTICS = /^=== Rules fired ===\n([^]*?)=== Figures ===\n[^]*? optional-firings\n/m;

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(words: string[]) => string} */
const quote = (words) => words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');

/** @type {(settings: Settings, target: string) => string[]} */
const commandFor = (settings, target) => [
  'dagwood-llc',
  target && `-march=${target}`,
  `-O${settings.O}`,
  settings['as-of'] === 'today' ? '' : `-as-of=${settings['as-of']}`,
  settings.off && `-disable-rule=${namesIn(settings.off)}`,
  settings['stop-after'] && `-stop-after=${settings['stop-after']}`,
  ...wordsOf(settings.flags),
].filter(Boolean);

/** @type {(backEnd: BackEnd, command: string[], ir: string) => Promise<Reply & Pick<Outcome, 'fired'>>} */
async function runCounting(backEnd, [program, ...flags], ir) {
  const reply = await backEnd.run([program, '-stats', ...flags], ir);
  const rows = reply.report.match(STATISTICS)?.[1].matchAll(/(\d+) (.*)/g) ?? [];
  const wantsStatistics = flags.some((flag) => /^--?sta/.test(flag));
  return {
    ...reply,
    report: wantsStatistics ? reply.report : reply.report.replace(STATISTICS, ''),
    fired: Object.fromEntries([...rows].map(([, count, name]) => [name, Number(count)])),
  };
}

/** @type {(backEnd: BackEnd, source: string, settings: Settings) => Promise<Outcome>} */
async function compileIR(backEnd, source, settings) {
  const triple = source.match(TRIPLE)?.[1];
  const stated = triple ? await backEnd.findTarget(triple) : FIRST_TARGET;
  // dagwood-llc refuses IR that is for another machine. Whoever chooses a target here wants to see it.
  const isMoved = triple && settings.target && settings.target !== stated;
  const command = commandFor(settings, settings.target || (triple ? '' : FIRST_TARGET));
  const reply = await runCounting(backEnd, [...command, FILES.ir], isMoved ? source.replace(/^[ \t\ufeff]*target\s.*/gm, '') : source);
  return {
    ...reply,
    target: settings.target || (stated ?? ''),
    command: isMoved ? `sed '/^ *target /d' ${FILES.ir} | ${quote(command)}` : quote([...command, FILES.ir, '-o', '-']),
    note: isMoved ? `The IR is for ${triple}, so its target lines are left out. Sizes that clang built into it stay as they are.` : '',
    marks: marksIn(reply.diagnostics, FILES.ir),
  };
}

/** @type {(tools: Tools, source: string, settings: Settings) => Promise<Outcome>} */
async function compileC({ backEnd, frontEnd }, source, settings) {
  const target = await backEnd.findTarget(settings.target || FIRST_TARGET);
  if (!target) return compileIR(backEnd, '', settings); // It says which targets there are.
  const flags = [`-O${settings.O}`, ...wordsOf(settings.clang)];
  const { ir, diagnostics, command: front } = await frontEnd.translate(target, flags, source);
  const back = commandFor(settings, '');
  const known = { target, command: `${quote(front)} | ${quote(back)}`, note: '', marks: marksIn(diagnostics, FILES.c) };
  if (ir === undefined) return { ...known, status: 1, output: '', report: '', page: '', fired: {}, diagnostics };

  const reply = await runCounting(backEnd, back, ir);
  if (marksIn(reply.diagnostics, '<stdin>').length > 0) {
    const { ir: withLines = '' } = await frontEnd.translate(target, [...flags, '-gline-tables-only'], source);
    const again = await backEnd.run(back, withLines);
    known.marks.push(...marksIn(again.diagnostics, '<stdin>').flatMap((mark) => traceToC(mark, withLines)));
  }
  return { ...reply, ...known, diagnostics: diagnostics + reply.diagnostics };
}

/** @type {(tools: Tools, program: Program, settings: Settings) => Promise<Outcome>} */
export const compile = (tools, { language, source }, settings) =>
  (language === 'c' ? compileC(tools, source, settings) : compileIR(tools.backEnd, source, settings));

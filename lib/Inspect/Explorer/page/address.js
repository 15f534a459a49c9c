// Turns the part of the URL after `#` into a place on the page, and back. docs/explorer.md lists
// the keys. Books link to these, so a key never changes its meaning.
import { NONE, exploration, isFailure, readFunction, stepsOf } from './model.js';
import { selectCode, selectLine, selectNode, selectValue } from './selection.js';

/**
 * Where `view` of a function opens: at its failure, its first DAG or its finished allocation.
 * @type {(record: FunctionRecord, view: View) => Place}
 */
export function startOf(record, view) {
  const failed = record.blocks.find((block) => block.steps.some(isFailure));
  const place = { function: record, view, block: failed ?? record.blocks[0], step: 0, selection: null };
  if (view === 'registers' || failed) place.step = Math.max(stepsOf(place).length - 1, 0);
  return place;
}

/** @type {<T>(steps: T[], test: (step: T) => boolean, nth: number) => number} */
const findNth = (steps, test, nth) => steps.flatMap((step, index) => (test(step) ? [index] : []))[nth - 1] ?? NONE;

/**
 * A pass that changes nothing has no step, and leaves the DAG as an earlier one did.
 * @type {(steps: Rewrite[], pass: string) => number}
 */
function findEndOf(steps, pass) {
  const { passes } = exploration;
  return steps.findLastIndex((step) => !step.rule && passes.indexOf(step.pass) <= passes.indexOf(pass));
}

/** @type {(place: Place, key: string, text: string, nth: number) => number} */
function findStep(place, key, text, nth) {
  const rewrites = place.view === 'dag' ? place.block?.steps ?? [] : [];
  if (key === 'rule') return findNth(rewrites, ({ rule }) => rule === text, nth);
  if (key === 'decision') return findNth(place.function.allocation.steps, ({ kind }) => kind === text, nth);
  if (key === 'after') return findEndOf(rewrites, text);
  return text === 'last' ? stepsOf(place).length - 1 : Number(text);
}

/**
 * For each key that names a selection, how to make it.
 * @type {Record<string, (place: Place, text: string) => Choice | undefined>}
 */
const SELECTORS = {
  node({ function: record, block }, text) {
    const node = block?.nodes.get(Number(text.slice(1)));
    return block && node && selectNode(record, block, node.id);
  },
  value({ function: record }, text) {
    const interval = record.allocation.intervals.get(Number(text.slice(1)));
    return interval && selectValue(record, interval.value);
  },
  ir({ function: record }, text) {
    const line = record.ir[Number(text)];
    return line && line.line !== NONE ? selectLine(record, line) : undefined;
  },
  code({ function: record }, text) {
    const row = record.allocation.code[Number(text)];
    return row && selectCode(record, row);
  },
  instruction({ function: record }, text) {
    const row = record.assembly[Number(text)];
    return row && selectCode(record, row);
  },
};

/**
 * The place that `hash` names, and whatever it names that is not in the page.
 * @type {(hash: string) => { place: Place, missing: string[] }}
 */
export function readAddress(hash) {
  const keys = new URLSearchParams(hash.slice(1));
  /** @type {string[]} */
  const missing = [];
  /** @type {<T>(key: string, find: (text: string) => T | undefined) => T | undefined} */
  const lookUp = (key, find) => {
    const text = keys.get(key);
    const found = text === null ? undefined : find(text);
    if (text !== null && found === undefined) missing.push(`${key} “${text}”`);
    return found;
  };
  const { names, endsInFailure } = exploration;
  const index = lookUp('function', (name) => (names.includes(name) ? names.indexOf(name) : undefined));
  const record = readFunction(index ?? (endsInFailure ? names.length - 1 : 0));
  const place = startOf(record, keys.get('view') === 'registers' || keys.has('decision') ? 'registers' : 'dag');

  const block = lookUp('block', (label) => record.blocks.find((each) => each.label === label)) ??
    record.blocks.find((each) => each.steps.some((step) => step.rule === keys.get('rule')));
  if (block && block !== place.block) Object.assign(place, { block }, place.view === 'dag' && { step: 0 });

  const stepKey = ['rule', 'decision', 'after'].find((key) => keys.has(key)) ?? 'step';
  place.step = lookUp(stepKey, (text) => {
    const step = findStep(place, stepKey, text, Number(keys.get('nth') ?? 1));
    return stepsOf(place)[step] ? step : undefined;
  }) ?? place.step;

  for (const [key, select] of Object.entries(SELECTORS)) {
    place.selection = lookUp(key, (text) => select(place, text)) ?? place.selection;
  }
  return { place, missing };
}

/**
 * The hash that names `place`.
 * @param {Place} place
 */
export function writeAddress(place) {
  const keys = new URLSearchParams({ function: place.function.name });
  const { node, value, ir, code, instruction } = place.selection ?? {};
  if (place.view === 'registers') keys.set('view', 'registers');
  if (place.block) keys.set('block', place.block.label);
  if (stepsOf(place).length > 0) keys.set('step', String(place.step));
  if (node !== undefined) keys.set('node', `t${node}`);
  if (value !== undefined) keys.set('value', `v${value}`);
  for (const [key, row] of Object.entries({ ir, code, instruction })) {
    if (row) keys.set(key, String(row.index));
  }
  return `#${keys}`;
}

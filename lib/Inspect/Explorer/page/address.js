// Turns the part of the URL after `#` into a place on the page, and back. docs/explorer.md lists
// the keys. Books link to these, so a key never changes its meaning.
import { selectNode } from './lineage.js';
import { NONE, exploration, isFailure, readFunction } from './model.js';

/** The steps of the view that `place` is in. */
export function stepsOf(place) {
  return place.view === 'registers' ? place.function.allocation.steps : place.block?.steps ?? [];
}

/** Where `view` of a function opens: at its failure, its first DAG or its finished allocation. */
export function startOf(record, view) {
  const failed = record.blocks.find((block) => block.steps.some(isFailure));
  const place = { function: record, view, block: failed ?? record.blocks[0], step: 0, selection: null };
  if (view === 'registers' || failed) place.step = Math.max(stepsOf(place).length - 1, 0);
  return place;
}

function findNth(steps, test, nth) {
  return steps.flatMap((step, index) => (test(step) ? [index] : []))[nth - 1] ?? NONE;
}

/** A pass that changes nothing has no step, and leaves the DAG as an earlier one did. */
function findEndOf(steps, pass) {
  const rank = (name) => exploration.passes.indexOf(name);
  return steps.findLastIndex((step) => !step.rule && rank(step.pass) <= rank(pass));
}

function findStep(steps, keys) {
  const nth = Number(keys.get('nth') ?? 1);
  if (keys.has('rule')) return findNth(steps, ({ rule }) => rule === keys.get('rule'), nth);
  if (keys.has('decision')) return findNth(steps, ({ kind }) => kind === keys.get('decision'), nth);
  if (keys.has('after')) return findEndOf(steps, keys.get('after'));
  return keys.get('step') === 'last' ? steps.length - 1 : Number(keys.get('step'));
}

/** The place that `hash` names. Its `missing` lists whatever was named and is not in the page. */
export function readAddress(hash) {
  const keys = new URLSearchParams(hash.slice(1));
  const missing = [];
  const lookUp = (key, find) => {
    const found = keys.has(key) ? find(keys.get(key)) : null;
    if (found === undefined) missing.push(`${key} “${keys.get(key)}”`);
    return found;
  };
  const { names, endsInFailure } = exploration;
  const index = lookUp('function', (name) => (names.includes(name) ? names.indexOf(name) : undefined));
  const record = readFunction(index ?? (endsInFailure ? names.length - 1 : 0));
  const place = startOf(record, keys.get('view') === 'registers' || keys.has('decision') ? 'registers' : 'dag');

  const block = lookUp('block', (label) => record.blocks.find((each) => each.label === label)) ??
    record.blocks.find((each) => each.steps.some((step) => step.rule === keys.get('rule')));
  if (block && block !== place.block && place.view === 'dag') Object.assign(place, { block, step: 0 });

  const steps = stepsOf(place);
  const step = findStep(steps, keys);
  const stepKey = ['rule', 'decision', 'after', 'step'].find((key) => keys.has(key));
  place.step = lookUp(stepKey, () => (steps[step] ? step : undefined)) ?? place.step;

  const node = lookUp('node', (name) => place.block?.nodes.get(Number(name.slice(1))));
  const interval = lookUp('value', (name) => record.allocation.intervals.get(Number(name.slice(1))));
  if (node) place.selection = selectNode(place.block, node.id);
  if (interval) place.selection = { value: interval.value };
  return { ...place, missing };
}

/** The hash that names `place`. */
export function writeAddress(place) {
  const keys = new URLSearchParams({ function: place.function.name });
  if (place.view === 'registers') keys.set('view', 'registers');
  else if (place.block) keys.set('block', place.block.label);
  if (stepsOf(place).length > 0) keys.set('step', place.step);
  const { node, value } = place.selection ?? {};
  if (node !== undefined && place.view === 'dag') keys.set('node', `t${node}`);
  if (value !== undefined) keys.set('value', `v${value}`);
  return `#${keys}`;
}

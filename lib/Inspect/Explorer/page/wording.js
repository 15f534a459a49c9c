// What the page says about each step of a DAG, and the turns of phrase that all its panes share.
import { NONE, isFailure } from './model.js';

/** @type {Record<string, string>} */
const AFTER_PASS = {
  build: 'Built straight from the IR. Each node is drawn below its operands; constants sit in their users’ cells.',
  combine1: 'No rule of the combiner matches any more. The legalizer comes next.',
  legalize: 'Every type now fits a register of the target, and the target can do every operation.',
  combine2: 'The combiner has tidied up after the legalizer, using legal operations only.',
  'lower-calls': 'Calls are now copies and stores of their arguments, glued to the call itself.',
  select: 'Operations have become the target’s instructions. The scheduler puts them in order.',
};

/**
 * "1 value", "2 values".
 * @type {(count: number, noun: string) => string}
 */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * "a, b and c".
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat('en-GB').format(items);

/** @param {[number, number][]} replaced */
function describeMoves(replaced) {
  const taken = replaced.filter(([before, after]) => before !== NONE && after !== NONE);
  return [...new Set(taken.map(([before, after]) => `t${before} → t${after}`))].join(', ');
}

/** @type {(step: Rewrite) => Story} */
export function tellRewrite(step) {
  const { pass } = step;
  if (step.rule) {
    return { pass, name: step.rule, identity: step.identity, moves: describeMoves(step.replaced ?? []), isRule: true };
  }
  if (isFailure(step)) {
    const identity = step.culprit === NONE ? 'This is the DAG as the error left it.' :
      `The error is about t${step.culprit}. Step back to see how that node came to be.`;
    return { pass, name: 'Compilation stopped here', identity, isSummary: true };
  }
  const name = { build: 'The first DAG', select: 'The selected DAG' }[pass] ?? `The DAG after ${pass}`;
  return { pass, name, identity: AFTER_PASS[pass] ?? '', isSummary: true };
}

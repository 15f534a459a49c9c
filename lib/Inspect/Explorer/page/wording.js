// What the page says about each step.
//
// A story has the `pass` that took the step, a `name`, an `identity` that explains it, and perhaps
// the `moves` that it made.
import { NONE, isFailure } from './model.js';

const AFTER_PASS = {
  build: 'Built straight from the IR. Each node is drawn below its operands; constants sit in their users’ cells.',
  combine1: 'No rule of the combiner matches any more. The legalizer comes next.',
  legalize: 'Every type now fits a register of the target, and the target can do every operation.',
  combine2: 'The combiner has tidied up after the legalizer, using legal operations only.',
  'lower-calls': 'Calls are now copies and stores of their arguments, glued to the call itself.',
  select: 'Operations have become the target’s instructions. The scheduler puts them in order.',
};

/** "1 value", "2 values". */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function describeMoves(replaced) {
  const taken = replaced.filter(([before, after]) => before !== NONE && after !== NONE);
  return [...new Set(taken.map(([before, after]) => `t${before} → t${after}`))].join(', ');
}

/** The story of a step of a DAG. */
export function tellRewrite(step) {
  const { pass } = step;
  if (step.rule) {
    return { pass, name: step.rule, identity: step.identity, moves: describeMoves(step.replaced), isRule: true };
  }
  if (isFailure(step)) {
    const identity = step.culprit === NONE ? 'This is the DAG as the error left it.' :
      `The error is about t${step.culprit}. Step back to see how that node came to be.`;
    return { pass, name: 'Compilation stopped here', identity, isSummary: true };
  }
  const name = { build: 'The first DAG', select: 'The selected DAG' }[pass] ?? `The DAG after ${pass}`;
  return { pass, name, identity: AFTER_PASS[pass] ?? '', isSummary: true };
}

/** The letter that marks each decision of the spiller. */
export const SPILLER_MARKS = {
  reload: 'L', store: 'S', reuse: 'R', copy: 'C', 'undo-reuse': 'U', fold: 'F', rematerialize: 'M', 'drop-store': 'D',
};

/** For each kind of decision, its name and its explanation. */
const DECISIONS = {
  assign: ({ value, physical, interval }) => (interval.role === 'stand-in' ?
    [`stand-in for ${value} gets ${physical}`, `An instruction needs the spilled ${value} in a register. It has ${physical} for that instruction alone.`] :
    [`${value} gets ${physical}`, `Nothing else needs ${physical} while ${value} is live.`]),
  evict: ({ value, other }) =>
    [`evict ${value} for ${other}`, `No register is free for ${other}, and taking that of ${value} costs least.`],
  spill: ({ value, interval }) => [`spill ${value}`, interval.isRecomputed ?
    `${value} keeps no register, and needs no stack slot: it can be computed again where it is used.` :
    `${value} lives in memory. An instruction that needs it in a register gets a stand-in.`],
  split: ({ value, physical }) =>
    [`split ${value} into ${physical}`, `${physical} is free for a busy stretch of the spilled ${value}, so that piece goes back into a register.`],
  reload: ({ value, physical }) => [`load ${value} into ${physical}`, `The spiller loads ${value} from its stack slot, before the instruction.`],
  store: ({ value, physical }) => [`store ${value} from ${physical}`, `${value} has a new value, which the spiller writes to its stack slot.`],
  reuse: ({ value, physical }) => [`reuse ${value} in ${physical}`, `${physical} still holds ${value}, so no load is needed.`],
  copy: ({ value, physical }) => [`copy ${value} to ${physical}`, `Another register still holds ${value}, so a copy takes the place of a load.`],
  'undo-reuse': ({ value, physical }) =>
    [`undo reuse of ${value}`, `Another input of the instruction was given ${physical}, so ${value} cannot be read from there after all.`],
  fold: ({ value }) => [`fold ${value} from memory`, `The instruction works on ${value} in memory, and needs no register for it.`],
  rematerialize: ({ value, physical }) =>
    [`remake ${value} in ${physical}`, `${value} never changes, so the spiller computes it again (rematerialises it).`],
  'drop-store': ({ value }) => [`drop store of ${value}`, `No load ever reads what this store of ${value} wrote, so it is removed.`],
};

/** The story of step number `index` of `allocation`. */
export function tellDecision(allocation, index) {
  const { pass, kind, value, other, physical } = allocation.steps[index];
  if (index === 0) {
    return { name: 'The live intervals', identity: 'Each bar runs from where a value is written to where it is last read. None has a register yet.', isSummary: true };
  }
  if (!kind) {
    return { name: 'The finished allocation', identity: 'Each bar is a live interval, in the lane of its register. Go to the first step to watch the allocator decide.', isSummary: true };
  }
  const interval = allocation.intervals.get(value);
  const rival = allocation.intervals.get(other);
  const [name, identity] = DECISIONS[kind]({
    interval,
    value: `%v${interval.value}`,
    other: `${rival?.role === 'stand-in' ? 'a stand-in of ' : ''}%v${rival?.value}`,
    physical: allocation.names.get(physical),
  });
  return { pass, name, identity };
}

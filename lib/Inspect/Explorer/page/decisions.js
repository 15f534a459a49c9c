// What the page says about each decision of the allocator and the spiller.
import { get } from './model.js';
import { evictionBefore, isFree, surveyAt } from './reasons.js';
import { countOf, listOf } from './wording.js';

/** @import { Obstacle } from './reasons.js' */

/**
 * The letter that marks each decision of the spiller.
 * @type {Record<string, string>}
 */
export const SPILLER_MARKS = {
  reload: 'L', store: 'S', reuse: 'R', copy: 'C', 'undo-reuse': 'U', fold: 'F', rematerialize: 'M', 'drop-store': 'D',
};

/** @param {number} amount */
export const figureOf = (amount) => (amount === Infinity ? '∞' : String(Number(amount.toPrecision(3))));

/**
 * "%v4 (%sum)": an interval, with the name that its value has in the IR.
 * @type {(allocation: Allocation, interval: Interval) => string}
 */
export function titleOf(allocation, { value, role }) {
  const [name] = get(allocation.intervals, value).names;
  return `${role === 'stand-in' ? 'a stand-in of ' : ''}%v${value}${name ? ` (${name})` : ''}`;
}

/** @type {(allocation: Allocation, obstacles: Obstacle[]) => string} */
export const registersOf = ({ physicals }, obstacles) => listOf(obstacles.map(({ physical }) => get(physicals, physical).name));

/** @param {CodeLine} taker */
export const nameTaker = ({ isCall, number }) => (isCall ? `the call at ${number}` : `instruction ${number}`);

/** @type {(allocation: Allocation, obstacles: Obstacle[]) => string} */
function sayWhoTook(allocation, obstacles) {
  const taken = obstacles.filter(({ taker }) => taker);
  const [first, ...more] = new Set(taken.flatMap(({ taker }) => taker ?? []));
  if (!first) return '';
  const registers = taken.length > 4 ? `${taken.length} registers` : registersOf(allocation, taken);
  return more.length > 0 ? `While it is live, ${nameTaker(first)} and ${more.length} more take ${registers}. ` :
    `While it is live, ${nameTaker(first)} ${first.isCall ? 'overwrites' : 'takes'} ${registers}. `;
}

/** @type {(allocation: Allocation, step: number) => string} */
function sayWhySpilled(allocation, step) {
  const { interval, obstacles } = surveyAt(allocation, step);
  const eviction = evictionBefore(allocation, step);
  if (obstacles.length === 0) return 'It has given up its register for the sake of a loop.';
  const taken = sayWhoTook(allocation, obstacles);
  const unsaved = obstacles.filter(isFree).find(({ physical }) => get(allocation.physicals, physical).isCalleeSaved);
  if (unsaved && interval.cost < allocation.savingCost) {
    return `${taken}${registersOf(allocation, [unsaved])} is free, but saving and restoring it costs ` +
      `${allocation.savingCost}, and spilling only ${figureOf(interval.cost)}.`;
  }
  if (obstacles.some(isFree)) return 'It has been evicted, and the rule second-chance is off.';
  if (eviction) return `It has been evicted, and no other register is free. ${taken}`.trim();
  const held = obstacles.filter(({ taker }) => !taker);
  if (held.length === 0) return `${taken}That leaves none.`;
  const least = Math.min(...held.map(({ weight }) => weight));
  const rest = `${taken ? 'Each other' : 'Every'} register holds`;
  return least < interval.weight ? `${taken}${rest} too many values to evict.` :
    `${taken}${rest} a weight of ${figureOf(least)} or more, and it weighs only ${figureOf(interval.weight)}.`;
}

/** @type {(allocation: Allocation, step: number) => string} */
function sayWhyEvicted(allocation, step) {
  const { value, other, number } = allocation.steps[step];
  const [victim, taker] = [value, other].map((id) => get(allocation.intervals, id));
  const [loser, winner] = [victim, taker].map((each) => titleOf(allocation, each));
  const obstacle = surveyAt(allocation, step).obstacles.find(({ holders }) => holders.includes(victim));
  if (!obstacle) return `${loser} is idle in the loop round instruction ${number}, where ${winner} needs a register.`;
  const others = obstacle.holders.length > 1 ? ` with ${countOf(obstacle.holders.length - 1, 'other')}` : '';
  const claim = taker.role === 'stand-in' ? 'which cannot be spilled' : `which weighs ${figureOf(taker.weight)}`;
  return `No register is free for ${winner}, ${claim}. ${registersOf(allocation, [obstacle])} is the cheapest to take: ` +
    `${loser}${others} weighs ${figureOf(obstacle.weight)}.`;
}

/** @type {(allocation: Allocation, step: number) => string} */
function sayWhyAssigned(allocation, step) {
  const { interval, obstacles } = surveyAt(allocation, step);
  const { physical } = allocation.steps[step];
  const { name } = get(allocation.physicals, physical);
  const value = titleOf(allocation, get(allocation.intervals, interval.value));
  if (interval.role === 'stand-in') {
    return `An instruction needs the spilled ${value} in a register. It has ${name} for that instruction alone.`;
  }
  if (obstacles.some((each) => each.physical === physical && !isFree(each))) return `The eviction has freed ${name} for ${value}.`;
  const opening = evictionBefore(allocation, step) ? 'It gets a second chance: nothing' : 'Nothing';
  return `${opening} else needs ${name} while ${value} is live. ${sayWhoTook(allocation, obstacles)}`.trim();
}

/**
 * The name of each kind of decision. `V` stands for its value, `O` for the other and `R` for the register.
 * @type {Record<string, string>}
 */
const DECISION_NAMES = {
  assign: 'V gets R', evict: 'evict V for O', spill: 'spill V', split: 'split V into R', reload: 'load V into R',
  store: 'store V from R', reuse: 'reuse V in R', copy: 'copy V to R', 'undo-reuse': 'undo reuse of V',
  fold: 'fold V from memory', rematerialize: 'remake V in R', 'drop-store': 'drop store of V',
};

/**
 * The explanations that are the same whenever the decision is taken.
 * @type {Record<string, string>}
 */
const DECISION_LESSONS = {
  split: 'R is free for a busy stretch of the spilled V, so that piece goes back into a register.',
  reload: 'The spiller loads V from its stack slot, before the instruction.',
  store: 'V has a new value, which the spiller writes to its stack slot.',
  reuse: 'R still holds V, so no load is needed.',
  copy: 'Another register still holds V, so a copy takes the place of a load.',
  'undo-reuse': 'Another input of the instruction was given R, so V cannot be read from there after all.',
  fold: 'The instruction works on V in memory, and needs no register for it.',
  rematerialize: 'V never changes, so the spiller computes it again (rematerialises it).',
  'drop-store': 'No load ever reads what this store of V wrote, so it is removed.',
};

/** @type {(template: string, allocation: Allocation, step: number, spell: (interval: Interval) => string) => string} */
function fillIn(template, { steps, intervals, physicals }, step, spell) {
  const { value, other, physical } = steps[step];
  return template.replace(/\b[VOR]\b/g, (letter) =>
    (letter === 'R' ? get(physicals, physical).name : spell(get(intervals, letter === 'V' ? value : other))));
}

/**
 * The pass and the name of step `step`, which are quick to find.
 * @type {(allocation: Allocation, step: number) => Story}
 */
export function nameDecision(allocation, step) {
  const { pass, kind } = allocation.steps[step];
  if (!kind) return { name: step === 0 ? 'The live intervals' : 'The finished allocation', isSummary: true };
  const name = fillIn(DECISION_NAMES[kind], allocation, step, ({ role, value }) =>
    `${role === 'stand-in' ? 'stand-in for ' : ''}%v${value}`);
  return { pass, name };
}

/** @type {(allocation: Allocation, step: number) => string} */
export function explainDecision(allocation, step) {
  const { kind, value } = allocation.steps[step];
  if (step === 0) return 'Each bar runs from where a value is written to where it is last read. None has a register yet.';
  if (!kind) return 'Each bar is a live interval, in the lane of its register. Go to the first step to watch the allocator decide.';
  if (kind === 'assign') return sayWhyAssigned(allocation, step);
  if (kind === 'evict') return sayWhyEvicted(allocation, step);
  if (kind !== 'spill') return fillIn(DECISION_LESSONS[kind], allocation, step, (each) => titleOf(allocation, each));
  const interval = get(allocation.intervals, value);
  const home = interval.isRecomputed ? 'is computed again where it is used' : 'lives in memory';
  return `${titleOf(allocation, interval)} ${home}. ${sayWhySpilled(allocation, step)}`;
}

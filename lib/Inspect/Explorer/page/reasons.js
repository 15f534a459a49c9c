// Works out why the scan decided as it did, from what held each register at the time.
import { get } from './model.js';

/**
 * What keeps an interval out of one register. If `taker` is set, that instruction uses the register
 * itself, and nothing can move it. Otherwise evicting the `holders` would cost their `weight`.
 * @typedef {{ physical: number, taker?: CodeLine, holders: Interval[], weight: number }} Obstacle
 */

/** @type {(interval: Interval, start: number, end: number) => boolean} */
const isLiveIn = ({ segments }, start, end) => segments.some(([from, to]) => from < end && start < to);

/**
 * The register of each interval that has one before `step`.
 * @type {(allocation: Allocation, step: number) => Map<number, number>}
 */
function holdingsBefore({ steps }, step) {
  const holdings = new Map();
  for (const { kind, value, physical } of steps.slice(0, step)) {
    if (kind === 'assign') holdings.set(value, physical);
    if (kind === 'evict') holdings.delete(value);
  }
  return holdings;
}

/**
 * The instruction that takes `physical` while `interval` is live. A call says more than the copies
 * of its arguments do, so it is preferred.
 * @type {(allocation: Allocation, interval: Interval, physical: number) => CodeLine | undefined}
 */
function findTaker({ fixed, byNumber }, interval, physical) {
  const takers = fixed.filter(({ registers, start, end }) => registers.includes(physical) && isLiveIn(interval, start, end))
    .flatMap(({ start, end }) => [Math.floor(start / 2), Math.floor((end - 1) / 2)])
    .flatMap((number) => byNumber.get(number) ?? []).filter(({ isLabel }) => !isLabel);
  return takers.find(({ isCall }) => isCall) ?? takers[0];
}

/**
 * The interval that step `step` of the scan is about, and what stood in its way in each register of
 * its class. A step that the scan did not take has no obstacles.
 * @type {(allocation: Allocation, step: number) => { interval: Interval, obstacles: Obstacle[] }}
 */
export function surveyAt(allocation, step) {
  const { steps, intervals, classes } = allocation;
  const { kind, value, other, pass } = steps[step];
  const interval = get(intervals, kind === 'evict' ? other : value);
  if (pass !== steps[1].pass || !['assign', 'evict', 'spill'].includes(kind)) return { interval, obstacles: [] };

  // The choice was made before the first of the evictions that it led to.
  let chosenAt = step;
  while (steps[chosenAt - 1].kind === 'evict' && steps[chosenAt - 1].other === interval.id) chosenAt -= 1;
  const rivals = [...holdingsBefore(allocation, chosenAt)].filter(([id]) =>
    get(intervals, id).segments.some(([start, end]) => isLiveIn(interval, start, end)));
  const obstacles = classes[interval.registerClass].map((physical) => {
    const taker = findTaker(allocation, interval, physical);
    const holders = taker ? [] : rivals.filter(([, held]) => held === physical).map(([id]) => get(intervals, id));
    return { physical, taker, holders, weight: taker ? Infinity : holders.reduce((sum, { weight }) => sum + weight, 0) };
  });
  return { interval, obstacles };
}

/** @param {Obstacle} obstacle */
export const isFree = ({ taker, holders }) => !taker && holders.length === 0;

/**
 * The eviction that step `step` answers, if the last thing that befell its value was one.
 * @type {(allocation: Allocation, step: number) => Decision | undefined}
 */
export function evictionBefore({ steps }, step) {
  const last = steps.slice(0, step).findLast(({ value }) => value === steps[step].value);
  return last?.kind === 'evict' ? last : undefined;
}

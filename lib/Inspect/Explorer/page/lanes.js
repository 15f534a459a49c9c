// The geometry of the register view.
//
// Time runs down, a row for each instruction, which reads in its upper half and writes in its lower.
// Across, there is a lane for each physical register, then lanes for the spilled intervals, then
// lanes for those that the scan has not reached.
import { SPILLER_MARKS } from './decisions.js';
import { NONE, get } from './model.js';

export const ROW = 26;
/** The height of one of the spiller's notes. A row grows to hold all of its own. */
const NOTE = 13;
const LANE = 32;
export const THIN_LANE = 16;
const GAP = 10;

/** @typedef {{ x: number, lane: number, spilled?: boolean, waiting?: boolean }} Berth */

/**
 * Gives each interval the first lane in which it overlaps no other. Many lanes are thin ones.
 * @param {Interval[]} intervals
 */
function pack(intervals) {
  /** @type {number[]} */
  const ends = [];
  /** @type {Map<number, number>} */
  const laneOf = new Map();
  for (const { id, segments } of intervals.toSorted((one, other) => one.segments[0][0] - other.segments[0][0])) {
    const free = ends.findIndex((end) => end <= segments[0][0]);
    laneOf.set(id, free === NONE ? ends.length : free);
    ends[get(laneOf, id)] = segments[segments.length - 1][1];
  }
  const lane = ends.length > 2 ? THIN_LANE : LANE;
  return { laneOf, lane, width: ends.length * lane };
}

export class Lanes {
  /** @param {Allocation} allocation */
  constructor({ code, intervals, steps }) {
    this.steps = steps;
    this.registers = [...new Set(steps.map(({ physical }) => physical))].filter((each) => each !== NONE).sort((a, b) => a - b);
    this.lane = LANE;
    this.spilled = pack(steps.filter(({ kind }) => kind === 'spill').map(({ value }) => get(intervals, value)));
    this.waiting = pack([...intervals.values()].filter(({ made }) => made === 0));
    this.spilledLeft = GAP + this.registers.length * LANE + GAP;
    this.waitingLeft = this.spilledLeft + (this.spilled.width > 0 ? Math.max(this.spilled.width, 1.5 * LANE) + GAP : 0);

    /** The steps of the spiller, by the number of their instruction. */
    this.notes = Map.groupBy([...steps.keys()].filter((step) => steps[step].kind in SPILLER_MARKS), (step) => steps[step].number);
    this.heights = code.map(({ number }) => Math.max(ROW, NOTE * (this.notes.get(number)?.length ?? 0)));
    /** @type {number[]} */
    this.rowTops = [];
    /** @type {number[]} */
    this.slotTops = [];
    this.height = 0;
    // The number of a copy that the coalescer removed has no row, and takes no room.
    for (const { number, index } of code) {
      while (this.slotTops.length < 2 * number) this.slotTops.push(this.height);
      if (this.slotTops.length === 2 * number) this.slotTops.push(this.height, this.height + this.heights[index] / 2);
      this.rowTops.push(this.height);
      this.height += this.heights[index];
    }
  }

  /**
   * The top of `slot`.
   * @param {number} slot
   */
  yOf(slot) {
    return this.slotTops[slot] ?? this.height;
  }

  /**
   * The middle of the lane of physical register `number`.
   * @param {number} number
   */
  xOfRegister(number) {
    return GAP + (this.registers.indexOf(number) + 0.5) * this.lane;
  }

  /**
   * The middle of the lane of the spilled interval `id`.
   * @param {number} id
   */
  xOfSpilled(id) {
    return this.spilledLeft + (get(this.spilled.laneOf, id) + 0.5) * this.spilled.lane;
  }

  /**
   * Where each interval is after `step`.
   * @param {number} step
   */
  berthsAt(step) {
    const { laneOf, lane } = this.waiting;
    /** @type {(id: number) => Berth} */
    const wait = (id) => ({ x: this.waitingLeft + (get(laneOf, id) + 0.5) * lane, lane, waiting: true });
    /** @type {(physical: number) => Berth} */
    const hold = (physical) => ({ x: this.xOfRegister(physical), lane: this.lane });
    const berths = new Map([...laneOf.keys()].map((id) => [id, wait(id)]));
    for (const { kind, value, other, physical } of this.steps.slice(1, step + 1)) {
      if (kind === 'assign') berths.set(value, hold(physical));
      if (kind === 'split') berths.set(other, hold(physical));
      if (kind === 'spill') berths.set(value, { x: this.xOfSpilled(value), lane: this.spilled.lane, spilled: true });
      if (kind === 'evict') berths.set(value, wait(value));
    }
    return berths;
  }
}

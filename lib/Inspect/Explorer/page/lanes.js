// The geometry of the register view.
//
// Time runs down, a row for each instruction, which reads in its upper half and writes in its lower.
// Across, there is a lane for each physical register, then lanes for the spilled intervals, then
// lanes for those that the scan has not reached.
import { NONE } from './model.js';

export const ROW = 26;
const WIDE_LANE = 44;
const LANE = 32;
export const THIN_LANE = 16;
const GAP = 10;

/** Gives each interval the first lane in which it overlaps no other. Many lanes are thin ones. */
function pack(intervals) {
  const ends = [];
  const laneOf = new Map();
  for (const { id, segments } of [...intervals].sort((one, other) => one.segments[0][0] - other.segments[0][0])) {
    const free = ends.findIndex((end) => end <= segments[0][0]);
    laneOf.set(id, free === NONE ? ends.length : free);
    ends[laneOf.get(id)] = segments.at(-1)[1];
  }
  const lane = ends.length > 4 ? THIN_LANE : LANE;
  return { laneOf, lane, width: ends.length * lane };
}

export class Lanes {
  constructor({ code, intervals, steps, names }) {
    this.steps = steps;
    this.height = code.length * ROW;
    this.registers = [...names.keys()];
    this.lane = this.registers.length > 8 ? LANE : WIDE_LANE;
    this.spilled = pack(steps.filter(({ kind }) => kind === 'spill').map(({ value }) => intervals.get(value)));
    this.waiting = pack([...intervals.values()].filter(({ made }) => made === 0));
    this.spilledLeft = GAP + this.registers.length * this.lane + GAP;
    this.waitingLeft = this.spilledLeft + (this.spilled.width > 0 ? Math.max(this.spilled.width, 2 * LANE) + GAP : 0);

    // The number of a copy that the coalescer removed has no row, and takes no room.
    this.tops = [];
    code.forEach(({ number }, row) => {
      while (this.tops.length < 2 * number) this.tops.push(row * ROW);
      if (this.tops.length === 2 * number) this.tops.push(row * ROW, (row + 0.5) * ROW);
    });
  }

  /** The top of `slot`. */
  yOf(slot) {
    return this.tops[slot] ?? this.height;
  }

  /** The middle of the lane of physical register `number`. */
  xOfRegister(number) {
    return GAP + (this.registers.indexOf(number) + 0.5) * this.lane;
  }

  /** The middle of the lane of the spilled interval `id`. */
  xOfSpilled(id) {
    return this.spilledLeft + (this.spilled.laneOf.get(id) + 0.5) * this.spilled.lane;
  }

  /** Where each interval is after `step`: its `x`, its `lane`'s width, and if it is `spilled` or `waiting`. */
  placesAt(step) {
    const { laneOf, lane } = this.waiting;
    const wait = (id) => ({ x: this.waitingLeft + (laneOf.get(id) + 0.5) * lane, lane, waiting: true });
    const hold = (physical) => ({ x: this.xOfRegister(physical), lane: this.lane });
    const places = new Map([...laneOf.keys()].map((id) => [id, wait(id)]));
    for (const { kind, value, other, physical } of this.steps.slice(1, step + 1)) {
      if (kind === 'assign') places.set(value, hold(physical));
      if (kind === 'split') places.set(other, hold(physical));
      if (kind === 'spill') places.set(value, { x: this.xOfSpilled(value), lane: this.spilled.lane, spilled: true });
      if (kind === 'evict') places.set(value, wait(value));
    }
    return places;
  }
}

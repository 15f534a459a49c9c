// Draws the shapes of the register view: the bars, the spiller's marks, and what lies behind them.
import { SPILLER_MARKS } from './decisions.js';
import { classes, refill, svg } from './dom.js';
import { ROW, THIN_LANE } from './lanes.js';
import { NONE } from './model.js';

/** @import { Berth, Lanes } from './lanes.js' */

const LABEL_SPACING = 14 * ROW;

/**
 * A value, its stand-ins and its pieces share a hue, far from that of the next value.
 * @param {number} value
 */
export const hueOf = (value) => `--hue: ${(value * 137.5 + 200) % 360}`;

/**
 * Half the width of a bar in a lane of width `lane`.
 * @param {number} lane
 */
const reachIn = (lane) => (lane - (lane === THIN_LANE ? 3 : 6)) / 2;

/**
 * The top and the bottom of each unbroken stretch of `interval`.
 * @type {(interval: Interval, lanes: Lanes) => number[][]}
 */
function spansOf(interval, lanes) {
  /** @type {number[][]} */
  const spans = [];
  for (const [top, bottom] of interval.segments.map((segment) => segment.map((slot) => lanes.yOf(slot)))) {
    const last = spans.at(-1);
    if (last?.[1] === top) last[1] = bottom;
    else spans.push([top, bottom]);
  }
  return spans;
}

/**
 * The parts of the bar of `interval`. A long one repeats its name, so that one is always in sight,
 * and under it the value's name in the IR, if that fits.
 * @type {(interval: Interval, lanes: Lanes, lane: number) => Content}
 */
function drawInterval(interval, lanes, lane) {
  const reach = reachIn(lane);
  const [name, [known = '']] = [`v${interval.value}`, interval.names];
  const isThin = lane === THIN_LANE;
  /** @type {(y: number, room: number) => Content} */
  const drawName = (y, room) => [
    svg('text', isThin ? { class: 'sideways', y: y + 4 } : { y: y + 6.5 }, name),
    known && room > 6 * known.length + 34 && svg('text', { class: 'sideways', y: y + (isThin ? 30 : 18) }, known)];
  const parts = spansOf(interval, lanes).map(([top, bottom]) => [
    svg('rect', { x: -reach, y: top, width: 2 * reach, height: Math.max(bottom - top - 1, 2), rx: 3 }),
    Array.from({ length: Math.ceil((bottom - top - (isThin ? ROW : 0)) / LABEL_SPACING) }, (_, index) =>
      drawName(top + index * LABEL_SPACING, Math.min(bottom - top - index * LABEL_SPACING, LABEL_SPACING))),
  ]);
  const dots = interval.role === 'value' &&
    interval.mentions.map((number) => svg('circle', { cx: -reach, cy: lanes.yOf(2 * number + 1), r: 2.2 }));
  return [svg('title', {}, [`%${name}`, ...interval.names].join(' ')), parts, dots];
}

/**
 * Moves `bar` to `berth`, and draws it afresh if its lane has another width.
 * @type {(bar: SVGElement, interval: Interval, lanes: Lanes, berth: Berth, flags: object) => void}
 */
export function placeBar(bar, interval, lanes, { x, lane, spilled, waiting }, flags) {
  if (bar.dataset.lane !== String(lane)) refill(bar, drawInterval(interval, lanes, lane));
  bar.dataset.lane = String(lane);
  bar.setAttribute('class', classes({ interval: true, [interval.role]: true, spilled, waiting, ...flags }));
  bar.style.transform = `translateX(${x}px)`;
}

/** @type {(allocation: Allocation, lanes: Lanes) => SVGElement} */
export function drawBackground({ code, fixed }, lanes) {
  const hatching = svg('pattern', { id: 'hatching', width: 5, height: 5, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    svg('path', { d: 'M1 0v5' }));
  const reach = reachIn(lanes.lane);
  return svg('g', {}, hatching,
    code.map(({ isLabel, index }) => isLabel && svg('rect', { class: 'block-start', y: lanes.rowTops[index], width: '100%', height: ROW })),
    lanes.registers.map((number) => svg('path', { class: 'guide', d: `M${lanes.xOfRegister(number)} 0V${lanes.height}` })),
    fixed.map(({ registers, start, end }) => lanes.registers.map((number) => registers.includes(number) && svg('rect', {
      class: 'fixed', x: lanes.xOfRegister(number) - reach, y: lanes.yOf(start),
      width: 2 * reach, height: lanes.yOf(end) - lanes.yOf(start),
    }))));
}

/**
 * A letter where the spiller acted, and a line from there to the value's place in memory.
 * @type {(decision: Decision, lanes: Lanes, attributes: Attributes) => SVGElement}
 */
export function drawMark({ kind, value, physical, number }, lanes, attributes) {
  const home = lanes.xOfSpilled(value);
  const x = physical === NONE ? home : lanes.xOfRegister(physical) + reachIn(lanes.lane);
  const y = lanes.yOf(2 * number + (kind.endsWith('store') ? 1 : 0)) + ROW / 4;
  const movesData = kind === 'reload' || kind === 'store';
  return svg('g', { style: hueOf(value), ...attributes },
    movesData && svg('line', { x1: x, x2: home - reachIn(lanes.spilled.lane), y1: y, y2: y }),
    svg('circle', { cx: x, cy: y, r: 6 }), svg('text', { x, y }, SPILLER_MARKS[kind]));
}

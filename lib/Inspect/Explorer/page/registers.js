// Draws the register view: each live interval beside the code, where the decisions so far have put it.
import { acting, byId, classes, refill, svg } from './dom.js';
import { Lanes, ROW, THIN_LANE } from './lanes.js';
import { lights } from './lineage.js';
import { Listing, makeLinkedRow, withoutClasses } from './listings.js';
import { NONE } from './model.js';
import { SPILLER_MARKS, countOf, tellDecision } from './wording.js';

const LABEL_SPACING = 14 * ROW;
const LEAST_NOTES_WIDTH = 130;
const NOTE_LETTER = 6.4;

const codeListing = new Listing('code', 'chart');
const chart = { allocation: null, lanes: null, bars: new Map(), decisions: null };

/** A value, its stand-ins and its pieces share a hue, far from that of the next value. */
const hueOf = (value) => `--hue: ${(value * 137.5 + 200) % 360}`;

/** Half the width of a bar in a lane of width `lane`. */
const reachIn = (lane) => (lane - (lane === THIN_LANE ? 3 : 6)) / 2;

/** The top and the bottom of each unbroken stretch of `interval`. */
function spansOf(interval, lanes) {
  const spans = [];
  for (const [top, bottom] of interval.segments.map((segment) => segment.map((slot) => lanes.yOf(slot)))) {
    if (spans.at(-1)?.[1] === top) spans.at(-1)[1] = bottom;
    else spans.push([top, bottom]);
  }
  return spans;
}

/** The parts of the bar of `interval`. A long one repeats its name, so that one is always in sight. */
function drawInterval(interval, lane) {
  const { lanes } = chart;
  const reach = reachIn(lane);
  const name = `v${interval.value}`;
  const drawName = (y) => svg('text', lane === THIN_LANE ? { class: 'sideways', y: y + 4 } : { y: y + 6.5 }, name);
  const parts = spansOf(interval, lanes).flatMap(([top, bottom]) => [
    svg('rect', { x: -reach, y: top, width: 2 * reach, height: Math.max(bottom - top - 1, 2), rx: 3 }),
    ...Array.from({ length: Math.ceil((bottom - top - (lane === THIN_LANE ? ROW : 0)) / LABEL_SPACING) },
      (_, index) => drawName(top + index * LABEL_SPACING)),
  ]);
  const dots = interval.role !== 'value' ? [] : interval.mentions
    .map((number) => svg('circle', { cx: -reach, cy: lanes.yOf(2 * number + 1), r: 2.2 }));
  return [svg('title', {}, `%${name}`), parts, dots];
}

function makeBar({ value }, go) {
  return svg('g', { style: hueOf(value), ...acting(() => go.toValue(value)) });
}

/** Moves `bar` to the place of `interval`, and draws it afresh if its lane has another width. */
function placeBar(bar, interval, { x, lane, spilled, waiting }, lit) {
  if (bar.dataset.lane !== String(lane)) refill(bar, drawInterval(interval, lane));
  bar.dataset.lane = lane;
  bar.setAttribute('class', classes({ interval: true, [interval.role]: true, spilled, waiting, lit }));
  bar.style.transform = `translateX(${x}px)`;
}

function drawBackground({ code, fixed }, lanes) {
  const hatching = svg('pattern', { id: 'hatching', width: 5, height: 5, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    svg('path', { d: 'M1 0v5' }));
  const reach = reachIn(lanes.lane);
  return svg('g', {}, hatching,
    code.map((line, row) => line.isLabel && svg('rect', { class: 'block-start', y: row * ROW, width: '100%', height: ROW })),
    lanes.registers.map((number) => svg('path', { class: 'guide', d: `M${lanes.xOfRegister(number)} 0V${lanes.height}` })),
    fixed.map(([number, start, end]) => svg('rect', {
      class: 'fixed', x: lanes.xOfRegister(number) - reach, y: lanes.yOf(start), width: 2 * reach, height: lanes.yOf(end) - lanes.yOf(start),
    })));
}

function startChart(allocation, go) {
  const lanes = new Lanes(allocation);
  const bars = new Map([...allocation.intervals.values()].map((each) => [each, makeBar(each, go)]));
  Object.assign(chart, { allocation, lanes, bars, decisions: svg('g', {}) });
  refill(byId('lanes'), [drawBackground(allocation, lanes), [...bars.values()], chart.decisions]);
}

/** A letter where the spiller acted, and a line from there to the value's place in memory. */
function drawMark({ kind, value, physical, number }, words, isCurrent, action) {
  const { lanes } = chart;
  const home = lanes.xOfSpilled(value);
  const x = physical === NONE ? home : lanes.xOfRegister(physical) + reachIn(lanes.lane);
  const y = lanes.yOf(2 * number) + (kind.endsWith('store') ? 0.75 : 0.25) * ROW;
  const movesData = kind === 'reload' || kind === 'store';
  return svg('g', { class: classes({ decision: true, current: isCurrent }), style: hueOf(value), click: action },
    svg('title', {}, words),
    movesData && svg('line', { x1: x, x2: home - reachIn(lanes.spilled.lane), y1: y, y2: y }),
    svg('circle', { cx: x, cy: y, r: 6 }), svg('text', { x, y }, SPILLER_MARKS[kind]));
}

/** Marks the spiller's decisions up to `step`, and spells out those of each row. Returns their width. */
function drawDecisions(step, go) {
  const { allocation, lanes } = chart;
  const marks = [];
  const notes = new Map();
  allocation.steps.slice(0, step + 1).forEach((decision, index) => {
    if (!(decision.kind in SPILLER_MARKS)) return;
    const { number, kind } = decision;
    const action = () => go.toStep(index);
    const words = `${SPILLER_MARKS[kind]}: ${tellDecision(allocation, index).name}`;
    marks.push(drawMark(decision, words, index === step, action));
    if (!notes.has(number)) {
      notes.set(number, svg('text', { class: 'note', x: lanes.waitingLeft, y: lanes.yOf(2 * number) + ROW / 2 }));
    }
    const note = notes.get(number);
    note.append(note.firstChild ? ', ' : '', svg('tspan', { class: classes({ current: index === step }), click: action }, words));
  });
  refill(chart.decisions, [marks, [...notes.values()]]);
  return [...notes.values()].reduce((widest, note) => Math.max(widest, note.textContent.length * NOTE_LETTER), 0);
}

function drawHeadings(lastTitle, lastWidth) {
  const { allocation, lanes } = chart;
  const heading = (kind, x, text) => svg('text', { class: kind, x, y: 11 }, text);
  refill(byId('lane-names'), [
    lanes.registers.map((number) => heading('register', lanes.xOfRegister(number), allocation.names.get(number).slice(1))),
    lanes.spilled.width > 0 && heading('group', lanes.spilledLeft + 3, 'Spilled'),
    lastTitle && heading('group', lanes.waitingLeft + 3, lastTitle),
  ]);
  const width = Math.max(lanes.waitingLeft + Math.max(lastWidth, LEAST_NOTES_WIDTH) + 10, byId('chart').clientWidth - byId('code').offsetWidth - 16);
  Object.assign(byId('lane-names').style, { width: `${width}px`, height: '22px' });
  Object.assign(byId('lanes').style, { width: `${width}px`, height: `${lanes.height}px` });
}

/** Scrolls sideways, if need be, until the lane at `x` is clear of the code. */
function revealLane(x) {
  const scroller = byId('chart');
  const room = scroller.clientWidth - byId('code').offsetWidth;
  if (x - THIN_LANE < scroller.scrollLeft || x + THIN_LANE > scroller.scrollLeft + room) scroller.scrollLeft = x - room / 2;
}

function summarize({ intervals, steps }) {
  const count = (wanted) => steps.filter(({ kind }) => kind === wanted).length;
  const values = [...intervals.values()].filter(({ role }) => role === 'value').length;
  return `${countOf(values, 'value')} · ${count('spill')} spilled · ${countOf(count('split'), 'split piece')}`;
}

/** Draws the allocation of `place`, as far as its step. */
export function showRegisters(place, go) {
  const { function: { allocation }, step, selection } = place;
  const isEmpty = allocation.steps.length === 0;
  byId('chart').style.visibility = isEmpty ? 'hidden' : '';
  byId('registers-empty').hidden = !isEmpty;
  byId('registers-empty').textContent = 'Compilation stopped before registers were allocated.';
  byId('registers-note').textContent = isEmpty ? '' : summarize(allocation);
  if (isEmpty) return;
  if (chart.allocation !== allocation) startChart(allocation, go);

  const decision = allocation.steps[step];
  const subject = allocation.intervals.get(decision.kind === 'split' ? decision.other : decision.value);
  const places = chart.lanes.placesAt(step);
  for (const [interval, bar] of chart.bars) {
    const isShown = places.has(interval.id) && step < interval.removed;
    const lit = selection?.value === undefined ? interval === subject : interval.value === selection.value;
    bar.style.display = isShown ? '' : 'none';
    if (isShown) placeBar(bar, interval, places.get(interval.id), lit);
  }
  const notesWidth = drawDecisions(step, go);
  if ([...places.values()].some(({ waiting }) => waiting)) drawHeadings('Waiting', chart.lanes.waiting.width);
  else drawHeadings(notesWidth > 0 && 'What the spiller did', notesWidth);

  codeListing.list(allocation, allocation.code, (line) => makeLinkedRow(line, go, withoutClasses(line.text)));
  const told = allocation.intervals.get(selection?.value) ?? subject;
  const numbers = new Set(decision.number ? [decision.number] : told?.mentions);
  const start = told && codeListing.rows[Math.floor(chart.lanes.yOf(told.segments[0]?.[0]) / ROW)];
  codeListing.light((line) => (selection?.nodes ? lights(selection, line) : numbers.has(line.number)), start);
  if (subject) revealLane(decision.physical === NONE ? places.get(subject.id).x : chart.lanes.xOfRegister(decision.physical));
}

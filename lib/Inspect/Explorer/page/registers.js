// Shows the register view: each live interval beside the code, where the decisions so far have put it.
import { drawBackground, drawMark, hueOf, placeBar } from './bars.js';
import { nameDecision } from './decisions.js';
import { byId, classes, html, isInSight, refill, reveal, svg } from './dom.js';
import { acting } from './focus.js';
import { Lanes, THIN_LANE } from './lanes.js';
import { Listing, makeCodeRow, withoutClasses } from './listings.js';
import { NONE, get } from './model.js';
import { surveyAt } from './reasons.js';
import { countOf } from './wording.js';

/** @typedef {{ allocation: Allocation, lanes: Lanes, bars: Map<Interval, SVGElement>, marks: SVGElement }} Chart */

/** @type {Listing<CodeLine>} */
const codeListing = new Listing('code', 'chart');
/** @type {Chart | undefined} */
let lastChart;

/** @type {(allocation: Allocation, go: Go) => Chart} */
function startChart(allocation, go) {
  const lanes = new Lanes(allocation);
  const bars = new Map([...allocation.intervals.values()].map((interval) =>
    [interval, svg('g', { style: hueOf(interval.value), ...acting(() => go.toValue(interval.value)) })]));
  const marks = svg('g', {});
  refill(byId('lanes'), [drawBackground(allocation, lanes), [...bars.values()], marks]);
  codeListing.list(allocation.code, (line) => {
    const row = makeCodeRow(line, withoutClasses(line.text), go);
    row.title = withoutClasses(line.text);
    row.style.height = `${lanes.heights[line.index]}px`;
    return row;
  });
  return { allocation, lanes, bars, marks };
}

/**
 * Marks the spiller's decisions up to `step`, and spells them out in a column of their own.
 * @type {(chart: Chart, step: number, go: Go) => void}
 */
function showSpiller({ allocation, lanes, marks }, step, go) {
  /** @type {(index: number, kind: string) => Attributes} */
  const about = (index, kind) => ({ class: classes({ [kind]: true, current: index === step }), click: () => go.toStep(index) });
  const taken = [...lanes.notes].map(([number, steps]) => ({ number, steps: steps.filter((index) => index <= step) }))
    .filter(({ steps }) => steps.length > 0);
  refill(marks, taken.map(({ steps }) => steps.map((index) => drawMark(allocation.steps[index], lanes, about(index, 'decision')))));
  refill(byId('notes'), taken.map(({ number, steps }) => html('div', { style: `top: ${lanes.yOf(2 * number)}px` },
    steps.map((index) => html('div', about(index, 'note'), nameDecision(allocation, index).name)))));
  byId('chart').classList.toggle('has-notes', taken.length > 0);
}

/** @type {(chart: Chart, isAnyWaiting: boolean) => void} */
function drawHeadings({ allocation, lanes }, isAnyWaiting) {
  /** @type {(kind: string, x: number, text: string) => SVGElement} */
  const heading = (kind, x, text) => svg('text', { class: kind, x, y: 11 }, text);
  refill(byId('lane-names'), [
    lanes.registers.map((number) => heading('register', lanes.xOfRegister(number), get(allocation.physicals, number).name.slice(1))),
    lanes.spilled.width > 0 && heading('group', lanes.spilledLeft + 3, 'Spilled'),
    isAnyWaiting && heading('group', lanes.waitingLeft + 3, 'Waiting'),
  ]);
  byId('chart').style.setProperty('--lanes', `${lanes.waitingLeft + (isAnyWaiting ? Math.max(lanes.waiting.width, 48) + 10 : 0)}px`);
  byId('lanes').style.height = `${lanes.height}px`;
}

/**
 * Scrolls sideways, if need be, until the lane at `x` is clear of the columns on either side.
 * @param {number} x
 */
function revealLane(x) {
  const scroller = byId('chart');
  const notes = getComputedStyle(byId('notes')).position === 'sticky' ? byId('notes').offsetWidth : 0;
  const room = scroller.clientWidth - byId('code').offsetWidth - notes;
  if (x - THIN_LANE < scroller.scrollLeft || x + THIN_LANE > scroller.scrollLeft + room) scroller.scrollLeft = x - room / 2;
}

/** @param {Allocation} allocation */
function summarize({ intervals, steps }) {
  /** @param {string} wanted */
  const count = (wanted) => steps.filter(({ kind }) => kind === wanted).length;
  const values = [...intervals.values()].filter(({ role }) => role === 'value').length;
  return `${countOf(values, 'value')} · ${count('spill')} spilled · ${countOf(count('split'), 'split piece')}`;
}

/**
 * What stood in the way at the step at hand or, for a selected value, when it was spilled.
 * @type {(place: Place) => import('./reasons.js').Obstacle[]}
 */
function obstaclesOnShow({ function: { allocation }, step, selection }) {
  const told = selection ? allocation.steps.findIndex(({ kind, value }) => kind === 'spill' && value === selection.value) : step;
  return allocation.steps[told]?.kind ? surveyAt(allocation, told).obstacles : [];
}

/** @type {(chart: Chart, place: Place, isSameStep: boolean) => void} */
function showIntervals(chart, place, isSameStep) {
  const { allocation, lanes, bars } = chart;
  const { step, selection } = place;
  const decision = allocation.steps[step];
  const subject = allocation.intervals.get(decision.kind === 'split' ? decision.other : decision.value);
  const told = allocation.intervals.get(selection?.value ?? NONE) ?? subject;
  const obstacles = obstaclesOnShow(place);
  const rivals = new Set(obstacles.flatMap(({ holders }) => holders));
  const berths = lanes.berthsAt(step);
  for (const [interval, bar] of bars) {
    const berth = step < interval.removed && berths.get(interval.id);
    const lit = selection?.value === undefined ? interval === subject : interval.value === selection.value;
    if (berth) placeBar(bar, interval, lanes, berth, { lit, rival: rivals.has(interval) });
    else bar.setAttribute('class', 'absent');
  }
  drawHeadings(chart, [...berths.values()].some(({ waiting }) => waiting));

  codeListing.mark('in-the-way', (row) => obstacles.some(({ taker }) => taker === row));
  const numbers = decision.number ? [decision.number] : subject?.mentions ?? [];
  const picked = codeListing.mark('picked', (row) => row === selection?.code);
  const lit = codeListing.mark('lit', (row) => (selection ? selection.lights(row) : numbers.includes(row.number)));
  // A bar that the reader has just clicked stays where it is.
  const isBarInSight = [...byId('lanes').querySelectorAll('.lit rect')].some((part) => isInSight(part, byId('chart')));
  if (isSameStep && (!selection || (selection.value !== undefined && isBarInSight))) return;
  reveal(picked.length > 0 ? picked : lit, byId('chart'));
  const berth = told && berths.get(told.id);
  if (berth) revealLane(told === subject && decision.physical !== NONE ? lanes.xOfRegister(decision.physical) : berth.x);
}

/**
 * Draws the allocation of `place`, as far as its step.
 * @type {(place: Place, go: Go, isSameStep: boolean) => void}
 */
export function showRegisters(place, go, isSameStep) {
  const { allocation } = place.function;
  const isEmpty = allocation.steps.length === 0;
  byId('chart').style.visibility = isEmpty ? 'hidden' : '';
  byId('registers-empty').hidden = !isEmpty;
  byId('registers-note').textContent = isEmpty ? '' : summarize(allocation);
  if (isEmpty) return;
  if (lastChart?.allocation !== allocation) lastChart = startChart(allocation, go);
  showSpiller(lastChart, place.step, go);
  showIntervals(lastChart, place, isSameStep);
}

// The panes of text: the IR, the schedule and the assembly.
import { byId, classes, html, refill, reveal } from './dom.js';
import { acting } from './focus.js';
import { NONE, get } from './model.js';
import { selectRewrite, sharesNode } from './selection.js';

/**
 * One row of a listing. If there is an `action`, a click does it.
 * @type {(margin: string, text: string, flags: Record<string, unknown>, action?: false | (() => void)) => HTMLElement}
 */
export function makeRow(margin, text, flags, action) {
  const attributes = { class: classes({ row: true, active: action, ...flags }), ...(action && acting(action)) };
  return html('div', attributes, html('span', { class: 'margin' }, margin), html('span', { class: 'text' }, text));
}

/**
 * Rows of text, some of which are lit. They are made again only when their lines change.
 * @template T
 */
export class Listing {
  /** @type {T[] | null} */
  lines = null;
  /** @type {HTMLElement[]} */
  rows = [];

  /** @param {string} id */
  constructor(id, scroller = id) {
    this.element = byId(id);
    this.scroller = byId(scroller);
  }

  /**
   * Lists `lines`, or says `absence` if there are none.
   * @type {(lines: T[], makeOne: (line: T) => HTMLElement, absence?: string) => void}
   */
  list(lines, makeOne, absence) {
    if (this.lines === lines) return;
    this.lines = lines;
    this.rows = lines.map(makeOne);
    refill(this.element, lines.length > 0 ? this.rows : html('p', { class: 'empty' }, absence));
    this.scroller.scrollTop = 0;
  }

  /**
   * Gives the class `name` to the rows whose lines meet `test`, and returns those rows.
   * @type {(name: string, test: (line: T) => unknown) => HTMLElement[]}
   */
  mark(name, test) {
    /** @type {T[]} */
    const lines = this.lines ?? [];
    return this.rows.filter((row, index) => row.classList.toggle(name, Boolean(test(lines[index]))));
  }

  /**
   * Lights the rows whose lines meet `test`. Scrolls to the one that was `picked`, or to any that is
   * lit, or to the first of `others`.
   * @type {(test: (line: T) => unknown, picked: T | undefined, others: HTMLElement[]) => void}
   */
  light(test, picked, others) {
    const choices = [this.mark('picked', (line) => line === picked), this.mark('lit', test), others];
    reveal(choices.find((rows) => rows.length > 0) ?? [], this.scroller);
  }
}

/** @type {(line: Line, text: string, action: false | (() => void)) => HTMLElement} */
const makeLineRow = (line, text, action) =>
  makeRow(line.number === NONE ? '' : String(line.number), text, { label: line.isLabel }, action);

/** @type {(row: CodeLine, text: string, go: Go) => HTMLElement} */
export const makeCodeRow = (row, text, go) => makeLineRow(row, text, !row.isLabel && (() => go.toCode(row)));

/**
 * An instruction as dumps print it, less the classes of the registers that it writes.
 * @param {string} text
 */
export const withoutClasses = (text) => text.replace(/(?<=^(?:%[\w:]+, )*%v\d+):\w+/g, '');

/** @param {string} text */
export const withoutTab = (text) => text.replace(/^(\S+)\t/, (_, mnemonic) => `${mnemonic} `.padEnd(7));

/** @type {Listing<IRLine>} */
const irListing = new Listing('ir');
/** @type {Listing<Scheduled>} */
const scheduleListing = new Listing('schedule');
/** @type {Listing<CodeLine>} */
const assemblyListing = new Listing('assembly');

const NOT_REACHED = 'Compilation stopped before this.';

/** @type {(block: Block, scheduled: Scheduled, go: Go) => HTMLElement} */
function makeScheduleRow(block, { node, isGlued, instructions }, go) {
  const text = instructions.map(withoutClasses).join('\n');
  if (node === NONE) return makeRow('', text, {});
  const flags = { glued: isGlued, silent: !text };
  const row = makeRow(`t${node}`, text || get(block.nodes, node).operation, flags, () => go.toNode(node));
  if (isGlued) row.title = 'Glued to the node above: nothing may come between them';
  else if (!text) row.title = 'This node needs no instruction of its own';
  return row;
}

/**
 * Whether the decision at hand made or served `row`.
 * @type {(place: Place, row: CodeLine) => boolean}
 */
function isDecided({ view, step, function: { allocation } }, row) {
  if (view !== 'registers' || allocation.steps.length === 0) return false;
  const { kind, number } = allocation.steps[step];
  return kind === 'assign' ? sharesNode(row, (number && allocation.byNumber.get(number)?.links) || []) : row.decisions.includes(step);
}

/** @type {(place: Place, selection: Choice | null, go: Go) => void} */
function showSchedule({ block }, selection, go) {
  if (!block) return scheduleListing.list([], () => html('p', {}), NOT_REACHED);
  scheduleListing.list(block.schedule, (row) => makeScheduleRow(block, row, go),
    block.firstSize > 0 && block.steps.length === 0 ? 'The block is too large to follow.' : NOT_REACHED);
  scheduleListing.light(({ node }) => selection?.nodes.has(get(block.nodes, node)), undefined, []);
}

/**
 * Lists the function and the block of `place`. On a new block, each listing scrolls to it.
 * @type {(place: Place, go: Go, isSameBlock: boolean) => void}
 */
export function showListings(place, go, isSameBlock) {
  const { function: record, block, view } = place;
  // With nothing selected, the listings follow the rewrite at hand, in a quieter colour.
  const selection = place.selection ?? (view === 'dag' ? selectRewrite(place) : null);
  document.body.classList.toggle('follows-step', view === 'dag' && !place.selection);
  /** @param {HTMLElement[]} rows */
  const startOfBlock = (rows) => (isSameBlock || view !== 'dag' ? [] : rows.slice(0, 1));

  assemblyListing.list(record.assembly, (row) => makeCodeRow(row, withoutTab(row.text), go), NOT_REACHED);
  const ownCode = assemblyListing.mark('here', ({ links }) => view !== 'dag' || links.some((link) => link.block === block?.id));
  assemblyListing.light((row) => (selection ? selection.lights(row) : isDecided(place, row)), selection?.instruction,
    startOfBlock(ownCode));
  if (view !== 'dag') return;

  irListing.list(record.ir, (line) => makeLineRow(line, line.text, line.block !== NONE && (() => go.toIR(line))));
  const ownLines = irListing.mark('here', (line) => line.block === block?.id);
  irListing.light(({ line }) => selection?.lines.has(line), selection?.ir, startOfBlock(ownLines));
  showSchedule(place, selection, go);
}

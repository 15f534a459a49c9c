// The panes of text: the IR, the schedule and the assembly.
import { acting, byId, classes, html, refill, reveal } from './dom.js';
import { lights, selectRewrite } from './lineage.js';
import { NONE } from './model.js';

/** One row of a listing. If there is an `action`, a click does it. */
export function makeRow(margin, text, flags, action) {
  const attributes = { class: classes({ row: true, active: action, ...flags }), ...(action && acting(action)) };
  return html('div', attributes, html('span', { class: 'margin' }, margin), html('span', { class: 'text' }, text));
}

/** Rows of text, some of which are lit. They are made again only when their subject changes. */
export class Listing {
  constructor(id, scroller = id) {
    Object.assign(this, { element: byId(id), scroller: byId(scroller), subject: null, rows: [] });
  }

  /** Lists `lines`, which stand for `subject`, or says `absence` if there are none. */
  list(subject, lines, makeOne, absence) {
    if (this.subject === subject) return;
    Object.assign(this, { subject, lines, rows: lines.map(makeOne) });
    refill(this.element, lines.length > 0 ? this.rows : [html('p', { class: 'empty' }, absence)]);
    this.scroller.scrollTop = 0;
  }

  /** Gives the class `name` to the rows whose lines meet `test`, and returns those rows. */
  mark(name, test) {
    return this.rows.filter((row, index) => row.classList.toggle(name, Boolean(test(this.lines[index]))));
  }

  /** Lights the rows whose lines meet `test`. Scrolls to them or, if there are none, to `other`. */
  light(test, other) {
    const lit = this.mark('lit', test);
    reveal(lit.find((row) => row === document.activeElement) ?? lit[0] ?? other, this.scroller);
  }
}

/** The row for a line of IR or of machine code, which leads to its counterparts. */
export function makeLinkedRow(line, go, text = line.text) {
  const margin = line.number === NONE ? '' : String(line.number);
  const isLinked = line.block !== NONE || line.line !== NONE;
  return makeRow(margin, text, { label: line.isLabel }, isLinked && (() => go.toLink(line)));
}

/** An instruction as dumps print it, less the classes of the registers that it writes. */
export const withoutClasses = (text) => text.replace(/(?<=^(?:%[\w:]+, )*%v\d+):\w+/g, '');

const withoutTab = (text) => text.replace(/^(\S+)\t/, (_, mnemonic) => `${mnemonic} `.padEnd(7));

const ir = new Listing('ir');
const schedule = new Listing('schedule');
const assembly = new Listing('assembly');

const NOT_REACHED = 'Compilation stopped before this.';

function makeScheduleRow(block, { node, isGlued, instructions }, go) {
  const text = instructions.map(withoutClasses).join('\n');
  if (node === NONE) return makeRow('', text, {});
  const flags = { glued: isGlued, silent: !text };
  const row = makeRow(`t${node}`, text || block.nodes.get(node).operation, flags, () => go.toNode(node));
  if (isGlued) row.title = 'Glued to the node above: nothing may come between them';
  else if (!text) row.title = 'This node needs no instruction of its own';
  return row;
}

/** Whether `line` descends from the same node as the instruction that the step at hand decides on. */
function isDecided({ view, step, function: { allocation } }, line) {
  const number = view === 'registers' && line.node !== NONE && allocation.steps[step]?.number;
  const decided = number && allocation.byNumber.get(number);
  return decided && decided.block === line.block && decided.node === line.node;
}

/** Lists the function and the block of `place`. On a new block, each listing scrolls to it. */
export function showListings(place, go, isSameBlock) {
  const { function: record, block, view } = place;
  // With nothing selected, the listings follow the rewrite at hand, in a quieter colour.
  const selection = place.selection ?? (view === 'dag' ? selectRewrite(block, place.step) : null);
  document.body.classList.toggle('follows-step', view === 'dag' && !place.selection);
  const startOfBlock = (listing) =>
    (isSameBlock ? null : listing.rows[listing.lines.findIndex((line) => line.block === block?.id)]);
  const isElsewhere = (line) => view === 'dag' && line.block !== block?.id;

  assembly.list(record, record.assembly, (line) => makeLinkedRow(line, go, withoutTab(line.text)), NOT_REACHED);
  assembly.mark('elsewhere', isElsewhere);
  assembly.light((line) => (selection?.nodes ? lights(selection, line) : isDecided(place, line)), startOfBlock(assembly));
  if (view !== 'dag') return;

  ir.list(record, record.ir, (line) => makeLinkedRow(line, go));
  ir.mark('elsewhere', isElsewhere);
  ir.light((line) => selection?.lines?.has(line.line), startOfBlock(ir));

  schedule.list(block ?? record, block?.schedule ?? [], (row) => makeScheduleRow(block, row, go),
    block?.firstSize > 0 && block.steps.length === 0 ? 'The block is too large to follow.' : NOT_REACHED);
  schedule.light((row) => selection?.block === block.id && selection.nodes.has(row.node));
}

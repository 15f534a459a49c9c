// The pane that tells the story of whatever is selected, with links to the steps in it.
import { writeAddress } from './address.js';
import { SPILLER_MARKS, explainDecision, figureOf, nameDecision, nameTaker, registersOf, titleOf } from './decisions.js';
import { byId, html, refill } from './dom.js';
import { acting } from './focus.js';
import { withoutClasses, withoutTab } from './listings.js';
import { blockWithId, get, operandsAt } from './model.js';
import { isFree, surveyAt } from './reasons.js';
import { nodeOfLink, selectCode, selectLine, selectNode, selectValue } from './selection.js';
import { countOf, tellRewrite } from './wording.js';

/** @typedef {[string, ...Content[]]} Telling A title, and what stands under it. */

/** @param {string} text */
const code = (text) => html('code', {}, text);
/** @param {Content} text */
const aside = (text) => html('p', { class: 'aside' }, text);
/** @param {string[]} names */
const keys = (...names) => names.map((name) => [html('kbd', {}, name), ' ']);
/** @param {Content[]} items */
const stacked = (items) => items.length > 0 && items.map((item) => html('div', {}, item));
/** @type {(place: Place, text: Content) => HTMLElement} */
const linkTo = (place, text) => html('a', { href: writeAddress(place) }, text);

/**
 * A list of terms, each with its description. Pairs with no description are left out.
 * @param {Content[][]} pairs
 */
const facts = (...pairs) =>
  html('dl', {}, pairs.map(([term, description]) => description && [html('dt', {}, term), html('dd', {}, description)]));

/** @type {(place: Place, block: Block, step: number) => Content} */
function linkToRewrite(place, block, step) {
  const { pass, name } = tellRewrite(block.steps[step]);
  const link = linkTo({ ...place, view: 'dag', block, step }, step === 0 ? 'the DAG builder' : name);
  return step === 0 ? link : [link, ` (${pass}, step ${step})`];
}

/** @type {(place: Place, step: number) => Content} */
const linkToDecision = (place, step) =>
  linkTo({ ...place, view: 'registers', step }, nameDecision(place.function.allocation, step).name);

/**
 * Links to the lines of IR that are lit.
 * @type {(place: Place) => Content}
 */
function linksToLines(place) {
  const { function: record, selection, view, step } = place;
  return stacked([...selection?.lines ?? []].sort((one, other) => one - other).map((index) => {
    const line = record.ir[index];
    const block = blockWithId(record, line.block) ?? place.block;
    const there = { block, step: view === 'dag' && block === place.block ? step : 0, selection: selectLine(record, line) };
    return linkTo({ ...place, ...there, view: 'dag' }, code(line.text));
  }));
}

/** @type {Record<string, string>} */
const TYPE_LESSONS = {
  chain: 'Its chain carries no data. A node that takes the chain has its side effect after this one.',
  glue: 'Its glue ties it to one user: nothing is scheduled between the two.',
};

/**
 * `node` as dumps print it once `step` is over.
 * @type {(node: DAGNode, step: number) => string}
 */
const spell = (node, step) =>
  `t${node.id}: ${node.types.join(', ')} = ${node.operation} ${operandsAt(node, step).map(({ text }) => text).join(', ')}`;

/** @type {(block: Block, step: number, go: Go) => Telling} */
function tellFiring(block, step, go) {
  /** @type {(change: 'made' | 'removed', sign: string) => Content} */
  const list = (change, sign) => [...block.nodes.values()].filter((node) => node[change] === step).map((node) =>
    html('div', { class: `change ${change}`, ...acting(() => go.toNode(node.id)) }, code(sign), code(spell(node, step))));
  return ['What this step does', html('div', {}, list('removed', '−'), list('made', '+')),
    aside('Click a node, a line of IR or an instruction to light up its counterparts.')];
}

/** @type {(place: Place, block: Block, node: DAGNode) => Telling} */
function tellNode(place, block, node) {
  const step = place.view === 'dag' ? place.step : Infinity;
  const rewired = node.operands.findLast(({ made }) => made > node.made && made <= step);
  const absence = (step < node.made && 'It does not exist yet at this step.') || (step > node.removed && 'It is gone by this step.');
  return [`Node t${node.id}`, code(spell(node, step)), place.view === 'dag' && absence && aside(absence),
    facts(
      ['For the IR', linksToLines(place)],
      ['Made by', linkToRewrite(place, block, node.made)],
      ['Rewired by', rewired && linkToRewrite(place, block, rewired.made)],
      ['Removed by', block.steps[node.removed] && linkToRewrite(place, block, node.removed)]),
    node.types.map((type) => TYPE_LESSONS[type] && aside(TYPE_LESSONS[type]))];
}

/** @type {(place: Place, ir: IRLine) => Telling} */
function tellLine({ function: record, selection }, ir) {
  const own = [...selection?.nodes ?? []].filter((node) => node.line === ir.line && node.made === 0);
  const { text, number } = record.ir[ir.line];
  const built = own.length > 0 ? code(own.map((node) => `t${node.id} ${node.operation}`).join(', ')) : 'no node of its own';
  const count = record.assembly.filter((row) => !row.isLabel && selection?.lights(row)).length;
  return [number > 0 ? `Line ${number} of the IR` : 'An IR instruction', code(text),
    facts(['Built as', built], ['Became', record.assembly.length > 0 && (count > 0 ? countOf(count, 'instruction') : 'no instruction')]),
    aside(ir.line === 0 ? 'This line answers for the arguments and the frame.' : 'Whatever it has become stays lit as you step.')];
}

/** @type {(place: Place, row: CodeLine) => Telling} */
function tellInstruction(place, row) {
  const { function: record } = place;
  const nodes = row.links.flatMap((link) => {
    const [block, node] = [blockWithId(record, link.block), nodeOfLink(record, link)];
    if (!block || !node) return [];
    const there = { block, step: block.steps.length - 1, selection: selectNode(record, block, node.id) };
    const toNode = linkTo({ ...place, ...there, view: 'dag' }, `t${node.id} ${node.operation}`);
    return [[toNode, ', by ', linkToRewrite(place, block, node.made)]];
  });
  const isSpillCode = row.links.length === 0;
  return [isSpillCode ? 'Spill code' : 'An instruction', code(withoutClasses(withoutTab(row.text))),
    facts(
      ['The spiller', stacked(row.decisions.map((step) => linkToDecision(place, step)))],
      [isSpillCode ? 'For the value of' : 'For the IR', linksToLines(place)],
      [nodes.length > 1 ? 'From the nodes' : 'From the node', stacked(nodes)],
      ['Added by', !isSpillCode && row.madeBy && ['the pass ', code(row.madeBy)]]),
    row.links.length > 1 && aside(`It does the work of ${row.links.length} instructions that were selected apart.`)];
}

/**
 * A table of what stood in each register when the scan took `step`. Registers with the same story
 * share a row.
 * @type {(place: Place, step: number) => Content}
 */
function tellObstacles(place, step) {
  const { function: record } = place;
  const { allocation } = record;
  const { interval, obstacles } = surveyAt(allocation, step);
  if (obstacles.length === 0) return null;
  const rows = [...Map.groupBy(obstacles, (each) => (isFree(each) ? 'free' : each.taker ?? each)).values()].map((group) => {
    const [{ taker, holders, weight }] = group;
    const who = taker ? linkTo({ ...place, selection: selectCode(record, taker) }, nameTaker(taker)) :
      stacked(holders.map((holder) => linkTo({ ...place, selection: selectValue(record, holder.value) }, titleOf(allocation, holder))));
    return [registersOf(allocation, group), who || 'free', holders.length > 0 && figureOf(weight)];
  });
  return [html('p', {}, `In the way of ${titleOf(allocation, interval)}, which weighs ${figureOf(interval.weight)}:`),
    html('table', {}, html('tr', {}, ['Register', 'Taken by', 'Weight'].map((name) => html('th', {}, name))),
      rows.map((cells) => html('tr', {}, cells.map((cell) => html('td', {}, cell))))),
    aside('A weight is a spill cost, divided by a power of the interval’s length. Only a heavier interval evicts.')];
}

/** @type {(place: Place, id: number) => Telling} */
function tellValue(place, id) {
  const { allocation } = place.function;
  const interval = get(allocation.intervals, id);
  const { registerClass, cost, weight, joined, names } = interval;
  const steps = allocation.steps.flatMap(({ value }, step) => (allocation.intervals.get(value)?.value === id ? [step] : []));
  const spill = steps.find((step) => allocation.steps[step].kind === 'spill');
  return [`Value ${titleOf(allocation, interval)}`,
    spill !== undefined && html('p', {}, explainDecision(allocation, spill)),
    facts(
      ['Holds', names.length > 1 && code(names.join(', '))],
      ['Written for', linksToLines(place)],
      ['Class', code(registerClass)],
      ['Spill cost', `${figureOf(cost)} loads and stores`],
      ['Weight', figureOf(weight)],
      ['Joined with', joined.length > 0 && code(joined.map((other) => `%v${other}`).join(', '))],
      ['Decisions', stacked(steps.map((step) => linkToDecision(place, step)))]),
    spill !== undefined && tellObstacles(place, spill)];
}

/** @type {(place: Place) => Telling} */
function tellHelp({ view }) {
  const moving = [[keys('←', '→'), 'step back and forth'], [keys('Tab', '↑', '↓'), 'move to a pane, and within it']];
  if (view === 'registers') {
    const marks = Object.entries(SPILLER_MARKS).map(([kind, mark]) => html('span', {}, html('b', {}, mark), kind.replace('-', ' ')));
    return ['How to explore', html('p', {}, 'Click a bar for the story of its value, or an instruction to find it in the assembly.'),
      facts(...moving, [keys('Home', 'End'), 'first and last step']),
      aside('A stand-in holds a spilled value for one instruction.'), html('p', { class: 'aside marks' }, marks)];
  }
  return ['How to explore',
    html('p', {}, 'Click a node, a line of IR or an instruction to light up its counterparts. Point at a node to trace its edges.'),
    facts(...moving, [keys('[', ']'), 'previous and next block'], [keys('+', '−', 'F'), 'zoom and fit; or drag, scroll and pinch'],
      [keys('Esc'), 'select nothing']),
    aside('The address bar always links to what you see.')];
}

/** @type {(place: Place, go: Go) => Telling} */
function tellPlace(place, go) {
  const { view, block, step, selection } = place;
  const row = selection?.instruction ?? selection?.code;
  if (row) return tellInstruction(place, row);
  if (selection?.ir) return tellLine(place, selection.ir);
  if (selection?.value !== undefined) return tellValue(place, selection.value);
  if (selection?.node !== undefined && block) return tellNode(place, block, get(block.nodes, selection.node));
  if (view === 'dag') return block?.steps[step]?.rule ? tellFiring(block, step, go) : tellHelp(place);
  const obstacles = place.function.allocation.steps[step]?.kind && tellObstacles(place, step);
  return obstacles ? ['Why', obstacles] : tellHelp(place);
}

/**
 * Fills the pane for `place`.
 * @type {(place: Place, go: Go) => void}
 */
export function showDetails(place, go) {
  const [title, ...children] = tellPlace(place, go);
  const hadFocus = byId('details').contains(document.activeElement);
  byId('details-title').textContent = title;
  byId('deselect').hidden = !place.selection;
  refill(byId('details'), children);
  byId('details').scrollTop = 0;
  if (hadFocus) byId('details').focus({ preventScroll: true });
}

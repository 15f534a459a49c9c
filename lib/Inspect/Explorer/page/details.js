// The pane that tells the story of whatever is selected, with links to the steps in it.
import { writeAddress } from './address.js';
import { acting, byId, html, refill } from './dom.js';
import { operandsAt } from './model.js';
import { tellDecision, tellRewrite } from './wording.js';

const code = (text) => html('code', {}, text);
const aside = (...text) => html('p', { class: 'aside' }, ...text);
const key = (name) => html('kbd', {}, name);

/** A list of terms, each with its description. Pairs with no description are left out. */
function facts(...pairs) {
  const known = pairs.filter(([, description]) => description);
  return html('dl', {}, known.flatMap(([term, description]) => [html('dt', {}, term), html('dd', {}, description)]));
}

function linkToRewrite(place, step) {
  const { pass, name } = tellRewrite(place.block.steps[step]);
  const link = html('a', { href: writeAddress({ ...place, view: 'dag', step }) }, step === 0 ? 'the DAG builder' : name);
  return step === 0 ? [link] : [link, ` (${pass}, step ${step})`];
}

const TYPE_LESSONS = {
  chain: 'Its chain carries no data. A node that takes the chain has its side effect after this one.',
  glue: 'Its glue ties it to one user: nothing is scheduled between the two.',
};

/** `node` as dumps print it once `step` is over. */
function spell(node, step) {
  const operands = operandsAt(node, step).map(({ text }) => text);
  return `t${node.id}: ${node.types.join(', ')} = ${node.operation} ${operands.join(', ')}`;
}

function tellFiring({ block, step }, go) {
  const list = (change, sign) => [...block.nodes.values()].filter((node) => node[change] === step).map((node) =>
    html('div', { class: `change ${change}`, ...acting(() => go.toNode(node.id)) }, code(sign), code(spell(node, step))));
  return ['What this step does', html('div', {}, list('removed', '−'), list('made', '+')),
    aside('Click a node, a line of IR or an instruction to light up its counterparts.')];
}

function tellNode(place, node) {
  const { function: record, block, step } = place;
  const rewired = node.operands.findLast(({ made }) => made > node.made && made <= step);
  const source = record.ir[node.line];
  return [`Node t${node.id}`,
    code(spell(node, place.view === 'dag' ? step : Infinity)),
    facts(
      ['For the IR', source && code(source.text)],
      ['Made by', linkToRewrite(place, node.made)],
      ['Rewired by', rewired && linkToRewrite(place, rewired.made)],
      ['Removed by', block.steps[node.removed] && linkToRewrite(place, node.removed)]),
    ...node.types.map((type) => TYPE_LESSONS[type] && aside(TYPE_LESSONS[type]))];
}

function tellLine(place, line) {
  const own = [...(place.block?.nodes.values() ?? [])].filter((node) => node.line === line && node.made === 0);
  const { text, number } = place.function.ir[line];
  const built = own.length > 0 ? code(own.map((node) => `t${node.id} ${node.operation}`).join(', ')) : 'no node of its own';
  return [number > 0 ? `Line ${number} of the IR` : 'An IR instruction', code(text),
    facts(['Built as', built]), aside('Whatever it has become stays lit as you step.')];
}

function tellValue(place, id) {
  const { allocation } = place.function;
  const { registerClass, cost, joined } = allocation.intervals.get(id);
  const links = allocation.steps.flatMap(({ value }, step) => (allocation.intervals.get(value)?.value === id ?
    [html('div', {}, html('a', { href: writeAddress({ ...place, step }) }, tellDecision(allocation, step).name))] : []));
  return [`Value %v${id}`, facts(
    ['Class', code(registerClass)],
    ['Spill cost', `${Number(cost.toPrecision(3))} loads and stores`],
    ['Joined with', joined.length > 0 && code(joined.map((other) => `%v${other}`).join(', '))],
    ['Decisions', links.length > 0 && links])];
}

const MARK_WORDS = { L: 'load', S: 'store', R: 'reuse', C: 'copy', U: 'undo', F: 'fold', M: 'remake', D: 'drop' };

function tellHelp({ view }) {
  const stepping = [[key('←'), ' ', key('→')], 'step back and forth'];
  if (view === 'registers') {
    return ['How to explore', html('p', {}, 'Click a bar for the story of its value, or an instruction to find it in the assembly.'),
      facts(stepping, [[key('Home'), ' ', key('End')], 'first and last step']),
      aside('A stand-in holds a spilled value for one instruction.'),
      html('p', { class: 'aside marks' }, Object.entries(MARK_WORDS).map(([mark, word]) => html('span', {}, html('b', {}, mark), word)))];
  }
  return ['How to explore',
    html('p', {}, 'Click a node, a line of IR or an instruction to light up its counterparts. Point at a node to trace its edges.'),
    facts(stepping, [[key('['), ' ', key(']')], 'previous and next block'],
      [[key('+'), ' ', key('−'), ' ', key('F')], 'zoom and fit; or drag and scroll'], [key('Esc'), 'select nothing']),
    aside('The address bar always links to the step that you see.')];
}

function tellSelection(place, go) {
  const { node, line, value } = place.selection ?? {};
  if (value !== undefined) return tellValue(place, value);
  if (node !== undefined) return tellNode(place, place.block.nodes.get(node));
  if (line !== undefined) return tellLine(place, line);
  return place.view === 'dag' && place.block?.steps[place.step]?.rule ? tellFiring(place, go) : tellHelp(place);
}

/** Fills the pane for `place`. */
export function showDetails(place, go) {
  const [title, ...children] = tellSelection(place, go);
  byId('details-title').textContent = title;
  refill(byId('details'), children);
}

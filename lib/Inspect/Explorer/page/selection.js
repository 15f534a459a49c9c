// Finds the counterparts of whatever is picked. A line of IR lights exactly the instructions that
// light it, because both ask causeOf().
import { withForebears, withHeirs } from './lineage.js';
import { NONE, blockWithId, get } from './model.js';

/** @typedef {{ lines: Set<number>, nodes: Set<DAGNode> }} Cause */
/** @type {WeakMap<CodeLine, Cause>} */
const causes = new WeakMap();

/** @type {(record: FunctionRecord, link: Link) => DAGNode | undefined} */
export const nodeOfLink = (record, link) => blockWithId(record, link.block)?.nodes.get(link.node);

/** @type {(record: FunctionRecord, links: Link[]) => Cause} */
function causeOfLinks(record, links) {
  const nodes = links.flatMap((link) => {
    const [block, node] = [blockWithId(record, link.block), nodeOfLink(record, link)];
    return block && node ? withForebears(block, [node]) : [];
  });
  return { lines: new Set([...links, ...nodes].map(({ line }) => line)), nodes: new Set(nodes) };
}

/** @type {(allocation: Allocation, numbers: number[]) => Link[]} */
const linksAt = (allocation, numbers) => numbers.flatMap((number) => allocation.byNumber.get(number)?.links ?? []);

/**
 * The values that the spiller's decisions about `row` concern.
 * @type {(allocation: Allocation, row: CodeLine) => number[]}
 */
const valuesOfRow = (allocation, row) => row.decisions.map((step) => allocation.steps[step].value);

/**
 * The lines and nodes that `row` exists for. Spill code exists for whatever wrote its value.
 * @type {(record: FunctionRecord, row: CodeLine) => Cause}
 */
export function causeOf(record, row) {
  let cause = causes.get(row);
  if (!cause) {
    const { allocation } = record;
    const writes = () => valuesOfRow(allocation, row).flatMap((value) => get(allocation.intervals, value).writes);
    cause = causeOfLinks(record, row.links.length > 0 ? row.links : linksAt(allocation, writes()));
    causes.set(row, cause);
  }
  return cause;
}

/**
 * Whether `row` was emitted for the same node as one of `links`.
 * @type {(row: CodeLine, links: Link[]) => boolean}
 */
export const sharesNode = (row, links) =>
  row.links.some(({ block, node }) => node !== NONE && links.some((link) => link.block === block && link.node === node));

/** @type {(record: FunctionRecord, block: Block, id: number) => Choice} */
export function selectNode(record, block, id) {
  const node = get(block.nodes, id);
  const forebears = withForebears(block, [node]);
  return {
    node: id,
    lines: new Set(forebears.map(({ line }) => line)),
    nodes: new Set([...forebears, ...withHeirs(block, [node])]),
    lights: (row) => causeOf(record, row).nodes.has(node),
  };
}

/**
 * What the rewrite at hand works on, if there is one.
 * @type {(place: Place) => Choice | null}
 */
export function selectRewrite({ function: record, block, step }) {
  const id = block?.steps[step]?.replaced?.[0].find((each) => each !== NONE);
  return block && id !== undefined ? selectNode(record, block, id) : null;
}

/**
 * A phi has nodes in the blocks that lead to it, so every block is searched.
 * @type {(record: FunctionRecord, ir: IRLine) => Choice}
 */
export function selectLine(record, ir) {
  const nodes = record.blocks.flatMap((block) =>
    withHeirs(block, [...block.nodes.values()].filter(({ line }) => line === ir.line)));
  return { ir, lines: new Set([ir.line]), nodes: new Set(nodes), lights: (row) => causeOf(record, row).lines.has(ir.line) };
}

/**
 * The selection for a row of the assembly, or of the code before allocation.
 * @type {(record: FunctionRecord, picked: CodeLine) => Choice}
 */
export function selectCode(record, picked) {
  const { steps, code } = record.allocation;
  /** @type {(spillCode: CodeLine, row: CodeLine) => boolean} */
  const serves = (spillCode, row) => spillCode.decisions.some((step) => steps[step].number === row.number);
  return {
    [code[picked.index] === picked ? 'code' : 'instruction']: picked,
    ...causeOf(record, picked),
    lights: (row) => row === picked || sharesNode(row, picked.links) || serves(picked, row) || serves(row, picked),
  };
}

/** @type {(record: FunctionRecord, value: number) => Choice} */
export function selectValue(record, value) {
  const { allocation } = record;
  const { writes, mentions } = get(allocation.intervals, value);
  const users = linksAt(allocation, mentions);
  return {
    value,
    ...causeOfLinks(record, linksAt(allocation, writes)),
    lights: (row) => (row.number === NONE ?
      sharesNode(row, users) || valuesOfRow(allocation, row).includes(value) : mentions.includes(row.number)),
  };
}

// Reads the records that the compiler wrote into the page. Exploration.h describes each field.
import { byId } from './dom.js';

/** An index or an id that refers to nothing. */
export const NONE = -1;

/** @param {string} id */
const readData = (id) => JSON.parse(byId(id).textContent ?? '');

/** @type {Summary} */
export const exploration = readData('module-data');

/**
 * The entry of `map` that another record names, and that therefore exists.
 * @type {<T>(map: Map<number, T>, id: number) => T}
 */
export const get = (map, id) => /** @type {any} */ (map.get(id));

/** @type {(fields: any[], index: number) => IRLine} */
const readIRLine = ([text, line, block, number, isLabel], index) => ({ index, text, line, block, number, isLabel });

/** @type {(fields: number[]) => Link} */
const readLink = ([line, block, node]) => ({ line, block, node });

/** @type {(fields: any[], index: number) => CodeLine} */
const readCodeLine = ([text, links, madeBy, decisions, number, isLabel, isCall], index) =>
  ({ index, text, links: links.map(readLink), madeBy, decisions, number, isLabel, isCall });

/** @type {(entry: [number, any[]]) => [number, DAGNode]} */
const readNode = ([id, [operation, kind, types, operandCount, line, width, made, removed]]) =>
  [id, { id, operation, kind, types, operandCount, line, width, made, removed, operands: [] }];

/** @type {(fields: any[]) => Operand} */
const readOperand = ([user, index, source, result, text, made, removed]) =>
  ({ user, index, source, result, text, made, removed });

/** @type {(fields: any) => Block} */
function readBlock(fields) {
  /** @type {Block} */
  const block = { ...fields, nodes: new Map(fields.nodes.map(readNode)), operands: fields.operands.map(readOperand) };
  for (const operand of block.operands) get(block.nodes, operand.user).operands.push(operand);
  return block;
}

/** @type {(entry: [number, any]) => [number, Interval]} */
const readInterval = ([id, fields]) =>
  [id, { id, ...fields, ...fields.life, weight: fields.role === 'stand-in' ? Infinity : fields.weight }];

/** @type {Decision} */
const NO_DECISION = { pass: '', kind: '', value: NONE, other: NONE, physical: NONE, number: 0 };

/**
 * Steps 1 to N are the decisions. A step before them and one after show the start and the end.
 * @type {(fields: any) => Allocation}
 */
function readAllocation(fields) {
  /** @type {Map<number, Interval>} */
  const intervals = new Map(fields.intervals.map(readInterval));
  for (const decision of fields.decisions) {
    const { role, mentions } = get(intervals, decision.value);
    if (role === 'stand-in') decision.number ||= mentions[0];
  }
  /** @type {CodeLine[]} */
  const code = fields.code.map(readCodeLine);
  return {
    ...fields,
    code,
    byNumber: new Map(code.map((line) => [line.number, line])),
    intervals,
    steps: code.length > 0 ? [NO_DECISION, ...fields.decisions, NO_DECISION] : [],
    physicals: new Map(fields.physicals),
  };
}

/** @type {(index: number) => FunctionRecord} */
function parseFunction(index) {
  const record = readData(`function-data-${index}`);
  /** @type {Block[]} */
  const blocks = record.blocks.map(readBlock);
  return {
    index,
    name: record.name,
    ir: record.ir.map(readIRLine),
    blocks: blocks.sort((left, right) => left.id - right.id),
    allocation: readAllocation(record.allocation),
    assembly: record.assembly.map(readCodeLine),
  };
}

/** @type {FunctionRecord[]} */
const parsedFunctions = [];

/**
 * The story of function number `index`, with its blocks in the order of the IR.
 * @param {number} index
 */
export function readFunction(index) {
  parsedFunctions[index] ??= parseFunction(index);
  return parsedFunctions[index];
}

/**
 * The block that has `id`, unless the filter kept it out.
 * @type {(record: FunctionRecord, id: number | undefined) => Block | undefined}
 */
export const blockWithId = (record, id) => record.blocks.find((block) => block.id === id);

/**
 * The steps of the view that `place` is in.
 * @param {Place} place
 */
export const stepsOf = (place) =>
  (place.view === 'registers' ? place.function.allocation.steps : place.block?.steps ?? []);

/** @type {(item: Lifetime, step: number) => boolean} */
export const existsAt = (item, step) => item.made <= step && step <= item.removed;

/**
 * What each operand of `node` reads once `step` is over, or read last if the node is gone.
 * @type {(node: DAGNode, step: number) => Operand[]}
 */
export function operandsAt(node, step) {
  const operands = [];
  for (const operand of node.operands) {
    if (operand.made <= Math.max(step, node.made)) operands[operand.index] = operand;
  }
  return operands;
}

/** @param {string} type */
export const kindOfType = (type) => (type === 'chain' || type === 'glue' ? type : 'value');

/**
 * Whether compilation stopped at `step`.
 * @param {Rewrite} step
 */
export const isFailure = (step) => 'culprit' in step;

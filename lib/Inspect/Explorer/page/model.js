// Reads the records that the compiler wrote into the page. Exploration.h describes each field.
import { byId } from './dom.js';

/** An index or an id that refers to nothing. */
export const NONE = -1;

export const exploration = JSON.parse(byId('module-data').textContent);

function readLine([text, line, block, node, number, isLabel]) {
  return { text, line, block, node, number, isLabel };
}

function readNode([id, [operation, kind, types, operandCount, line, made, removed]]) {
  return { id, operation, kind, types, operandCount, line, made, removed, operands: [] };
}

function readOperand([user, index, source, result, text, made, removed]) {
  return { user, index, source, result, text, made, removed };
}

function readBlock(block) {
  const nodes = new Map(block.nodes.map((entry) => [entry[0], readNode(entry)]));
  const operands = block.operands.map(readOperand);
  for (const operand of operands) nodes.get(operand.user).operands.push(operand);
  return { ...block, nodes, operands };
}

/** Steps 1 to N are the decisions. A step before them and one after show the start and the end. */
function readAllocation({ code, intervals, decisions, names, fixed }) {
  const byIndex = new Map(intervals.map(([id, interval]) => [id, { id, ...interval, ...interval.life }]));
  for (const decision of decisions) {
    const { role, mentions } = byIndex.get(decision.value);
    if (role === 'stand-in') decision.number ||= mentions[0];
  }
  const lines = code.map(readLine);
  return {
    code: lines,
    byNumber: new Map(lines.map((line) => [line.number, line])),
    intervals: byIndex,
    steps: code.length > 0 ? [{}, ...decisions, {}] : [],
    names: new Map(names),
    fixed,
  };
}

function parseFunction(index) {
  const record = JSON.parse(byId(`function-data-${index}`).textContent);
  return {
    ...record,
    index,
    ir: record.ir.map(readLine),
    blocks: record.blocks.map(readBlock).sort((left, right) => left.id - right.id),
    allocation: readAllocation(record.allocation),
    assembly: record.assembly.map(readLine),
  };
}

const parsedFunctions = [];

/** The story of function number `index`, with its blocks in the order of the IR. */
export function readFunction(index) {
  parsedFunctions[index] ??= parseFunction(index);
  return parsedFunctions[index];
}

/** Whether `step` shows a node, an operand or an interval. */
export const existsAt = (item, step) => item.made <= step && step <= item.removed;

/** What each operand of `node` reads once `step` is over, or read last if the node is gone. */
export function operandsAt(node, step) {
  const operands = [];
  for (const operand of node.operands) {
    if (operand.made <= Math.max(step, node.made)) operands[operand.index] = operand;
  }
  return operands;
}

/** 'chain', 'glue' or 'value', for the name of a type. */
export const kindOfType = (type) => (type === 'chain' || type === 'glue' ? type : 'value');

/** Whether compilation stopped at `step`. */
export const isFailure = (step) => 'culprit' in step;

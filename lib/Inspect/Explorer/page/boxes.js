// Draws one node: a box of three rows, which hold its operands, its operation and the types of its results.
import { classes, refill, svg } from './dom.js';
import { NONE, kindOfType, operandsAt } from './model.js';

// Layout.cpp measures with the same sizes.
const TITLE_HEIGHT = 22;
const CELL_HEIGHT = 15;
const LONGEST_TITLE = 36;
const MOST_NAMED_OPERANDS = 8;

/** @param {DAGNode} node */
const titleTop = (node) => (node.operandCount > 0 ? CELL_HEIGHT : 0);

/** @param {DAGNode} node */
export const heightOf = (node) => titleTop(node) + TITLE_HEIGHT + CELL_HEIGHT;

/**
 * A row of equal cells, each a pair of a text and a class. `line` parts it from the title.
 * @type {(cells: string[][], width: number, top: number, line: number) => Content}
 */
function drawCells(cells, width, top, line) {
  if (cells.length === 0) return [];
  const each = width / cells.length;
  const walls = cells.slice(1).map((_, index) => `M${(index + 1) * each} ${top}v${CELL_HEIGHT}`);
  return [
    svg('path', { class: 'dividers', d: `M0 ${line}h${width}${walls.join('')}` }),
    ...cells.map(([text, kind], index) =>
      svg('text', { class: `cell ${kind}`, x: (index + 0.5) * each, y: top + CELL_HEIGHT / 2 }, text)),
  ];
}

/** @param {DAGNode} node */
function drawTitle(node) {
  const id = `t${node.id} `;
  const room = LONGEST_TITLE - id.length;
  const { operation, width } = node;
  return svg('text', { class: 'title', x: width / 2, y: titleTop(node) + TITLE_HEIGHT / 2 },
    svg('tspan', { class: 'id' }, id), operation.length > room ? `${operation.slice(0, room - 1)}…` : operation);
}

/** @type {(element: Element, node: DAGNode, place: Place) => void} */
export function drawNode(element, node, { block, step, selection }) {
  const marks = {
    made: step > 0 && node.made === step,
    removed: node.removed === step,
    culprit: block?.steps[step].culprit === node.id,
  };
  const sign = (marks.culprit && '!') || (marks.made && '+') || (marks.removed && '−');
  const [width, height] = [node.width, heightOf(node)];
  const isCrowded = node.operandCount > MOST_NAMED_OPERANDS;
  const operands = operandsAt(node, step).map((operand) => [isCrowded ? '' : operand.text, classes({
    constant: operand.source === NONE,
    rewired: operand.made === step && node.made < step,
  })]);
  const results = node.types.map((type) => [type, kindOfType(type)]);
  element.setAttribute('class', classes({ node: true, [node.kind]: true, lit: selection?.nodes.has(node), ...marks }));
  refill(element, [
    svg('rect', { class: 'halo', x: -5, y: -5, width: width + 10, height: height + 10, rx: 9 }),
    svg('rect', { class: 'box', width, height, rx: 5 }),
    drawCells(operands, width, 0, CELL_HEIGHT),
    drawTitle(node),
    drawCells(results, width, height - CELL_HEIGHT, height - CELL_HEIGHT),
    sign && svg('g', { class: 'badge' }, svg('circle', { r: 8 }), svg('text', {}, sign)),
  ]);
}

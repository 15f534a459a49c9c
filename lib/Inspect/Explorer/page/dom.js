// Makes and finds elements. A string given to these functions always becomes text, never markup.

/**
 * The element of body.html that has `id`.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(element: Element, content: Content) => void} */
function append(element, content) {
  if (Array.isArray(content)) content.forEach((each) => append(element, each));
  else if (content) element.append(content);
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Content) => E} */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

/**
 * An HTML element. An attribute whose value is a function listens for the event of that name.
 * @type {(tag: string, attributes: Attributes, ...children: Content[]) => HTMLElement}
 */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * The same for SVG.
 * @type {(tag: string, attributes: Attributes, ...children: Content[]) => SVGElement}
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Puts `children` in place of what `element` holds.
 * @type {(element: Element, children: Content) => void}
 */
export function refill(element, children) {
  element.replaceChildren();
  append(element, children);
}

/**
 * The names in `flags` whose values are true, as a class attribute.
 * @param {Record<string, unknown>} flags
 */
export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(' ');

/** How much of each end of a scrolling pane may lie under a heading. */
const HIDDEN_EDGE = 24;

/** @type {(element: Element, scroller: Element) => boolean} */
export function isInSight(element, scroller) {
  const frame = scroller.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > frame.top + HIDDEN_EDGE + 8 && top < frame.bottom - HIDDEN_EDGE;
}

/**
 * Unless one of `rows` is in sight, scrolls until the first is a third of the way down.
 * @type {(rows: Element[], scroller: Element) => void}
 */
export function reveal(rows, scroller) {
  if (rows.length === 0 || rows.some((row) => row === document.activeElement || isInSight(row, scroller))) return;
  const frame = scroller.getBoundingClientRect();
  scroller.scrollTop += rows[0].getBoundingClientRect().top - frame.top - frame.height / 3;
}

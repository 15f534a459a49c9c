// Finds and makes elements. A string given to these functions becomes text, never markup.

/**
 * The first element in `root` that has `tag` and matches `selector`.
 * @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, selector?: string, root?: ParentNode) => HTMLElementTagNameMap[Tag]}
 */
export const find = (tag, selector = '', root = document) => /** @type {any} */ (root.querySelector(tag + selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

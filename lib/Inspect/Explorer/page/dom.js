// Makes elements. A string given to these functions always becomes text, never markup.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/** An HTML element. An attribute whose value is a function listens for the event of that name. */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Puts the array `children` in place of what `element` holds. */
export function refill(element, children) {
  element.replaceChildren();
  fill(element, {}, children);
}

/** The names in `flags` whose values are true, as a class attribute. */
export function classes(flags) {
  return Object.keys(flags).filter((name) => flags[name]).join(' ');
}

/** The attributes that make any element a button, for the mouse and for the keyboard. */
export function acting(action) {
  return {
    role: 'button',
    tabindex: 0,
    click: action,
    keydown: (event) => {
      if (event.key === 'Enter') action();
    },
  };
}

/** Scrolls the parent of `row`, if `row` is out of sight, until it is a third of the way down. */
export function reveal(row, scroller = row?.parentElement) {
  if (!row) return;
  const frame = scroller.getBoundingClientRect();
  const { top, bottom } = row.getBoundingClientRect();
  if (top < frame.top + 24 || bottom > frame.bottom - 24) {
    scroller.scrollTop += top - frame.top - frame.height / 3;
  }
}

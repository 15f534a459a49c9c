// The keyboard within a pane. A pane is one Tab stop, and the up and down arrows move inside it.

const PAGE_OF_ROWS = 10;
/** @type {Record<string, number>} */
const STRIDES = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_OF_ROWS, PageDown: PAGE_OF_ROWS };

/**
 * The attributes that make any element a button, for the mouse and for the keyboard.
 * @param {() => void} action
 * @returns {Attributes}
 */
export function acting(action) {
  return {
    role: 'button',
    tabindex: -1,
    click: action,
    keydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      action();
    },
  };
}

/** @type {(group: Element, selector?: string) => HTMLElement[]} */
const buttonsIn = (group, selector = '') =>
  /** @type {HTMLElement[]} */ ([...group.querySelectorAll(`[role=button]${selector}:not(.absent)`)]);

/**
 * The buttons of a picture are in no order, so they are taken as one would read them.
 * @param {Element} group
 */
function inReadingOrder(group) {
  if (!(group instanceof SVGElement)) return buttonsIn(group);
  return buttonsIn(group).map((button) => ({ button, box: button.getBoundingClientRect() }))
    .sort((one, other) => one.box.top - other.box.top || one.box.left - other.box.left).map(({ button }) => button);
}

/** @type {(group: Element, stop?: HTMLElement) => void} */
function moveTabStop(group, stop) {
  for (const old of group.querySelectorAll('[role=button][tabindex="0"]')) old.setAttribute('tabindex', '-1');
  stop?.setAttribute('tabindex', '0');
}

/** Has Tab enter each pane at the button with the focus, or else at the one that is lit. */
export function settleTabStops() {
  for (const group of document.querySelectorAll('[role=group]')) {
    moveTabStop(group, buttonsIn(group, ':focus')[0] ?? buttonsIn(group, ':is(.lit, .current)')[0] ??
      buttonsIn(group, '[tabindex="0"]')[0] ?? inReadingOrder(group)[0]);
  }
}

/** @param {KeyboardEvent} event */
export function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const group = from.closest('[role=group]');
  if (!group || !(event.key in STRIDES) || !from.matches('[role=button]')) return;
  event.preventDefault();
  const buttons = inReadingOrder(group);
  const to = buttons[Math.min(Math.max(buttons.indexOf(from) + STRIDES[event.key], 0), buttons.length - 1)];
  moveTabStop(group, to);
  to.focus();
}

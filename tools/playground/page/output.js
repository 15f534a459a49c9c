// Shows what the compiler printed, and how that differs from an earlier text.
import { Change, diff, unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { COMMON, LANGUAGES } from './languages.js';

const DIFF_MILLISECONDS = 200;

/**
 * The changes from one text to another in whole lines, and how many lines they remove and add.
 * @type {(before: string, after: string) => { changes: Change[], removed: number, added: number }}
 */
function compareLines(before, after) {
  // The library compares characters, so each distinct line is spelt as one. The last is shared.
  /** @type {Map<string, string>} */
  const letters = new Map();
  const [old, fresh] = [before, after].map((text) => {
    const starts = [0];
    let spelling = '';
    for (const line of text.match(/.*\n|.+/g) ?? []) {
      if (!letters.has(line)) letters.set(line, String.fromCharCode(Math.min(letters.size, 0xd7ff)));
      spelling += letters.get(line);
      starts.push(starts[starts.length - 1] + line.length);
    }
    return { spelling, starts };
  });
  const found = diff(old.spelling, fresh.spelling, { timeout: DIFF_MILLISECONDS });
  return {
    changes: found.map(({ fromA, toA, fromB, toB }) =>
      new Change(old.starts[fromA], old.starts[toA], fresh.starts[fromB], fresh.starts[toB])),
    removed: found.reduce((sum, { fromA, toA }) => sum + toA - fromA, 0),
    added: found.reduce((sum, { fromB, toB }) => sum + toB - fromB, 0),
  };
}

export class Output {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.view = new EditorView({ parent, extensions: EditorState.readOnly.of(true) });
  }

  /**
   * Shows `text`, with its changes since `original`, and counts those.
   * @param {string} text
   * @param {string} original
   * @param {'ir' | 'assembly'} language
   */
  show(text, original, language) {
    const { changes, removed, added } = compareLines(original, text);
    const { scrollDOM } = this.view;
    const { scrollTop, clientHeight } = scrollDOM;
    this.view.setState(EditorState.create({
      doc: text,
      extensions: [
        COMMON, LANGUAGES[language], EditorState.readOnly.of(true), EditorState.tabSize.of(8),
        EditorView.contentAttributes.of({ 'aria-label': 'Output', 'inputmode': 'none' }),
        changes.length === 0 ? [] : unifiedMergeView({
          original, mergeControls: false, highlightChanges: false, gutter: false, diffConfig: { override: () => changes },
        }),
      ],
    }));
    // Only this pane scrolls, so the control that made the change stays under the reader's finger.
    const tops = changes.map(({ fromB }) => this.view.lineBlockAt(fromB).top);
    const isInSight = tops.length === 0 || tops.some((top) => top >= scrollTop && top < scrollTop + clientHeight - 40);
    scrollDOM.scrollTop = isInSight ? scrollTop : tops[0] - clientHeight / 3;
    return { removed, added };
  }
}

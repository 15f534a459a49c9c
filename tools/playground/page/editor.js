// The editor of the source, and the marks of errors in it.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { COMMON, LANGUAGES } from './languages.js';

/** @import { Language } from '../engine/address.js' */
/** @import { Mark } from '../engine/marks.js' */

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {(source: string) => void} onChange
   */
  constructor(parent, onChange) {
    this.view = new EditorView({ parent });
    this.extensions = [
      COMMON, lintGutter(), lineNumbers(), history(), bracketMatching(), indentOnInput(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ];
  }

  /** @type {(language: Language, source: string) => void} */
  load(language, source) {
    this.view.setState(EditorState.create({ doc: source, extensions: [this.extensions, LANGUAGES[language]] }));
  }

  /**
   * Underlines the word at each mark.
   * @param {Mark[]} marks
   */
  mark(marks) {
    const { doc } = this.view.state;
    const distinct = new Map(marks.map((mark) => [JSON.stringify(mark), mark]));
    this.view.dispatch(setDiagnostics(this.view.state, [...distinct.values()].map(({ line, column, severity, message }) => {
      const { from, text } = doc.line(Math.max(Math.min(line, doc.lines), 1));
      const start = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(column - 1, 0))).read;
      const word = text.slice(start).match(/^[%@]?[\w.$-]+|^./u)?.[0] ?? '';
      return { from: from + start, to: from + start + word.length, severity, message };
    })));
  }
}

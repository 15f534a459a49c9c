// How each kind of text is coloured, and what both editors share.
import { StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { c } from '@codemirror/legacy-modes/mode/clike';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { searchKeymap } from '@codemirror/search';
import { keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** @type {(rules: [RegExp, string, boolean?][]) => StreamLanguage<unknown>} */
const colouredBy = (rules) =>
  StreamLanguage.define(simpleMode({ start: rules.map(([regex, token, sol]) => ({ regex, token, sol })) }));

export const LANGUAGES = {
  c: StreamLanguage.define(c),
  ir: colouredBy([
    [/;.*/, 'comment'], [/c?"[^"]*"/, 'string'], [/[%@][-\w$.]+/, 'propertyName'], [/[-\w$.]+:/, 'labelName', true],
    [/(?:i\d+|ptr|void|float|double|label)\b/, 'typeName'], [/-?\d[\w.+]*/, 'number'], [/[a-z_]\w*/, 'keyword'],
  ]),
  assembly: colouredBy([
    [/#.*/, 'comment'], [/"[^"]*"/, 'string'], [/[\w$.]+:/, 'labelName', true], [/\t\.\w+/, 'meta', true],
    [/\t[a-z][\w.+-]*/, 'keyword', true], [/%\w+/, 'propertyName'], [/\$?-?\d\w*/, 'number'], [/[\w.]+/, 'name'],
  ]),
};

export const COMMON = [syntaxHighlighting(classHighlighter), keymap.of(searchKeymap)];

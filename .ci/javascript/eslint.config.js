// .ci/lint runs a copy of this file from the top of the source, which the paths start from.
import js from '@eslint/js';
import globals from 'globals';

const DUKTAPE_PROGRAMS = ['test/programs/duktape/*.js', 'test/bench/workloads/*.js'];

export default [
  js.configs.recommended,
  {
    ignores: DUKTAPE_PROGRAMS,
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'max-len': ['error', 140] },
  },
  {
    files: DUKTAPE_PROGRAMS,
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: { ...globals.es2015, print: 'readonly', CBOR: 'readonly', Duktape: 'readonly' },
    },
  },
];

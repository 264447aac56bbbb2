import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { files: ['tests/**', 'resources/web/take_wasm.mjs', 'resources/loaders/tables/**'], languageOptions: { globals: globals.node } },
  { files: ['resources/**', 'samples/**'], languageOptions: { globals: globals.browser } },
];

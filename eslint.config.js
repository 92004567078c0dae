import js from '@eslint/js';
import globals from 'globals';

const HARNESS = 'tools/pegpad_tools/emulator/harness';
const SITE = 'tools/pegpad_tools/site';
const runningIn = (place, files) => ({ files, languageOptions: { globals: globals[place] } });

export default [
  { ignores: ['.venv*/', 'dist/'] },
  js.configs.recommended,
  // The rest of the harness runs both on Node.js and in a browser.
  runningIn('shared-node-browser', [`${HARNESS}/*.js`]),
  runningIn('nodeBuiltin', [`${HARNESS}/main.js`, 'tests/**/*.mjs']),
  runningIn('browser', [`${SITE}/page/**/*.js`]),
  runningIn('worker', [`${SITE}/chip/**/*.js`, `${SITE}/readers.js`]),
  runningIn('serviceworker', [`${SITE}/offline.js`]),
];

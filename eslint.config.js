import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (group, message) => ({ 'no-restricted-imports': ['error', { patterns: [{ regex: group, message }] }] });

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**'],
    rules: {
      ...forbid('^(node:|electron$|svelte)|/(electron|renderer)/', 'The domain is pure TypeScript.'),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'document', 'window', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':not(AwaitExpression) > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'A property that is not awaited cannot fail its test.',
        },
      ],
    },
  },
  { files: ['electron/**'], rules: forbid('/renderer/', 'The shell and the pages meet only in src/.') },
  { files: ['renderer/**'], rules: forbid('^(node:|electron$)|/electron/', 'Pages reach the shell by the bridge.') },
);

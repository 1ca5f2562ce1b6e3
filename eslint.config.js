import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**'];
const SOURCE = ['{src,examples,bench,qualify}/**/*.{ts,tsx}'];
const RULE_CODE = ['src/systems/*/**/*.ts', 'examples/*/src/**/*.ts'];
const PRESENTATION = ['**/{faces,presentation,ui}/**', '**/{faces,presenter,presentation,scene}.ts'];

const UNWINDS = 'The umpire unwinds a step by throwing, and replays it later.';
const REPLAYS = 'A step is replayed, and must do the same each time: ask the umpire.';
const DIFFERS = 'Its last digits differ between JavaScript engines: use the field layer.';
const INEXACT = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'pow', 'hypot', 'exp', 'log'];
const mathRandom = { object: 'Math', property: 'random', message: REPLAYS };

// The rules that need types or React's compiler are in .oxlintrc.json, where they run in a tenth of the time.
export default defineConfig(
  globalIgnores(['**/dist/', '.cache/', 'test-results/', 'playwright-report/']),
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
  },
  {
    files: SOURCE,
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}', 'src/systems/*/ui/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: RULE_CODE,
    ignores: [...TESTS, '**/ui/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'TryStatement', message: UNWINDS },
        { selector: ':function[async=true], AwaitExpression', message: UNWINDS },
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: 'What changes belongs in the state, where a save keeps it.',
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'setTimeout'].map((name) => ({ name, message: REPLAYS })),
      ],
      'no-restricted-properties': ['error', mathRandom],
    },
  },
  {
    files: RULE_CODE,
    ignores: [...TESTS, ...PRESENTATION],
    rules: {
      'no-restricted-properties': [
        'error',
        mathRandom,
        ...INEXACT.map((property) => ({ object: 'Math', property, message: DIFFERS })),
      ],
    },
  },
);

/** From the top. A folder imports only from itself and from the layers below its own. */
const LAYERS = [
  ['cli'],
  ['web', 'server'],
  ['node'],
  ['battery'],
  ['match'],
  ['lab', 'print'],
  ['systems', 'paint'],
  ['contract'],
  ['bots'],
  ['content'],
  ['engine'],
  ['field', 'dice'],
  ['text'],
];

const TESTS = '\\.test\\.tsx?$|/testing/';
const SYSTEM_UI = '^src/systems/[^/]+/ui/';
const NODE_ONLY = '^src/(cli/|server/|node/|node\\.ts$)';

const folders = (names) => `^src/(${names.join('|')})/`;

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((name) => ({
    name: `layer-${name}`,
    comment: 'Imports point downward. What two layers both need moves below them.',
    from: { path: folders([name]), pathNot: [TESTS, SYSTEM_UI] },
    to: { path: '^src/', pathNot: folders([name, ...LAYERS.slice(depth + 1).flat()]) },
  })),
);

const rules = [
  ...layerRules,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  // The bundler resolves these two forms, and the build fails if it cannot.
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:|\\?url$' } },
  {
    name: 'command-without-app',
    comment: 'The command serves the built app, and never imports it.',
    from: { path: NODE_ONLY },
    to: { path: '^src/web/' },
  },
  {
    name: 'systems-apart',
    comment: 'What two systems both need moves down a layer.',
    from: { path: '^src/systems/([^/]+)/' },
    to: { path: '^src/systems/[^/]+/', pathNot: '^src/systems/$1/' },
  },
  {
    name: 'one-list-of-systems',
    comment: 'Only systems/index.ts names a system.',
    from: { pathNot: ['^src/systems/([^/]+/|index\\.ts$)', TESTS] },
    to: { path: '^src/systems/[^/]+/' },
  },
  {
    name: 'browser-safe',
    comment: 'The browser loads this. What needs Node goes in src/node.',
    from: { path: '^src/', pathNot: [NODE_ONLY, TESTS] },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'node-code-stays-on-node',
    from: { path: '^src/', pathNot: [NODE_ONLY, TESTS] },
    to: { path: NODE_ONLY },
  },
  {
    name: 'dice-start-quickly',
    comment:
      'Working out dice loads no system, schema or message formatter. Import those when they are needed.',
    from: {
      path: '^src/(dice/notation/|cli/(main|program|declare/.*|help|terminal|dice-line|odds-table|commands/odds)\\.ts$)',
      pathNot: TESTS,
    },
    to: {
      path: '^src/(systems/|node/|content/|text/(words|suggest)|dice/arguments|cli/(options|failure))',
      dependencyTypesNot: ['type-only', 'dynamic-import'],
    },
  },
  { name: 'test-helpers-for-tests', from: { pathNot: TESTS }, to: { path: TESTS } },
  {
    name: 'public-api-only',
    comment: 'The example shows what a user can do, so it imports only what a user can.',
    from: { path: '^examples/' },
    to: { path: '^src/', pathNot: '^src/(index|node)\\.ts$' },
  },
  {
    name: 'installed-with-the-command',
    comment: 'Only the app, which is bundled, may use a development dependency.',
    from: { path: '^src/', pathNot: ['^src/web/', SYSTEM_UI, TESTS] },
    to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(examples/[^/]+|bench|qualify)/dist/|^bench/peer/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.tools.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};

import { announce, runTool } from './run.js';

const TYPESCRIPT_PROJECTS = ['.', 'src/web', 'tsconfig.tools.json'];

/** What can be found wrong without running anything, the quickest first. */
export const STATIC_CHECKS = {
  format: () => runTool('prettier', 'prettier', ['--check', '--log-level', 'warn', '.']),
  layers: () => runTool('dependency-cruiser', 'depcruise', ['src', 'examples', 'bench', 'qualify']),
  types() {
    for (const project of TYPESCRIPT_PROJECTS) runTool('typescript-native', 'tsc', ['-p', project, '--noEmit']);
  },
  eslint: () => runTool('eslint', 'eslint', ['--max-warnings', '0', '.']),
};

/** Runs the checks named on the command line, or else all of them. */
export function runChecks(checks) {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !Object.hasOwn(checks, name));
  if (unknown !== undefined) {
    console.error(`No check is called “${unknown}”. Choose from: ${Object.keys(checks).join(', ')}.`);
    process.exit(2);
  }
  const chosen = names.length > 0 ? names : Object.keys(checks);
  for (const name of chosen) {
    announce(`Checking: ${name}`);
    checks[name]();
  }
  console.error(`\n✓ Passed: ${chosen.join(', ')}.`);
}

import { announce, succeeds, tool } from './run.js';

const TYPESCRIPT_PROJECTS = ['.', 'src/web', 'tsconfig.tools.json'];

/** What can be found wrong without running anything, the quickest first. */
export const STATIC_CHECKS = {
  format: () => succeeds(tool('oxfmt', 'oxfmt'), ['--check']),
  async types() {
    const compiler = tool('typescript-native', 'tsc');
    for (const project of TYPESCRIPT_PROJECTS) {
      if (!(await succeeds(compiler, ['-p', project, '--noEmit']))) return false;
    }
    return true;
  },
  layers: () => succeeds(tool('dependency-cruiser', 'depcruise'), ['src', 'examples', 'bench', 'qualify']),
  oxlint: () => succeeds(tool('oxlint', 'oxlint'), ['src', 'examples', 'bench', 'qualify']),
  eslint: () => succeeds(tool('eslint', 'eslint'), ['--max-warnings', '0', '.']),
};

function chosenFrom(names) {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return asked.length > 0 ? asked : names;
  console.error(`No check is called “${unknown}”. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

/** Runs the checks named on the command line, or else all. Lanes run side by side, and each in its own order. */
export async function runChecks(...lanes) {
  const chosen = chosenFrom(lanes.flatMap(Object.keys));
  const failed = [];
  const runLane = async (lane) => {
    for (const name of Object.keys(lane).filter((name) => chosen.includes(name))) {
      announce(`Checking: ${name}`);
      const started = Date.now();
      const passed = await lane[name]();
      console.error(`${passed ? '✓' : '✗'} ${name}, ${Math.round((Date.now() - started) / 1000)} s`);
      if (!passed) failed.push(name);
    }
  };
  await Promise.all(lanes.map(runLane));
  console.error(
    failed.length > 0 ? `\n✗ Failed: ${failed.join(', ')}.` : `\n✓ Passed: ${chosen.join(', ')}.`,
  );
  process.exitCode = failed.length > 0 ? 1 : 0;
}

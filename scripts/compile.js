import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, ROOT, runTool } from './run.js';

/** Types are checked by `npm run lint`, so that a player does not wait for them. */
export function compile(project) {
  runTool('typescript-native', 'tsc', ['--project', project, '--noCheck']);
}

/** What an earlier build left would otherwise be packed with the rest. */
function clearAllBut(folder, kept) {
  const names = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder)) : [];
  for (const name of names) if (!kept.includes(name)) rmSync(join(ROOT, folder, name), { recursive: true });
}

const isTest = (path) => /\.test\.|[/\\]testing[/\\]/.test(path);

/** In the order that they are built. */
const TARGETS = {
  command: {
    title: 'the command and the library',
    sources: ['src', 'tsconfig.json', 'package-lock.json'],
    reads: (path) => !path.startsWith(join('src', 'web')),
    output: 'dist',
    build() {
      clearAllBut('dist', ['web', 'schemas']);
      compile('.');
    },
  },
  app: {
    title: 'the app',
    sources: ['src', 'packs', 'vite.config.ts', 'scripts', 'package-lock.json'],
    output: 'dist/web',
    build() {
      build(['command']);
      runTool('vite', 'vite', ['build', '--logLevel', 'warn']);
    },
  },
  schemas: {
    title: 'the schemas and the reference',
    sources: ['src', 'package-lock.json'],
    reads: (path) => !path.startsWith(join('src', 'web')),
    output: 'dist/schemas',
    build() {
      build(['command']);
      execFileSync(process.execPath, ['dist/cli/main.js', 'reference', '--out', 'dist/schemas'], {
        cwd: ROOT,
      });
    },
  },
  example: {
    title: 'the example',
    sources: ['examples/yardstick/src', 'examples/yardstick/tsconfig.json', 'tsconfig.json'],
    output: 'examples/yardstick/dist',
    build: () => compile('examples/yardstick'),
  },
};

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint({ sources, reads = () => true }) {
  const hash = createHash('sha256');
  for (const path of sources.flatMap(filesIn)) {
    if (reads(path) && !isTest(path)) hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

export function build(names = Object.keys(TARGETS)) {
  for (const name of names) {
    if (!Object.hasOwn(TARGETS, name)) {
      console.error(`There is no “${name}” to build. Choose from: ${Object.keys(TARGETS).join(', ')}.`);
      process.exit(2);
    }
    const target = TARGETS[name];
    const stamp = join(ROOT, target.output, '.built-from');
    const sources = fingerprint(target);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) continue;
    announce(`Building ${target.title}`);
    target.build();
    writeFileSync(stamp, sources);
  }
}

import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test as base } from '@playwright/test';
import { OwnServer } from './own-server.ts';

const CHECKOUT = resolve('.');
const COMPILER = resolve('node_modules/typescript-native/bin/tsc');

const PROGRAM = `
import { diceOdds, planPlaytest, playtest, thisThread } from 'sandtable';
import { openCatalogue } from 'sandtable/node';

const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: 'heroes/siege' });
const results = await playtest(thisThread(system), planPlaytest(system, setup, {}), { battles: 3 });
const battles: number = results.battles;
// @ts-expect-error An expression is text, so the types have not fallen back to \`any\`.
export const misuse = () => diceOdds(7);
console.log(String(battles));
`;

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'NodeNext',
    strict: true,
    types: ['node'],
    typeRoots: [resolve('node_modules/@types')],
  },
  files: ['program.ts'],
};

/** As from a user's shell: what `npm test` tells its scripts would point npm back at the checkout. */
async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), LC_ALL: 'en_GB.UTF-8' };
  const shell = process.platform === 'win32' && program !== process.execPath;
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, shell }).catch(
    (error: Error & { stdout: string }) => Promise.reject(new Error(error.message + error.stdout)),
  );
  return stdout;
}

/** Each puts the package in a folder, and says what to install. */
const SOURCES: Record<string, (folder: string) => Promise<string>> = {
  async 'npm pack'(folder) {
    await run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, (await readdir(folder))[0]!);
  },
  // A repository of its own, so that what is installed is the files as they stand, committed or not.
  async 'a git URL'(folder) {
    const git = (...args: string[]): Promise<string> => run(folder, 'git', ...args);
    await git('init');
    await git('--work-tree', CHECKOUT, 'add', '--all');
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-qm',
      'Test',
    );
    return `git+${pathToFileURL(folder).href}`;
  },
};

const test = base.extend<{ outside: string }>({
  async outside({ browserName: _ }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'sandtable-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

for (const [name, offer] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command runs and a program has its types`, async ({
    outside,
    request,
  }) => {
    test.slow();
    const [source, club] = [join(outside, 'source'), join(outside, 'club')];
    await Promise.all([mkdir(source), mkdir(club)]);
    const files = {
      'package.json': '{ "type": "module" }',
      'program.ts': PROGRAM,
      'tsconfig.json': JSON.stringify(TSCONFIG),
    };
    for (const [file, text] of Object.entries(files)) await writeFile(join(club, file), text);
    await run(club, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await offer(source));

    const command = join(club, 'node_modules/sandtable/dist/cli/main.js');
    const sandtable = (line: string): Promise<string> =>
      run(club, process.execPath, command, ...line.split(' '));

    expect(JSON.parse(await run(club, 'npx', '--no', 'sandtable', 'odds', '2d6', '--json'))).toMatchObject({
      mean: '7',
    });
    expect(JSON.parse(await sandtable('playtest heroes/siege --battles 4 --threads 1 --json'))).toMatchObject(
      { battles: 4, faults: 0 },
    );
    await sandtable('print heroes --out cards.pdf');
    expect(await readFile(join(club, 'cards.pdf'), 'latin1')).toMatch(/^%PDF-/);

    const server = new OwnServer(join(club, 'data'), command);
    await server.start();
    try {
      const script = /src="([^"]+\.js)"/.exec(await (await request.get(server.url)).text())![1]!;
      await expect(await request.get(new URL(script, server.url).href)).toBeOK();
      await expect(
        await request.post(`${server.url}api/battles`, { data: { scenario: 'heroes/siege' } }),
      ).toBeOK();
    } finally {
      await server.kill();
    }

    await run(club, process.execPath, COMPILER);
    expect(await run(club, process.execPath, 'program.js')).toBe('3\n');
  });
}

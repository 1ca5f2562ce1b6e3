import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { number, type Figure } from './measure.ts';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const MOST_SECONDS = 5;
const RUNS = 3;

interface Printed {
  seconds: number;
  kilobytes: number;
  cards: number;
  pages: number;
}

/** The command itself from a cold start, as a user waits for it. */
function printed(file: string, runs: number, ...args: string[]): Printed {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const out = join(folder, file);
  try {
    const results = Array.from({ length: runs }, () => {
      const start = performance.now();
      const said = execFileSync(process.execPath, [COMMAND, 'print', ...args, '--out', out, '--json']);
      const seconds = (performance.now() - start) / 1000;
      return { ...(JSON.parse(String(said)) as Printed), seconds, kilobytes: statSync(out).size / 1000 };
    });
    return results.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)]!;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function print(): Figure[] {
  const set = printed('set.pdf', RUNS, 'attrition');
  const kit = printed('kit.pdf', RUNS, 'attrition/ford', '--kit');
  const pictures = printed('set.zip', 1, 'attrition');
  return [
    {
      name: `the Crusades set, ${set.cards} cards with backs, as a PDF, seconds`,
      value: number(set.seconds),
      target: { text: `under ${MOST_SECONDS}`, met: set.seconds < MOST_SECONDS },
    },
    { name: `its ${set.pages} pages, kB`, value: number(set.kilobytes) },
    { name: `the kit for attrition/ford, ${kit.pages} pages, seconds`, value: number(kit.seconds) },
    { name: 'the Crusades set as PNG at 300 dots an inch, seconds', value: number(pictures.seconds) },
  ];
}

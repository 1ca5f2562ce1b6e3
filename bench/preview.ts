import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Battle, seededRandom } from 'sandtable';
import { openCatalogue } from 'sandtable/node';
import { number, type Figure } from './measure.ts';
import type { Aiming, Timings } from './preview-probe.ts';

const SCENARIO = 'attrition/ford';
const BATTLES = 2;
const RUNS = 3;
const FRAME_MILLISECONDS = 16;

/** Every moment of a few battles at which a unit is asked to move. */
async function aimings(): Promise<Aiming[]> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: SCENARIO });
  const found: Aiming[] = [];
  for (let seed = 1; seed <= BATTLES; seed++) {
    const battle = Battle.start(system.rules, setup, { dice: seededRandom(seed, 0, 0) });
    const player = { bot: system.bots.captain, random: seededRandom(seed, 0, 1) };
    for (let [question] = battle.questions; question; [question] = battle.questions) {
      if (question.kind === 'move')
        found.push(structuredClone({ view: battle.view(question.side), question }));
      battle.answer(question.side, question.kind === 'dice' ? null : battle.consult(question, player));
    }
  }
  return found;
}

function withinFrame(name: string, milliseconds: number): Figure {
  const target = { text: `under ${FRAME_MILLISECONDS}`, met: milliseconds < FRAME_MILLISECONDS };
  return { name, value: number(milliseconds), target };
}

/** Each run is a new process, so that its first call is cold. A preview keeps its best time, since a busy machine only slows it. */
export async function preview(): Promise<Figure[]> {
  const probe = fileURLToPath(new URL('preview-probe.js', import.meta.url));
  const input = JSON.stringify(await aimings());
  const runs = Array.from(
    { length: RUNS },
    () =>
      JSON.parse(execFileSync(process.execPath, [probe, SCENARIO], { input, encoding: 'utf8' })) as Timings,
  );
  const best = runs[0]!.map((_, index) => Math.min(...runs.map((run) => run[index]!)));
  const sorted = best.toSorted((a, b) => a - b);
  return [
    { name: `${SCENARIO}, attacks previewed`, value: String(best.length) },
    withinFrame('first call, ms', best[0]!),
    withinFrame('median, ms', sorted[sorted.length >> 1]!),
    withinFrame('slowest, ms', sorted.at(-1)!),
  ];
}

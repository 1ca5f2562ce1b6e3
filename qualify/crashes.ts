import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSave, seededRandom, type Catalogue, type Created } from 'sandtable';
import { ROOT } from './checkout.ts';
import type { Verdict } from './clauses.ts';
import { Witness, type Tally } from './witness.ts';

export interface CrashPlan {
  /**
   * The scenarios of each system. Systems take their turns, since a server that has just started spends far longer
   * loading eight of them into each of its threads than playing.
   */
  systems: readonly (readonly string[])[];
  /** Played at once. */
  battles: number;
  /** For each system. */
  kills: number;
  /** A server is killed after up to this many answers, and a few milliseconds more. */
  mostAnswers: number;
}

interface Watched {
  id: string;
  witnesses: Witness[];
}

const COMMAND = join(ROOT, 'dist/cli/main.js');
const MOST_DELAY_MILLISECONDS = 40;
const PATIENCE_MILLISECONDS = 60_000;

async function startServer(data: string): Promise<{ url: string; kill: () => Promise<unknown> }> {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [said] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
  const url = /http:\/\/\S+\//.exec(String(said))?.[0];
  if (url === undefined) throw new Error('The server did not start. Run “npm run build”.');
  return { url, kill: () => (child.kill('SIGKILL') ? exited : Promise.resolve()) };
}

/** Every third battle has a bot in its second seat. */
async function found(
  url: string,
  catalogue: Catalogue,
  scenario: string,
  index: number,
  tally: Tally,
): Promise<Watched> {
  const { system, setup } = await catalogue.loadSetup({ scenario });
  const second = system.rules.sides(system.rules.prepare(setup))[1]!;
  const seats = index % 3 === 2 ? { [second]: { kind: 'bot', bot: 'captain' } } : {};
  const response = await fetch(`${url}api/battles`, {
    method: 'POST',
    body: JSON.stringify({ scenario, seats }),
  });
  if (!response.ok) throw new Error(await response.text());
  const { id, seats: links } = (await response.json()) as Created;
  return { id, witnesses: links.map(({ side, token }) => new Witness(id, side, token, tally)) };
}

/** Ends a battle, and holds its save against all that its players were ever told. */
async function audit(
  url: string,
  catalogue: Catalogue,
  { id, witnesses }: Watched,
  tally: Tally,
): Promise<void> {
  for (const witness of witnesses) await witness.sendAgain(url);
  await witnesses[0]!.resign(url);
  const headers = { authorization: `Bearer ${witnesses[0]!.token}` };
  const text = await (await fetch(`${url}api/battles/${id}/save`, { headers })).text();
  const { battle, misfit } = await openSave(text, { file: id, systems: catalogue });
  if (misfit || battle.fault !== null) tally.broken++;
  const { inputs } = battle.save();
  tally.rolls += inputs.filter(({ kind }) => kind === 'faces' || kind === 'pick').length;
  for (const witness of witnesses) {
    witness.read({ from: 0, entries: battle.log(witness.side) });
    const stored = inputs.filter(({ kind, side }) => kind === 'answer' && side === witness.side).length;
    tally.twice += Math.max(0, stored - witness.answered);
    tally.lost += Math.max(0, witness.answered - stored);
  }
}

/** Battles that go silent count as broken, so that the check ends even then. */
async function answersUntil(tally: Tally, isEnough: () => boolean): Promise<void> {
  let last = { answers: tally.answers, at: performance.now() };
  while (!isEnough() && tally.broken === 0) {
    await sleep(5);
    if (tally.answers > last.answers) last = { answers: tally.answers, at: performance.now() };
    if (performance.now() - last.at > PATIENCE_MILLISECONDS) tally.broken++;
  }
}

/** Kills a server again and again while battles are being played on it as fast as it allows. */
export async function crashes(catalogue: Catalogue, plan: CrashPlan): Promise<Verdict[]> {
  const data = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const random = seededRandom(1);
  const tally: Tally = { answers: 0, cutOff: 0, rolls: 0, lost: 0, twice: 0, rewritten: 0, broken: 0 };
  const all: Watched[] = [];
  let server = await startServer(data);
  try {
    for (const scenarios of plan.systems) {
      const own: Watched[] = [];
      const live = (): Watched[] => own.filter(({ witnesses }) => !witnesses.some(({ over }) => over));
      for (let kill = 0; kill < plan.kills; kill++) {
        while (live().length < plan.battles)
          own.push(
            await found(server.url, catalogue, scenarios[own.length % scenarios.length]!, own.length, tally),
          );
        const fatal = tally.answers + 1 + random.below(plan.mostAnswers);
        const playing = live().flatMap(({ witnesses }) =>
          witnesses.map((witness) => witness.play(server.url)),
        );
        await answersUntil(tally, () => tally.answers >= fatal || live().length === 0);
        await sleep(random.below(MOST_DELAY_MILLISECONDS));
        await server.kill();
        await Promise.all(playing);
        server = await startServer(data);
      }
      all.push(...own);
    }
    for (const battle of all) await audit(server.url, catalogue, battle, tally);
  } finally {
    await server.kill();
    rmSync(data, { recursive: true });
  }
  const none = (clause: string, count: number, among: string): Verdict => ({
    clause,
    found: `${count} of ${among}`,
    met: count === 0,
  });
  return [
    {
      clause: `${plan.kills * plan.systems.length} kills fall among answers and rolls`,
      found: `${tally.cutOff} answers cut off`,
      met: tally.answers > 0 && tally.rolls > 0,
    },
    none('no acknowledged answer is lost', tally.lost, `${tally.answers} answers`),
    none('no answer is applied twice', tally.twice, `${tally.answers} answers`),
    none('no roll or event that was seen ever changes', tally.rewritten, `${tally.rolls} rolls and draws`),
    none('every battle opens, goes on and replays', tally.broken, `${all.length} battles failed`),
  ];
}

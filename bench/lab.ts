import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { planPlaytest, playtest, playtestReport } from 'sandtable';
import { openCatalogue, Threads } from 'sandtable/node';
import { number, race, type Contender, type Figure } from './measure.ts';

/** Each takes about half a second. */
const STRETCHES = {
  'attrition/mirror': 200,
  'warband/mirror': 80,
  'charge/mirror': 40,
  'heroes/siege': 3000,
};
const MOST_OVERHEAD = 0.3;
const GROWN = 'attrition/mirror';
const FEWER = 2000;
/** Ten times the battles may take this much more than their share of time, or of memory. */
const SLACK = 1.25;

/** Both fight the very same battles. */
async function overhead(scenario: string, battles: number): Promise<Figure> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario });
  const thread = new Threads({ threads: 1 });
  const gathering =
    (details: boolean): Contender =>
    async () => {
      const plan = planPlaytest(system, setup, { details });
      const results = await playtest(thread, plan, { battles });
      if (details) playtestReport(system, plan, results, 'en');
      return results.battles - results.faults;
    };
  const rates = await race({ bare: gathering(false), full: gathering(true) }).finally(() => thread.close());
  const extra = rates.bare / rates.full - 1;
  return {
    name: `${scenario}, a full report over win counts`,
    value: `${Math.round(100 * extra)}%`,
    target: { text: `at most ${100 * MOST_OVERHEAD}%`, met: extra <= MOST_OVERHEAD },
  };
}

function growth(): Figure[] {
  const probe = fileURLToPath(new URL('lab-probe.js', import.meta.url));
  const [few, many] = [FEWER, FEWER * 10].map(
    (battles) =>
      JSON.parse(execFileSync(process.execPath, [probe, GROWN, String(battles)], { encoding: 'utf8' })) as {
        seconds: number;
        megabytes: number;
      },
  );
  const atMost = (name: string, value: number, most: number): Figure => ({
    name,
    value: number(value),
    target: { text: `at most ${most}`, met: value <= most },
  });
  return [
    { name: `${GROWN}, report of ${number(FEWER)} battles, seconds`, value: number(few!.seconds) },
    { name: 'peak MB', value: number(few!.megabytes) },
    atMost('ten times the battles ÷ those, time', many!.seconds / few!.seconds, 10 * SLACK),
    atMost('ten times the battles ÷ those, memory', many!.megabytes / few!.megabytes, SLACK),
  ];
}

export async function lab(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [scenario, battles] of Object.entries(STRETCHES))
    figures.push(await overhead(scenario, battles));
  return [...figures, ...growth()];
}

import { playOut, type Setup, type System } from 'sandtable';
import { openCatalogue } from 'sandtable/node';
import { grown } from './grown.ts';
import { number, type Figure } from './measure.ts';
import { streamsOf } from './yardstick.ts';

const TIMES = 10;
const MOST_RATIO = 3;
/** The compiler is busy for the first several seconds, and its time would flatter the ratio. */
const ROUNDS = 12;
const STRETCH_MICROSECONDS = 400_000;

/** For each system with a table, a step that runs once in each activation. */
const ACTIVATION_STEPS: Readonly<Record<string, string>> = {
  attrition: 'momentum',
  warband: 'activate',
  charge: 'activate',
  platoon: 'order',
  sabre: 'move',
  fireteam: 'choose',
  magelord: 'move',
};

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Each call has captains fight whole battles for a while, and gives the microseconds that an activation took. */
function timer(system: System, setup: Setup): () => number {
  const name = ACTIVATION_STEPS[system.id]!;
  const step = system.rules.steps[name]!;
  let activations = 0;
  const counted: typeof step = (umpire, args) => {
    activations++;
    step(umpire, args);
  };
  const rules = { ...system.rules, steps: { ...system.rules.steps, [name]: counted } };
  const content = rules.prepare(setup);
  let battle = 0;
  return () => {
    const started = processorTime();
    activations = 0;
    do {
      const { dice, sides } = streamsOf(++battle);
      playOut(rules, content, {
        dice,
        players: sides.map((random) => ({ bot: system.bots.captain, random })),
      });
    } while (processorTime() - started < STRETCH_MICROSECONDS);
    return (processorTime() - started) / activations;
  };
}

async function scaleOf(id: string): Promise<Figure[]> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: `${id}/mirror` });
  const timers = [timer(system, setup), timer(system, grown(setup, system.rules.prepare(setup), TIMES))];
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
  const [small, large] = timers.map((_, size) => Math.min(...rounds.map((round) => round[size]!)));
  const ratio = large! / small!;
  return [
    { name: `${id}/mirror, microseconds an activation`, value: number(small!) },
    { name: `with ${TIMES} times the units`, value: number(large!) },
    {
      name: 'ratio',
      value: number(ratio),
      target: { text: `at most ${MOST_RATIO}`, met: ratio <= MOST_RATIO },
    },
  ];
}

/** `SANDTABLE_SYSTEMS=warband,sabre` measures only those. */
export async function scale(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const id of process.env.SANDTABLE_SYSTEMS?.split(',') ?? Object.keys(ACTIVATION_STEPS))
    figures.push(...(await scaleOf(id)));
  return figures;
}

import type { Page } from '@playwright/test';
import { Battle, seededRandom, type RuleQuestion, type Setup, type System } from 'sandtable';
import { openCatalogue } from 'sandtable/node';
import { inBrowser, type Visit } from './browser.ts';
import { grown } from './grown.ts';
import { number, type Figure } from './measure.ts';

const FRAME_MILLISECONDS = 16;
const MOVES = 20;
const ROUNDS = 3;
const SWEEP_PIXELS = 70;
/** Long enough for the table to be drawn afresh after a zoom. */
const REST_MILLISECONDS = 600;
/** The inches between an army's two lines. */
const SECOND_LINE = 8;

const SYSTEMS = ['attrition', 'warband', 'charge', 'platoon', 'sabre', 'fireteam', 'magelord'];
/** The app opens only what a pack may hold: ten times the mirror in Attrition, and less in the other games. */
const TIMES: Readonly<Record<string, number>> = { attrition: 10, platoon: 4, fireteam: 5 };

type Spot = [number, number];

interface Field {
  table: { depth: number; terrain: { area?: Spot[]; wall?: Spot[] }[] };
  objectives: { at: Spot }[];
  sides: { zone: Spot[]; units: { id: string; at: Spot }[] }[];
}

/** Gives each army a second line. Ten mirrors side by side would be wider than the app lets a table be. */
function doubled(setup: Setup): Setup {
  const { table, objectives, sides } = setup.pack.scenarios[setup.scenario] as unknown as Field;
  const lowered = ([x, y]: Spot, lines = 1): Spot => [x, y + lines * SECOND_LINE];
  const rearward = ([, y]: Spot): number => (y < table.depth / 2 ? 0 : 2);
  for (const piece of table.terrain) {
    const outline = piece.area ? 'area' : 'wall';
    piece[outline] = piece[outline]!.map((spot) => lowered(spot));
  }
  for (const objective of objectives) objective.at = lowered(objective.at);
  for (const army of sides) {
    const back = Math.max(...army.zone.map(([, y]) => Math.abs(y - table.depth / 2)));
    army.zone = army.zone.map((spot) =>
      lowered(spot, Math.abs(spot[1] - table.depth / 2) === back ? rearward(spot) : 1),
    );
    army.units = army.units.flatMap((unit) => [
      { ...unit, at: lowered(unit.at) },
      { ...unit, id: `${unit.id}-rear`, at: lowered(unit.at, rearward(unit.at)) },
    ]);
  }
  table.depth += 2 * SECOND_LINE;
  return setup;
}

/** A save in which captains have played until a person is asked a question of this kind. */
function saveAt(kind: 'place' | 'move', system: System, setup: Setup): Buffer {
  const battle = Battle.start(system.rules, setup, { dice: seededRandom(1, 1, 0) });
  const captain = { bot: system.bots.captain, random: seededRandom(1, 1, 1) };
  for (;;) {
    const question = battle.questions[0] as RuleQuestion;
    if (question.kind === kind && (question.kind !== 'move' || question.legs > 0)) break;
    battle.answer(question.side, battle.consult(question, captain));
  }
  const seats = battle.sides.map((side) => [
    side,
    side === battle.questions[0]!.side
      ? { kind: 'person', realDice: false, delegated: [] }
      : { kind: 'bot', bot: 'captain' },
  ]);
  return Buffer.from(JSON.stringify({ ...battle.save(), seats: Object.fromEntries(seats) as unknown }));
}

/**
 * The main thread's processor time for each move of a pointer that is held down on something and swept round:
 * script, style, layout and paint. Each move waits for its frame, and the best round counts.
 */
async function sweep(page: Page, selector: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const box = (await page.locator(selector).first().boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const forward = y > page.viewportSize()!.height / 2 ? -1 : 1;
  const shown = (): Promise<string> => page.locator('.table').innerHTML();
  await page.waitForTimeout(REST_MILLISECONDS);
  const before = await shown();
  await page.mouse.move(x, y);
  await page.mouse.down();
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) {
    const started = await worked();
    for (let move = 1; move <= MOVES; move++) {
      const angle = (2 * Math.PI * move) / MOVES;
      await page.mouse.move(
        x + (SWEEP_PIXELS / 2) * Math.sin(angle),
        y + forward * SWEEP_PIXELS * (0.65 - 0.35 * Math.cos(angle)),
      );
    }
    rounds.push((1000 * ((await worked()) - started)) / MOVES);
  }
  await page.mouse.up();
  if ((await shown()) === before) throw new Error(`Dragging ${selector} moved nothing.`);
  return Math.min(...rounds);
}

async function open(page: Page, buffer: Buffer): Promise<void> {
  await page.goto('');
  await page.locator('[type=file]').setInputFiles({ name: 'battle.json', mimeType: 'text/json', buffer });
  const problems = page.locator('.problems');
  await page.locator('.prompt[aria-busy=false][data-question]').or(problems).waitFor();
  if (await problems.isVisible()) throw new Error(await problems.innerText());
}

async function gestures(visit: Visit, system: System, setup: Setup): Promise<Record<string, number>> {
  const deploy = await visit(async (page) => {
    await open(page, saveAt('place', system, setup));
    return sweep(page, '.piece[data-grab] .touch');
  });
  return visit(async (page) => {
    await open(page, saveAt('move', system, setup));
    const move = await sweep(page, '.piece[data-grab] .touch');
    await page.getByRole('button', { name: 'Drop this plan' }).click();
    for (let step = 0; step < 2; step++) await page.getByRole('button', { name: 'Zoom in' }).click();
    return { deploy, move, pan: await sweep(page, '.surface') };
  });
}

function enlarged(system: System, setup: Setup, times: number): Setup {
  const content = system.rules.prepare(setup);
  if (system.id === 'attrition') return doubled(grown(setup, content, times / 2));
  const larger = grown(setup, content, times);
  (larger.pack.settings as { forcePoints: number }).forcePoints *= times;
  return larger;
}

function inFrame(name: string, value: number): Figure {
  const target = { text: `under ${FRAME_MILLISECONDS}`, met: value < FRAME_MILLISECONDS };
  return { name, value: number(value), target };
}

async function dragOf(visit: Visit, id: string): Promise<Figure[]> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: `${id}/mirror` });
  const times = TIMES[id];
  const small = await gestures(visit, system, setup);
  const large = times && (await gestures(visit, system, enlarged(system, setup, times)));
  return Object.entries(small).flatMap(([gesture, milliseconds]) => [
    inFrame(`${id}/mirror, ${gesture}, ms a pointer move`, milliseconds),
    ...(large
      ? [
          inFrame(`  with ${times} times the units`, large[gesture]!),
          { name: '  ratio', value: number(large[gesture]! / milliseconds) },
        ]
      : []),
  ]);
}

/** Whether dragging stays smooth. `SANDTABLE_SYSTEMS=warband,sabre` measures only those. */
export function drag(): Promise<Figure[]> {
  return inBrowser(async (visit) => {
    const figures: Figure[] = [];
    for (const id of process.env.SANDTABLE_SYSTEMS?.split(',') ?? SYSTEMS)
      figures.push(...(await dragOf(visit, id)));
    return figures;
  });
}

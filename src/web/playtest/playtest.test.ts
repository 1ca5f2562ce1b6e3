import { describe, expect, test } from 'vitest';
import { withValues } from '../../lab/changes.ts';
import { costsAsHouseRule } from '../../lab/costs.ts';
import { planJob } from '../../lab/request.ts';
import { nameOf } from '../../lab/value-names.ts';
import { readAxis } from '../../lab/vary.ts';
import { catalogueWith, shipped, type OwnFile } from '../worker/catalogue.ts';
import { projectIn } from '../workshop/model/opening.ts';
import { systemIn } from '../workshop/own-content.ts';
import { errandIn, playtestAddress, type Errand } from './address.ts';
import { armyShelves, shelvesOf, usualAxis } from './dials.ts';
import { commandFor, requestFor } from './request.ts';
import { withProjects } from './worker/new-costs.ts';

const errand = (parts: Partial<Errand>): Errand => ({ ...errandIn(''), ...parts });

test('an address holds every choice', () => {
  const full = errand({
    scenario: 'my-k3x/raid',
    tool: 'compare',
    against: 'my-k3x_2/raid',
    houseRules: ['attrition/bold-captains'],
    base: ['attrition/every-hit-counts'],
    set: { 'cards.101.moves': '2 × 4', odd: 'a=b&c?d#e' },
    vary: ['turns=4..8:2'],
    study: 'momentum',
    bots: ['general:64', 'captain'],
    swap: true,
    battles: 10,
    precision: 0.5,
    seed: 0,
    run: true,
  });
  expect(errandIn(playtestAddress(full))).toEqual(full);
});

test('a report names its command, unless only this browser has what was played', () => {
  const sweep = errand({ scenario: 'attrition/ford', tool: 'sweep', vary: ['cards.101.moves=2 × 4,3 × 4'] });
  expect(commandFor({ ...sweep, precision: 2 }, undefined)).toBe(
    "sandtable sweep attrition/ford --vary 'cards.101.moves=2 × 4,3 × 4' --precision 2% --report report.html",
  );
  expect(commandFor(errand({ scenario: 'warband/duel', tool: 'price', precision: 2 }), 40)).toBe(
    'sandtable price warband --scenario duel --battles 40 --report report.html',
  );
  expect(commandFor({ ...sweep, houseRules: ['my-k3x'] }, 10)).toBeUndefined();
});

test('a study of a whole project lays the project over the study’s own scenarios', async () => {
  const study = { tool: 'study', study: 'momentum' } as const;
  expect(requestFor(errand({ ...study, scenario: 'my-k3x' }), 'attrition')).toMatchObject({
    scenario: undefined,
    houseRules: ['my-k3x'],
  });
  const request = requestFor(errand({ ...study, scenario: 'attrition/wells' }), 'attrition');
  const { job } = await planJob(shipped, request);
  expect(job.tool === 'study' && job.plan.plans[0]!.setup.scenario).toBe('wells');
});

test.each(['warband', 'attrition-naval'])(
  'new costs for a project on %s become a project that has them',
  async (game) => {
    const file = (id: string, text: string): OwnFile => ({
      id,
      name: id,
      bytes: new TextEncoder().encode(text),
    });
    const files = [file('my-priced', `extends: ${game}\nname: Mine\nsettings: { turns: 3 }\n`)];
    const request = requestFor(errand({ tool: 'price', scenario: 'my-priced' }), systemIn(game));
    const { system, job } = await planJob(catalogueWith(files), request);
    if (job.tool !== 'price') throw new Error(job.tool);
    const [first, ...others] = job.plan.wares;
    const costs = costsAsHouseRule(system, job.priced, { costs: { [first!.id]: first!.cost - 1 } })!;

    const project = projectIn({ text: withProjects(costs, files), versions: [] }, 'costs.yaml');
    const { pack } = await catalogueWith([file(project.id, project.text)]).loadPack(project.id);
    expect([project.name.en, project.pack ?? project.system, pack.settings.turns]).toEqual([
      'Costs by results',
      game,
      3,
    ]);
    expect(system.measures.market!.wares(pack)).toEqual([{ ...first, cost: first!.cost - 1 }, ...others]);
  },
);

test('an army of Heroes can be swept, and the report names what was varied', async () => {
  const { system, setup } = await shipped.loadSetup({ scenario: 'heroes/siege' });
  const size = armyShelves(system, setup)[0]!.owners[0]!.dials[0]!;
  expect(size).toMatchObject({ name: 'scenarios.siege.sides.garrison.size', value: '4' });
  expect(nameOf(system, setup, size.name).fr).toBe('La garnison, taille');
});

describe.each(shipped.systemIds())('%s', (id) => {
  test('every value that the form offers is one that the lab takes, and can sweep', async () => {
    const { firstBattle } = await shipped.system(id);
    const { system, setup } = await shipped.loadSetup({ scenario: `${id}/${firstBattle}` });
    const shelves = [...armyShelves(system, setup), ...shelvesOf(system.format, setup.pack, [])];
    const dials = shelves.flatMap(({ owners }) => owners.flatMap((owner) => owner.dials));
    expect(dials.length).toBeGreaterThanOrEqual(Object.keys(system.format.settings).length);

    const given = dials.filter(({ value }) => value !== '').map(({ name, value }) => [name, value] as const);
    expect(withValues(system, setup, Object.fromEntries(given)).pack).toMatchObject(setup.pack);

    for (const dial of dials) {
      if (dial.reach.kind !== 'number') continue;
      const values = readAxis(system, usualAxis(dial)).values.map(Number);
      expect(Math.min(...values), dial.name).toBeGreaterThanOrEqual(dial.reach.least);
      expect(Math.max(...values), dial.name).toBeLessThanOrEqual(dial.reach.most);
      if (dial.value !== '') expect(values, dial.name).toContain(Number(dial.value));
    }
  });
});

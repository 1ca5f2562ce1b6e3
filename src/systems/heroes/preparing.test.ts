import { describe, expect, it } from 'vitest';
import { heldFiles } from '../../content/files.ts';
import { writeYaml } from '../../content/write-yaml.ts';
import { diskFiles } from '../../node/disk.ts';
import { Catalogue } from '../catalogue.ts';
import { prepare } from './pack/content.ts';
import { catalogue, deeds } from './testing/stage.ts';
import { UNWRITTEN } from './ui/fields/written.ts';
import { foresee } from './ui/prepare/foresee.ts';
import { packFrom } from './ui/prepare/pack-file.ts';
import { blankPlan, newCharacter, planFrom, planSchema } from './ui/prepare/plan.ts';

const text = (words) => ({ en: words, fr: words });
const { setup: siege } = await catalogue.loadSetup({ scenario: 'heroes/siege' });
const ADA = { ...newCharacter(0), name: text('Ada'), sense: '3' };

async function setupOf(plan, basis = siege.pack) {
  const disk = diskFiles();
  const own = heldFiles({ 'plan.yaml': async () => writeYaml(packFrom(plan, { basis, shipped: deeds })) });
  const filesFor = (path) => (path === 'plan.yaml' ? own : disk);
  const files = {
    ...disk,
    resolve: (name, from) => filesFor(name).resolve(name, from),
    read: (path) => filesFor(path).read(path),
  };
  return (await new Catalogue(files).loadSetup({ scenario: 'plan.yaml' })).setup;
}

describe('a prepared battle', () => {
  it.each(Object.keys(deeds.scenarios))('is %s itself, until it is changed', async (id) => {
    const { setup } = await catalogue.loadSetup({ scenario: `heroes/${id}` });
    const plan = planSchema.parse(JSON.parse(JSON.stringify(planFrom(setup))));
    const { armies, sides: _, ...rest } = prepare(setup);
    const sides = ['allies', 'enemy'];
    expect(prepare(await setupOf(plan, setup.pack))).toEqual({
      ...rest,
      sides,
      armies: armies.map((army, camp) => ({ ...army, id: sides[camp] })),
    });
  });

  it('needs only a name and a skill, and passes over an empty row', async () => {
    const { party } = prepare(await setupOf({ ...blankPlan(siege.pack), party: [newCharacter(0), ADA] }));
    expect(party).toMatchObject([{ name: text('Ada'), sense: 3, health: 20 }]);
  });

  it('is refused for a bad number, which is not taken for a blank', async () => {
    const plan = { ...blankPlan(siege.pack), party: [{ ...ADA, health: '2o' }] };
    await expect(setupOf(plan)).rejects.toThrow(/party.*health/);
  });

  it('carries a project’s own opportunities and losses beside those newly written', async () => {
    const theirs = { ...deeds.opportunities.giant, name: text('Theirs') };
    const losses = { hold: { hold: { winner: 1, loser: 2 } } };
    const basis = { ...siege.pack, losses, opportunities: { ...deeds.opportunities, 'own-1': theirs } };
    const written = [{ ...UNWRITTEN, name: text('Mine: #1'), objective: text('Win') }];
    const plan = { ...planFrom(siege), prepared: ['own-1', 'giant', 'breach', 'standard', 'gone'], written };
    const content = prepare(await setupOf(plan, basis));
    expect(content.prepared.map((id) => content.opportunities[id].name.en).slice(0, 3)).toEqual([
      'Mine: #1',
      'Theirs',
      'The giant',
    ]);
    expect(content.prepared).toHaveLength(5);
    expect(content.losses).toEqual(losses);
  });
});

it('forecasts the siege: either side wins, the frail fall, and opportunities count', async () => {
  const { victory, turns, falls, trials } = await foresee(siege, { battles: 200 });
  const [, stated, failing, succeeding] = trials;
  const [knight, , mage] = falls;
  expect(stated).toMatchObject({ own: true, chance: victory });
  expect(Math.abs(victory - 0.5)).toBeLessThan(0.2);
  expect(succeeding.chance - failing.chance).toBeGreaterThan(0.2);
  expect(mage.chance - knight.chance).toBeGreaterThan(0.2);
  expect(turns.shortest).toBeLessThan(turns.mean);
  expect(turns.longest).toBeGreaterThan(turns.mean);
});

import { expect, test } from 'vitest';
import { scenarioOf } from '../../content/pack.ts';
import { planPlaytest } from '../../lab/plan.ts';
import { BatchPlayer } from '../../lab/batch.ts';
import { SYSTEMS } from '../../systems/index.ts';
import { setupFrom } from './testing/benches.ts';
import { openInWorkshop } from './testing/project-file.ts';

// The Workshop of release 0.1 wrote these. They are never written again.
const FILES = import.meta.glob<string>('../../systems/*/fixtures/club-1.project.yaml', {
  query: '?raw',
  import: 'default',
});

const OWN = { name: { en: 'Club’s own <A & "B">', fr: 'Création du club, n° 1' } };
const SHIELD = { path: 'M0 -14 L10 -10 L10 2 Q10 11 0 15 Z', fill: '#b3321f', mirror: true };

/** In each project: an entry that was changed, one that was added, and the house rule. */
const EDITS: Record<string, [object, object]> = {
  attrition: [{ cards: { 1: { morale: 4 }, 990: OWN } }, { momentumHits: 2, turns: 5 }],
  charge: [{ troops: { 'dwarf-warriors': { morale: 3 }, clubsOwn: OWN } }, { chainBonus: 2, turns: 8 }],
  warband: [{ figures: { risenDead: { combat: 2 }, clubsOwn: OWN } }, { killRatio: 3, turns: 8 }],
  heroes: [
    { opportunities: { 'cut-supplies': { score: 3 }, clubsOwn: OWN } },
    { difficulty: 14, lastTurn: 12 },
  ],
  platoon: [{ weapons: { rifle: { range: 30 }, clubsOwn: OWN } }, { hitPins: 2, turns: 4 }],
  fireteam: [{ units: { musketeers: { move: 6 }, clubsOwn: OWN } }, { runBonus: 4, turns: 4 }],
  magelord: [{ figures: { lampwright: { defence: 12 }, clubsOwn: OWN } }, { coverPenalty: 3, turns: 5 }],
  sabre: [{ weapons: { musket: { long: 28 }, clubsOwn: OWN } }, { flankBonus: 2, turns: 4 }],
};

test.each(Object.keys(EDITS))('%s: a stored project opens whole, with its version, and plays', async (id) => {
  const file = await FILES[`../../systems/${id}/fixtures/club-1.project.yaml`]!();
  const { project, flaws } = await openInWorkshop('club.yaml', file);
  expect(flaws).toEqual([]);
  expect(project).toMatchObject({ system: id, versions: [{ name: 'Before the house rule' }] });

  const [entries, settings] = EDITS[id]!;
  const setup = await setupFrom(project.text, 'club');
  expect(setup.pack).toMatchObject({ ...entries, settings });
  const scenario = scenarioOf(setup);
  expect(scenario.sides[0]).toMatchObject({ name: { fr: 'Les Invités' }, colour: '#5b2a86' });
  // Heroes has no table, and so nowhere to put a picture.
  if (id !== 'heroes')
    expect(Reflect.get(scenario, 'table').terrain.at(-1).paint.picture).toMatchObject([SHIELD, { width: 2 }]);

  const earlier = await setupFrom(project.versions[0]!.text, 'club');
  expect(earlier.pack).toMatchObject(entries);
  expect(earlier.pack.settings).not.toMatchObject(settings);

  const system = await SYSTEMS[id]!();
  const plan = planPlaytest(system, setup, { bots: ['random'] });
  const [battle] = new BatchPlayer(system).fight({ plan, first: 1, count: 1 });
  expect(battle).toHaveProperty('reason');
});

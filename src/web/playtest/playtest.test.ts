import { describe, expect, test } from 'vitest';
import { withValues } from '../../lab/changes.ts';
import { planJob } from '../../lab/request.ts';
import { readAxis } from '../../lab/vary.ts';
import { shipped } from '../worker/catalogue.ts';
import { errandIn, playtestAddress, type Errand } from './address.ts';
import { shelvesOf, usualAxis } from './dials.ts';
import { commandFor, requestFor } from './request.ts';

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

describe.each(shipped.systemIds())('%s', (id) => {
  test('every value that the form offers is one that the lab takes, and can sweep', async () => {
    const { firstBattle } = await shipped.system(id);
    const { system, setup } = await shipped.loadSetup({ scenario: `${id}/${firstBattle}` });
    const dials = shelvesOf(system.format, setup.pack, []).flatMap(({ owners }) =>
      owners.flatMap((owner) => owner.dials),
    );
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

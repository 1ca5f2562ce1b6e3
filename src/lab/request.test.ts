import { describe, expect, test } from 'vitest';
import { openCatalogue } from '../node/plugins.ts';
import { readAxis } from './vary.ts';
import { planJob, type JobRequest } from './request.ts';
import { valueOf } from './trail.ts';

const catalogue = await openCatalogue();
const scenario = 'attrition/ford';
const setting = (set: Record<string, string>): JobRequest => ({ tool: 'playtest', scenario, set });
const varying = (...vary: string[]): JobRequest => ({ tool: 'sweep', scenario, vary });

describe('what is wrong is named before any battle', () => {
  const cases: [JobRequest, string][] = [
    [setting({ leftoverHit: 'lost' }), 'Did you mean “leftoverHits”?'],
    [setting({ turns: '900' }), 'at most 30, not 900'],
    [setting({ 'cards.201.mele': '3' }), 'Did you mean “melee”?'],
    [setting({ 'cards.201.melee': 'many' }), 'must be a number'],
    [setting({ 'cards.201.__proto__': '3' }), 'has nothing called “__proto__”'],
    [setting({ 'cards.201': '3' }), 'holds several values'],
    [varying('turns=28..31'), 'at most 30, not 31'],
    [varying('turns=5'), 'a range such as 1..5'],
    [varying('turns=1..5:0'), 'a range such as 1..5'],
    [varying('turns=1..1000000000'), 'give it a step'],
    [varying('cards.201.melee=1..3', 'cards.0201.melee=1..3'), 'two different things'],
    [varying('turns=1..20', 'unitScore=1..10'), '200 squares'],
    [{ ...varying('turns=4..6'), set: { turns: 5 } }, 'both set and varied'],
    [{ tool: 'playtest', scenario, bots: ['captian'] }, 'Did you mean “captain”?'],
    [{ tool: 'compare', scenario, against: 'heroes/siege' }, 'different systems'],
    [{ tool: 'price', pack: 'heroes' }, 'nothing to price'],
    [{ tool: 'study', system: 'attrition', study: 'momentun' }, 'Did you mean “attrition/momentum”?'],
  ];

  test.each(cases.map(([request, complaint]) => [complaint, request] as const))(
    '%s',
    async (complaint, request) => {
      await expect(planJob(catalogue, request)).rejects.toThrow(complaint);
    },
  );
});

test.each([
  ['turns=4..8:2', [4, 6, 8]],
  ['turns = 6..4', [4, 5, 6]],
  ['cards.101.range=0.1..0.3:0.1', [0.1, 0.2, 0.3]],
  ['leftoverHits', ['lost', 'carried']],
  ['leftoverHits=carried, lost', ['carried', 'lost']],
])('%s is read as %j', async (typed, values) => {
  expect(readAxis(await catalogue.system('attrition'), typed).values).toEqual(values);
});

test('a comparison changes only its second half, and says what in words', async () => {
  const { job } = await planJob(catalogue, { tool: 'compare', scenario, set: { 'cards.201.melee': '1' } });
  if (job.tool !== 'compare') throw new Error(job.tool);
  const { before, after } = job.plan;
  expect(valueOf(after.setup, 'cards.201.melee')).toBe(1);
  expect(valueOf(before.setup, 'cards.201.melee')).toBe(4);
  expect(after.setup.houseRules).toEqual([
    { en: 'Hauberks, melee: 1', fr: expect.stringMatching(/mêlée.: 1$/) },
  ]);
});

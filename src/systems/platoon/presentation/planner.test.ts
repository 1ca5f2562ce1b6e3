import { expect, test } from 'vitest';
import { wordsFor } from '../../../text/words.ts';
import { messages } from '../messages/index.ts';
import { crewOf, duel, LORRY, square, stage, TANK, to } from '../testing/stage.ts';
import { present } from './index.ts';

const tableOf = (game) => present(game.content, wordsFor(messages, 'en')).table;
const plannerOf = (game) => tableOf(game).planner(game.choose('us').board, game.question);
const labels = (plans) => plans.map(({ label }) => label);
const oddsOf = (plan) => Object.fromEntries(plan.odds().results.map(({ label, chance }) => [label, chance]));

test('a tap on the ground Advances if that is enough, and otherwise Runs', () => {
  const planner = plannerOf(duel(20));
  expect(labels(planner.to(to(50, 70.2)))).toEqual(['Advance and fire', 'Advance 4″']);
  expect(planner.to(to(50, 70.2))[0].caption).toMatch(/^them: \d+% to pin it$/);
  expect(labels(planner.to(to(90, 74.2)))).toEqual(['Run 12″', 'Advance and fire', 'Advance 6″']);
  expect(labels(planner.to(to(56.6, 74.2)))).toEqual(['Advance and fire', 'Advance 6″', 'Run 6.6″']);
});

test('a vehicle goes round a building', () => {
  const [plan] = plannerOf(
    stage({ blue: { us: { ...TANK, at: [50, 80] } }, terrain: [square('building', 50, 73, 4)] }),
  ).to(to(50, 66));
  expect(plan.answer.legs.length).toBeGreaterThan(1);
  expect(plan.refusal).toBeUndefined();
});

test('a tap on an enemy offers each attack, and on a transport a seat', () => {
  const planner = plannerOf(duel(8, {}, {}, { blue: { lorry: { ...LORRY, at: [58, 62] } } }));
  expect(labels(planner.against('them'))).toEqual(['Fire', 'Advance and fire', 'Assault']);
  expect(planner.against('them')[0].caption).toBe('99% to pin it');
  expect(labels(planner.against('lorry'))).toEqual(['Board']);
  expect(planner.against('redSentry')).toMatchObject([{ refusal: { reason: 'beyondRange' } }]);
});

test('the odds of a shot count the order test, the hit, the damage and the fire', () => {
  const odds = oddsOf(
    plannerOf(duel(8, { ...crewOf('bazooka'), state: { pins: 1 } }, TANK)).against('them')[0],
  );
  const hits = (26 / 36) * (4 / 6);
  expect(odds['Does not obey']).toBeCloseTo(10 / 36);
  expect(odds['Only pinned']).toBeCloseTo(hits / 2);
  expect(odds.Removed).toBeCloseTo(hits * (1 / 6 + (1 / 12) * (15 / 36)));
});

test('one man against one wins two assaults in three, by striking first', () => {
  expect(
    oddsOf(
      plannerOf(duel(4, { men: 1 }, { men: 1 }))
        .against('them')
        .at(-1),
    ).Wins,
  ).toBeCloseTo(2 / 3);
});

test('the scene shows the order, the pins and the fallen', () => {
  const game = duel(10).order('us', 'fire', 'them').sixes(2).sixes(2);
  const [us, , them] = tableOf(game).scene(game.board).pieces;
  expect(us.order).toBe('fire');
  expect(them).toMatchObject({
    pips: [{ count: 1 }],
    figures: { fallen: 2 },
    summary: 'order: Fire, 4 of 6 men, one pin',
  });
});

test('a unit under fire is told its risk, standing and Down', () => {
  const game = duel(8, { men: 1 }, { state: { order: null } }).order('us', 'fire', 'them');
  // One rifle hits on 3+, or on 4+ against men who are Down, and then kills on 4+.
  expect(tableOf(game).advise(game.board, game.question, 'down').caption).toContain('33% → 25%');
});

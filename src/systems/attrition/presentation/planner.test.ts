import { describe, expect, test } from 'vitest';
import { Voice } from '../../../contract/voice.ts';
import { INCH } from '../../../field/length.ts';
import { attrition } from '../index.ts';
import { BOWS, HORSE, pose, square, stage } from '../testing/stage.ts';

function plannerOf(game) {
  const voice = new Voice(attrition, game.battle.save().setup, game.content, 'en');
  return voice.presenter.table.planner(game.battle.view('franks'), game.question);
}

const facing = (mover, enemy, rest = {}) => stage({ franks: { mover }, saracens: { enemy }, ...rest });

describe('a drag', () => {
  test('spends several moves, and stops at the limit', () => {
    const planner = plannerOf(facing({ at: [24, 30] }, { at: [5, 5] }));
    expect(planner.to(pose(24, 24))[0].answer.legs).toEqual([pose(24, 26), pose(24, 24)]);
    expect(planner.to(pose(24, 10))[0].answer.legs.at(-1)).toEqual(pose(24, 22));
  });

  test('just past the end of a move snaps back to it', () => {
    expect(plannerOf(facing({ at: [24, 30] }, { at: [5, 5] })).to(pose(24, 25.7))[0].answer.legs).toEqual([
      pose(24, 26),
    ]);
  });

  test('goes round a building', () => {
    const game = facing(
      { card: 112, at: [24, 30] },
      { at: [5, 5] },
      { terrain: [square('building', 24, 25, 3)] },
    );
    const [plan] = plannerOf(game).to(pose(24, 20));
    expect(plan.answer.legs.at(-1)).toEqual(pose(24, 20));
    game.answer(plan.answer);
  });

  test('beyond its reach goes round a building too, and the outer ring lies behind it', () => {
    const game = facing(
      { card: 112, at: [24, 30] },
      { at: [5, 5] },
      { terrain: [square('building', 24, 25, 3)] },
    );
    const rings = plannerOf(game)
      .reach()
      .map(({ outline }) => 30 - outline[0].y / INCH);
    expect(rings.map(Math.round)).toEqual([2, 2, 18, 25]);
    const [plan] = plannerOf(game).to(pose(24, 1));
    expect(plan.answer.legs.at(-1).y / INCH).toBeLessThan(9);
    game.answer(plan.answer);
  });

  test('is shown a reach that stops at a building', () => {
    const game = facing({ at: [24, 30] }, { at: [5, 5] }, { terrain: [square('building', 24, 25, 3)] });
    const { outline } = plannerOf(game).reach().at(-1);
    const [north, east] = [outline[0], outline[outline.length / 4]];
    expect(north.y / INCH).toBeGreaterThan(26.5);
    expect(north.y / INCH).toBeLessThan(29);
    expect(east.x / INCH).toBe(32);
  });

  test('snaps into contact, and offers the fight', () => {
    const plans = plannerOf(facing({ at: [24, 18] }, { at: [24, 10] })).to(pose(24.5, 12.2));
    expect(plans.map(({ label }) => label)).toContain('Charge');
    expect(plans[0].answer.legs.at(-1).y).toBe(10 * INCH + 500);
  });

  test('that cannot even start names what is in the way', () => {
    const game = facing({ at: [24, 12.1] }, { at: [24, 10] }, { terrain: [square('marsh', 24, 8, 12)] });
    expect(plannerOf(game).to(pose(24, 2))[0].refusal).toMatchObject({ rule: 'A13', piece: 'enemy' });
  });

  test('with no move left is refused with its rule', () => {
    const game = facing({ card: BOWS, at: [24, 30] }, { at: [24, 5] }).move(pose(24, 29), pose(24, 28));
    expect(plannerOf(game).to(pose(24, 26))[0].refusal).toMatchObject({
      reason: 'tooManyMoves',
      rule: 'A12',
    });
  });
});

describe('a tap on an enemy', () => {
  test('plans a charge on the flank for a unit that started behind its front', () => {
    const game = facing({ card: HORSE, at: [34, 9], facing: 270 }, { at: [24, 10] });
    const [plan] = plannerOf(game).against('enemy');
    expect(plan.label).toBe('Charge the flank');
    expect(game.answer(plan.answer).events('attacks')[0].flank).toBe(true);
  });

  test('lines a charge up on the middle of the face when that costs no further move', () => {
    const [plan] = plannerOf(facing({ card: HORSE, at: [20, 16] }, { at: [24, 10] })).against('enemy');
    expect(plan.answer.legs).toMatchObject([{ x: 24 * INCH, facing: 0 }]);
  });

  test('moves a shooter no further than it must, and explains range and cover', () => {
    const game = facing(
      { card: BOWS, at: [24, 26] },
      { at: [24, 10] },
      { terrain: [square('ruin', 24, 10)] },
    );
    const [plan] = plannerOf(game).against('enemy');
    expect(plan.answer).toMatchObject({ action: 'shoot', legs: { length: 1 } });
    expect(plan.notes.map(({ rule }) => rule)).toEqual(['A12', 'A14', 'A15', 'A18']);
  });

  test('names none of the target’s unseen abilities', () => {
    const game = facing({ card: BOWS, at: [24, 20] }, { card: 102, at: [24, 10] });
    expect(JSON.stringify(plannerOf(game).against('enemy'))).not.toContain('Shield Wall');
  });

  test('out of reach, offers to advance and says what falls short', () => {
    const [advance, charge] = plannerOf(facing({ at: [24, 30] }, { at: [24, 5] })).against('enemy');
    expect([advance.label, advance.refusal]).toEqual(['Advance 8″ and finish', undefined]);
    expect(charge.refusal).toMatchObject({ reason: 'noContact', about: { gap: 15.1 } });
  });
});

test.each([
  [2, 'The Franks lost 2 of their 3 units, and their army broke.'],
  [3, 'The Franks lost all 3 of their units.'],
])('an army breaks only if some of it is left: %i of 3 lost', (lost, said) => {
  const game = facing({ at: [24, 30] }, { at: [5, 5] });
  const voice = new Voice(attrition, game.battle.save().setup, game.content, 'en');
  const about = { side: 'Franks', lost, units: 3 };
  expect(voice.result({ winner: 'saracens', reason: 'broken', about }).text).toBe(said);
});

import { describe, expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { seededRandom } from '../../dice/random.ts';
import { Sampler } from '../../dice/sample.ts';
import { copy } from '../../engine/position.ts';
import { ALL_SEEN } from './hands.ts';
import { attrition } from './index.ts';
import { fight } from './melee.ts';
import { preview } from './preview.ts';
import { mostMorale } from './rehearsal.ts';
import { shoot } from './shooting.ts';
import { colouredCards, findUnit } from './state.ts';
import { BOWS, crusades, RANK, square, stage } from './testing/stage.ts';
import { viewOf } from './view.ts';

const ATTACKS = 4000;
const [UNSHAKEABLE, HOLD_THE_GROUND, SHIELD_WALL, TERROR, CLOSE_RANKS] = [
  'unshakeable',
  'holdTheGround',
  'shieldWall',
  'terror',
  'closeRanks',
].map((ability) =>
  Number(Object.entries(crusades.cards).find(([, card]) => card.abilities.includes(ability))[0]),
);

const front = (unit = {}, target = {}, rest = {}) => ({
  franks: { unit: { at: [24, 20], ...unit } },
  saracens: { target: { at: [24, 20 - RANK], ...target } },
  ...rest,
});
const bows = (unit = {}, target = {}, rest = {}) =>
  front({ card: BOWS, ...unit }, { at: [24, 10], ...target }, rest);

function stateOf(game) {
  const state = copy(game.activate('unit').battle.state);
  for (const unit of state.board.units) unit.seen = [ALL_SEEN, ALL_SEEN];
  return state;
}

function previewOf(content, state, kind) {
  const [unit, target] = ['unit', 'target'].map((id) => findUnit(state.board, id));
  return preview(content, viewOf(content, state, 'franks'), unit, kind, target);
}

/** The rules make the attack, with real dice and the preview's policy. */
function play(content, before, kind, dice) {
  const state = copy(before);
  const [unit, target] = ['unit', 'target'].map((id) => findUnit(state.board, id));
  const held = colouredCards(target);
  let margin;
  const tell = ({ type, hits }) => type === 'melee' && (margin = hits[0] - hits[1]);
  const ask = (question) =>
    question.kind === 'several' ? question.options : mostMorale(content, state.board, question);
  const umpire = { content, state, heard: false, tell, reveal: tell, ask, chance: () => dice };
  (kind === 'shoot' ? shoot : fight)(umpire, unit, target);
  if (state.board.lost.includes('target')) return 'routsThem';
  if (kind === 'shoot') return held - colouredCards(target);
  if (state.board.lost.includes('unit')) return 'routs';
  return ['loses', 'tie', 'wins'][Math.sign(margin) + 1];
}

const reserved = (kind) => (state) => {
  findUnit(state.board, 'friend').status = kind;
  state.board.active.momentum = true;
};
const fromBehind = (state) => (findUnit(state.board, 'unit').behind = ['target']);
const joined = (scene, friend) => ({ ...scene, franks: { ...scene.franks, friend } });
const BOLD = { settings: { momentumHits: 3, jointHits: 1 } };

describe('with every card known, a preview agrees with the attacks that the rules play', () => {
  test.each([
    ['a volley', 'shoot', bows()],
    [
      'a volley at levies in a ruin',
      'shoot',
      bows({}, { quality: 'levy' }, { terrain: [square('ruin', 24, 10)], settings: { moraleBase: 10 } }),
    ],
    [
      'a volley from behind',
      'shoot',
      bows(
        {},
        { facing: 0, hand: [9, 10, 11, 12, UNSHAKEABLE, CLOSE_RANKS] },
        { settings: { moraleBase: 8 } },
      ),
      fromBehind,
    ],
    [
      'a joint volley with momentum',
      'shoot',
      joined(bows({}, {}, BOLD), { card: BOWS, at: [30, 19] }),
      reserved('shoot'),
    ],
    [
      'a volley on top of carried hits',
      'shoot',
      bows({}, {}, { settings: { leftoverHits: 'carried' } }),
      (state) => (findUnit(state.board, 'target').carried = 2),
    ],
    ['a melee', 'melee', front()],
    [
      'a melee of worn units',
      'melee',
      front({ hand: [9, 10, 11, 12] }, { hand: [9, 11, 910, TERROR, SHIELD_WALL] }),
    ],
    ['a melee in the rear', 'melee', front({}, { facing: 0 }), fromBehind],
    [
      'a joint melee with momentum',
      'melee',
      joined(front({}, { quality: 'guard' }, BOLD), { at: [24, 20 - 2 * RANK], facing: 180 }),
      reserved('melee'),
    ],
    ['a melee between units with one green card each', 'melee', front({ hand: [10] }, { hand: [9] })],
    [
      'a melee that drives a unit off its objective',
      'melee',
      front(
        {},
        { hand: [9, 10, 11, 12, HOLD_THE_GROUND] },
        { objectives: [{ name: 'Well', at: [24, 20.5] }] },
      ),
    ],
    [
      'a melee whose loser absorbs the margin and never routs',
      'melee',
      front({}, { hand: [11, 12] }, { settings: { loserAbsorbs: 'margin', failedMorale: 'fallBack' } }),
    ],
  ])('%s', (_, kind, scene, arrange = () => {}) => {
    const game = stage(scene);
    const state = stateOf(game);
    arrange(state);
    const { chances, exact } = previewOf(game.content, state, kind);
    const dice = new Sampler(seededRandom(1, 0, 0));
    const results = Array.from({ length: ATTACKS }, () => play(game.content, state, kind, dice));

    expect(exact).toBe(true);
    expect([...chances.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
    for (const result of new Set([...results, ...chances.keys()])) {
      const chance = chances.get(result) ?? 0;
      const share = results.filter((other) => other === result).length / ATTACKS;
      const error = Math.sqrt(Math.max(0, chance * (1 - chance)) / ATTACKS);
      expect(Math.abs(share - chance), String(result)).toBeLessThanOrEqual(4 * error + 1 / ATTACKS);
    }
  });
});

describe('with cards unseen', () => {
  function oddsAgainst(hand) {
    const game = stage(front({}, { hand }));
    const { table } = new Voice(attrition, game.battle.save().setup, game.content, 'en').presenter;
    return table.planner(game.battle.view('franks'), game.question).against('target')[0].odds();
  }

  test('the odds are the same whatever they are, and are called an estimate', () => {
    const odds = oddsAgainst([9, 10, 11, 12, 910, UNSHAKEABLE]);
    expect(odds.estimate).toContain('cannot see');
    expect(oddsAgainst([9, 10, 910, 11, 911, TERROR])).toEqual(odds);
  });

  test('a fresh unit with no command card can hold only one hand, so its odds are exact', () => {
    expect(oddsAgainst(undefined).estimate).toBeUndefined();
  });

  test('each hand that the target could hold weighs the same', () => {
    const routs = (hand, seen) => {
      const game = stage(front({}, { hand }));
      const state = seen ? stateOf(game) : game.battle.state;
      return previewOf(game.content, state, 'melee').chances.get('routsThem');
    };
    const hands = [9, 10].flatMap((green) => [11, 910].map((blue) => [green, blue, 12, 911]));
    const mean = hands.reduce((sum, hand) => sum + routs(hand, true), 0) / hands.length;
    expect(routs(hands[0], false)).toBeCloseTo(mean, 12);
    expect(routs(hands[0], true)).not.toBeCloseTo(mean, 2);
  });
});

import { expect } from 'vitest';
import {
  battleFrom,
  catalogue,
  plainSide,
  posesIn,
  scripted,
  setupFor,
  squaresOf,
} from '../../../battery/testing/stage.ts';
import { startPosition } from '../../../engine/position.ts';
import { INCH } from '../../../field/length.ts';
import { without } from '../discards.ts';
import { commandCardsIn, countsOf } from '../hands.ts';
import { attrition } from '../index.ts';
import { inOrder } from '../pack/content.ts';
import { packSchema } from '../pack/schema.ts';
import { findUnit } from '../state.ts';

export { catalogue };
export const { pack: crusades } = await catalogue.loadPack('attrition');
const { setup: base } = await catalogue.loadSetup({ scenario: 'attrition/mirror' });

/** Cards with no ability, so that a test sees only the rule that it is about. */
const PLAIN_CARDS = {
  900: { name: 'Foot', colour: 'gold', moves: '2x4', companions: [910, 911] },
  901: { name: 'Horse', colour: 'gold', moves: '2x8', companions: [910, 911], look: { mount: 'horse' } },
  902: { name: 'Bows', colour: 'gold', moves: '2x4', weapon: 'Bow', range: 12, companions: [912, 913] },
  910: { name: 'Spears', colour: 'blue', melee: 3, morale: 2 },
  911: { name: 'Shields', colour: 'red', melee: 4, morale: 3 },
  912: { name: 'Arrows', colour: 'green', shoot: 4, morale: 2 },
  913: { name: 'Staves', colour: 'blue', shoot: 4, morale: 1 },
};
const FOOT = 900;
export const HORSE = 901;
export const BOWS = 902;

/** The depth of a base of foot, in inches: two that far apart, centre to centre, are in contact. */
export const RANK = 500 / INCH;

export const pose = posesIn(INCH);

/**
 * A small battle on an open table, with nothing drawn or bid unless the settings say so. Units are
 * Warriors on foot (greens 9 and 10, blues 11 and 910, reds 12 and 911) unless they say otherwise.
 * Both sides type in their dice, and each secret draw takes the next of `picks`, or else the first card.
 */
export function stage({
  franks,
  saracens,
  settings = {},
  terrain = [],
  objectives = [],
  commanders = [[], []],
  zone,
  picks = [],
  cards = {},
  abilities = {},
  obstacles = {},
  raiders,
}) {
  const army = (id, units, facing) => ({
    ...plainSide(id),
    units: Object.entries(units).map(([unit, { hand: _, ...entry }]) => ({
      id: unit,
      card: FOOT,
      quality: 'warriors',
      facing,
      ...entry,
    })),
  });
  const quiet = { openingCards: 0, turnCards: 0, bidsFromTurn: 99, momentumFromTurn: 99, breakPercent: 100 };
  const sides = [{ ...army('franks', franks, 0), zone }, army('saracens', saracens, 180)];
  const pack = packSchema.parse({
    ...base.pack,
    cards: { ...base.pack.cards, ...PLAIN_CARDS, ...cards },
    abilities: { ...base.pack.abilities, ...abilities },
    obstacles,
    settings: { ...base.pack.settings, ...quiet, ...settings },
    scenarios: {
      test: { name: 'Test', table: { width: 48, depth: 36, terrain }, objectives, raiders, sides },
    },
  });
  const setup = setupFor(pack);
  const content = attrition.rules.prepare(setup);

  const position = startPosition(attrition.rules, content);
  const { state } = position;
  for (const [seat, units] of [franks, saracens].entries()) {
    const commander = state.commanders[seat];
    for (const [id, { hand }] of Object.entries(units).filter(([, entry]) => entry.hand)) {
      const unit = findUnit(state.board, id);
      state.hands[unit.slot] = inOrder(hand);
      Object.assign(unit, { counts: countsOf(content, hand), given: commandCardsIn(content, hand) });
      commander.deck = without(commander.deck, hand);
    }
    commander.hand = commanders[seat];
    commander.deck = without(commander.deck, commander.hand);
    Object.assign(state.board.commanders[seat], { hand: commander.hand.length, deck: commander.deck.length });
  }
  const draws = [];
  const dice = { below: (count) => (draws.push(count), picks.shift() ?? 0) };
  const battle = battleFrom(attrition, setup, content, position, dice);

  const game = scripted(attrition, battle, {
    /** How many cards each secret draw was made from. */
    draws,
    unit: (id) => findUnit(battle.state.board, id),
    hand: (id) => battle.state.hands[game.unit(id).slot],
    seenBy: (side, id) => battle.view(side).hands[game.unit(id).slot],
    refusal: (value) => battle.answer(game.question.side, value),
    /** Picks a unit, unless it was the only one left to pick. */
    activate(id) {
      if (game.question.key === 'choose') game.answer(id);
      expect(game.question).toMatchObject({ key: 'act', piece: id });
      return game;
    },
    act: (action, target = null, ...legs) => game.answer({ legs, action, target }),
    move: (...legs) => game.act(null, null, ...legs),
    /** Activates each unit in turn and does nothing with it. */
    idle(...ids) {
      for (const id of ids) game.activate(id).act('finish');
      return game;
    },
    /** Answers each roll in turn with so many sixes, and ones for the rest. */
    roll(...hits) {
      for (const count of hits) game.showing(count, 6, 1);
      return game;
    },
  });
  return game;
}

/** Two units of foot, front to front and in contact, with the first to attack. */
export function melee({ attacker = {}, defender = {}, franks = {}, saracens = {}, ...rest } = {}) {
  return stage({
    franks: { attacker: { at: [24, 20], ...attacker }, ...franks },
    saracens: { defender: { at: [24, 20 - RANK], ...defender }, ...saracens },
    ...rest,
  })
    .activate('attacker')
    .act('melee', 'defender');
}

/** Bows 8″ from a target, about to roll their twelve dice. */
export function volley({ shooter = {}, target = {}, franks = {}, saracens = {}, ...rest } = {}) {
  return stage({
    franks: { bows: { card: BOWS, at: [24, 20], ...shooter }, ...franks },
    saracens: { target: { at: [24, 10], ...target }, ...saracens },
    ...rest,
  })
    .activate('bows')
    .act('shoot', 'target');
}

export const square = squaresOf(6);

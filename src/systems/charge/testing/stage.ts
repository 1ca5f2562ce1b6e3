import {
  battleFrom,
  catalogue,
  plainSide,
  posesIn,
  scripted,
  setupFor,
  squaresOf,
} from '../../../battery/testing/stage.ts';
import { JOKER, playingCard, SUITS } from '../../../dice/playing-cards.ts';
import { startPosition } from '../../../engine/position.ts';
import { activationOf } from '../activation/index.ts';
import { STEP } from '../formations.ts';
import { charge } from '../index.ts';
import { packSchema } from '../pack/schema.ts';
import { findUnit } from '../state.ts';

export { catalogue };
export const { pack: shipped } = await catalogue.loadPack('charge');
const { setup: base } = await catalogue.loadSetup({ scenario: 'charge/mirror' });

export const pose = posesIn(STEP);

/** `card('10h')`, `card('Ks')` or `card('joker')`. */
export function card(name) {
  if (name === 'joker') return JOKER;
  const rank = { A: 1, J: 11, Q: 12, K: 13 }[name[0]] ?? parseInt(name);
  return playingCard(
    rank,
    SUITS.find((suit) => suit[0] === name.at(-1)),
  );
}

export const square = squaresOf(10);

/** Secret draws. A die is blue unless `reds` has it red. A card is the next of `cards`, or else the lowest club. */
function riggedDraws(content, cards, reds) {
  const whole = activationOf(content).deck?.(content);
  let deck;
  return {
    below(count) {
      if (!whole) return reds.shift() ? count - 1 : 0;
      if (count === whole.length) deck = [...whole];
      const index = deck.indexOf(
        cards.length > 0 ? card(cards.shift()) : (deck.find((one) => one > card('Ac')) ?? deck[1]),
      );
      deck.splice(index, 1);
      return index;
    },
  };
}

/**
 * A small battle, south against north. Each unit has a troop type of its own, of value 3 and in close order
 * unless it says otherwise; `state` is laid over it at the start. Both sides type in their dice.
 */
export function stage({
  south,
  north,
  settings = {},
  abilities = {},
  terrain = [],
  cards = [],
  reds = [3, 3],
  zones = [],
  prepare,
}) {
  const troops = {};
  const army = (id, units, seat) => ({
    ...plainSide(id),
    reds: reds[seat],
    facing: 180 * seat,
    zone: zones[seat],
    units: Object.entries(units).map(
      ([troop, { at, facing, division, general, formed, state: _, ...entry }]) => {
        troops[troop] = { name: troop, value: 3, ...entry };
        return { troop, at, facing, division, general, formation: formed };
      },
    ),
  });
  const sides = [army('south', south, 0), army('north', north, 1)];
  const pack = packSchema.parse({
    ...base.pack,
    troops,
    abilities: { ...base.pack.abilities, ...abilities },
    settings: { ...base.pack.settings, ...settings },
    scenarios: { test: { name: 'Test', table: { width: 120, depth: 80, terrain }, sides } },
  });
  const setup = setupFor(pack);
  const content = charge.rules.prepare(setup);
  const id = (name) => content.profiles.find(({ troop }) => troop === name)?.id ?? name;
  const position = startPosition(charge.rules, content);
  for (const [name, { state }] of Object.entries({ ...south, ...north }))
    Object.assign(findUnit(position.state.board, id(name)), state);
  prepare?.(position.state.board, id);

  const drawn = [];
  const dice = riggedDraws(
    content,
    cards.flatMap((names) => names.split(' ')),
    drawn,
  );
  const battle = battleFrom(charge, setup, content, position, dice);
  const inFull = (value) => (typeof value === 'string' ? id(value) : value);
  const nameOf = (option) => content.profiles.find((profile) => profile.id === option)?.troop ?? option;

  const game = scripted(charge, battle, {
    id,
    /** The open question's options, units by their short names. */
    get options() {
      return game.question.options.map(nameOf);
    },
    unit: (name) => findUnit(game.board, id(name)),
    /** Units by their short names. */
    those: (type) => game.events(type).map(({ unit }) => nameOf(unit)),
    refusal: (value) => battle.answer(game.question.side, inFull(value)),
    answer(...values) {
      return super.answer(...values.map(inFull));
    },
    /** Answers each roll in turn with so many ones, and sixes for the rest. */
    fail(...counts) {
      for (const count of counts) game.showing(count, 1, 6);
      return game;
    },
    /** With the bag: each first division has the focus, one die is staked, and south starts. */
    begin() {
      while (['focus', 'stake'].includes(game.question.key)) game.answer(1);
      return game.fail(0, 1);
    },
    /** Draws for a unit. The first so many of its dice are red. */
    draw(name, red = 0) {
      drawn.push(...Array(red).fill(true));
      return game.answer(name);
    },
    order: (action, target = null, ...legs) => ({ legs, action, target: id(target) }),
    act: (...order) => game.answer(game.order(...order)),
    /** Why an order is refused. */
    why: (...order) => game.refusal(game.order(...order))?.reason,
    /** Draws for each unit in turn, and does nothing with it. */
    idle(...names) {
      for (const name of names) game.draw(name).act('finish');
      return game;
    },
  });
  return game;
}

/** Units far to the rear, to fill a bag and keep an army from breaking. The first has the general. */
export function reserves(side, count = 3, entry = {}) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${side}${index + 1}`,
      { at: [5 + 10 * index, side === 'south' ? 77 : 3], division: 8, general: index === 0, ...entry },
    ]),
  );
}

/** An attacker that has just been activated, front to front with a defender. */
export function melee({ attacker = {}, defender = {}, south = {}, north = {}, ...rest } = {}) {
  const depth = (unit) => ({ close: 4, loose: 6, dispersed: 3 })[unit.formed ?? unit.formation ?? 'close'];
  return stage({
    south: { attacker: { at: [60, 40 + depth(attacker) / 2], ...attacker }, ...reserves('south'), ...south },
    north: { defender: { at: [60, 40 - depth(defender) / 2], ...defender }, ...reserves('north'), ...north },
    ...rest,
  })
    .begin()
    .draw('attacker');
}

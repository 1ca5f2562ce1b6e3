import { describe, expect, test } from 'vitest';
import { format } from '../pack/format.ts';
import { attrition } from '../index.ts';
import { packSchema } from '../pack/schema.ts';
import { captainOf, plannerOf, tableOf } from '../testing/seat.ts';
import { crusades, pose, RANK, square, stage } from '../testing/stage.ts';

function flawsOf({ cards, abilities }) {
  const pack = packSchema.parse({
    ...crusades,
    cards: { ...crusades.cards, ...cards },
    abilities: { ...crusades.abilities, ...abilities },
  });
  const flaws = [];
  format.check(pack, (path, text) => flaws.push(`${path.join('.')}: ${text.en}`));
  return flaws;
}

describe('A28 stratagems', () => {
  const holding = (card, { enemy, friend, ...rest } = {}) =>
    stage({
      franks: { player: { at: [24, 20], hand: [9, 12, card] }, friend: { at: [32, 20], ...friend } },
      saracens: { enemy: { at: [24, 10], ...enemy } },
      settings: { stratagems: true },
      ...rest,
    }).activate('player');
  const refusalOf = (game, ability, target) => game.refusal({ legs: [], action: `play:${ability}`, target });

  test('their command cards are in the deck only under the rule', () => {
    const inDeck = (stratagems) =>
      stage({
        franks: { a: { at: [9, 9] } },
        saracens: { b: { at: [30, 9] } },
        settings: { stratagems },
      }).content.deck.filter((card) => card < 75);
    expect(inDeck(false)).toEqual([]);
    expect(inDeck(true)).toEqual([33, 33, 34, 34, 35, 35, 36, 36, 37, 37, 38, 38]);
  });

  test('reveal shows greens first, and what the stratagem does for a friend is done for its player', () => {
    const game = holding(33).act('play:espionageStratagem', 'enemy');
    expect(game.seenBy('franks', 'enemy')).toEqual([9, 10, 11, 910]);
    expect(game.hand('player')).toEqual([9, 12, 33]);
    expect(game.battle.state.commanders[0]).toMatchObject({ discards: [33], deck: { length: 60 } });
  });

  test('frozen cards count for nothing until the turn ends', () => {
    const game = holding(34).act('play:confusionStratagem', 'enemy').answer('red', 'red');
    expect(game.hand('enemy')).toEqual([9, 10, 11, 910]);
    expect(tableOf(game).scene(game.battle.view('saracens')).notices).toHaveLength(2);
    game.act('finish').idle('enemy', 'friend');
    expect(game.hand('enemy')).toEqual([9, 10, 11, 12, 910, 911]);
  });

  test('remove takes greens first, unseen and with no morale test, but never the last card', () => {
    const game = holding(35).act('play:desertionStratagem', 'enemy');
    expect(game.hand('enemy')).toEqual([11, 12, 910, 911]);
    expect([
      ...game.events('morale'),
      ...game.events('lostCards', 'franks').filter(({ unit }) => unit === 'enemy'),
    ]).toEqual([]);
    expect(
      holding(35, { enemy: { hand: [9, 12] } })
        .act('play:desertionStratagem', 'enemy')
        .hand('enemy'),
    ).toEqual([12]);
  });

  test('transform turns an enemy card of a named colour, or a friend’s chosen cards, into the ability’s card', () => {
    expect(holding(36).act('play:seditionStratagem', 'enemy').answer('red').hand('enemy')).toEqual([
      9, 10, 11, 910, 911, 7288,
    ]);
    const game = holding(37).act('play:accoladeStratagem', 'friend').answer(9, 10);
    expect(game.hand('friend')).toEqual([11, 12, 910, 911, 7286, 7286]);
    expect(game.seenBy('saracens', 'friend')).toEqual([7286, 7286]);
  });

  test('add stops at a full hand', () => {
    const game = holding(38, { settings: { stratagems: true, handLimit: 7 } }).act(
      'play:rallyStratagem',
      'friend',
    );
    expect(game.hand('friend')).toEqual([9, 10, 11, 12, 910, 911, 7287]);
  });

  test('the target must be of the right side, in range and in sight', () => {
    expect(refusalOf(holding(34), 'confusionStratagem', 'friend')).toMatchObject({
      reason: 'notAnEnemy',
      rule: 'A28',
    });
    expect(refusalOf(holding(38), 'rallyStratagem', 'enemy')).toMatchObject({ reason: 'notAFriend' });
    expect(refusalOf(holding(34, { enemy: { at: [24, 3] } }), 'confusionStratagem', 'enemy')).toMatchObject({
      reason: 'beyondReach',
    });
    expect(
      refusalOf(holding(34, { terrain: [square('wood', 24, 15, 3)] }), 'confusionStratagem', 'enemy'),
    ).toMatchObject({ reason: 'noSight' });
  });

  const seers = (when, settings = { stratagems: true }) =>
    stage({
      abilities: { hex: { name: 'Hex', effects: [{ at: 'removeCards', when, add: 1 }] } },
      cards: {
        920: { name: 'Seers', colour: 'gold', moves: '2x4', abilities: ['hex'], companions: [910, 911] },
      },
      franks: { seers: { card: 920, at: [24, 20] } },
      saracens: { enemy: { at: [24, 20 - RANK] } },
      settings,
    }).activate('seers');

  test('one on a gold card costs the attack and no card, and needs its conditions and the rule', () => {
    const game = seers(['againstFoot']).act('play:hex', 'enemy');
    expect([game.hand('seers').length, game.hand('enemy').length]).toEqual([6, 5]);
    expect(game.refusal({ legs: [], action: 'melee', target: 'enemy' })).toMatchObject({
      reason: 'alreadyAttacked',
    });
    expect(refusalOf(game, 'hex', 'enemy')).toMatchObject({ reason: 'notOffered' });
    expect(refusalOf(seers(['againstMounted']), 'hex', 'enemy')).toMatchObject({ reason: 'stratagemIdle' });
    expect(refusalOf(seers([], {}), 'hex', 'enemy')).toMatchObject({ reason: 'notOffered' });
  });

  test('an activation stays open alike whether or not a hidden card is a stratagem', () => {
    const asked = (card) => holding(card).move(pose(20, 20), pose(17, 20)).question;
    expect([asked(34).key, asked(75).key]).toEqual(['act', 'act']);
  });

  test('a pack is told of a stratagem that could not be played', () => {
    const flaws = (effect, card) => flawsOf({ abilities: { odd: { name: 'Odd', effects: [effect], card } } });
    expect(flaws({ at: 'addCards', add: 1 }, 7287)).toEqual([]);
    expect(flaws({ at: 'addCards', add: 1 })).toEqual([
      expect.stringMatching(/^abilities.odd.effects.0.at: .*must name/),
    ]);
    expect(flaws({ at: 'addCards', add: 1 }, 75)).toEqual([
      expect.stringMatching(/^abilities.odd.card: Card 75 cannot/),
    ]);
    expect(flaws({ at: 'removeCards', add: -1 })).toEqual([expect.stringMatching(/add: .*one card or more/)]);
    expect(flaws({ at: 'removeCards', when: ['charging'], add: 1 })).toEqual([
      expect.stringMatching(/when.0: .*never hold/),
    ]);
    expect(flaws({ at: 'drawCards', when: ['uphill'], add: 1 })).toEqual([
      expect.stringMatching(/needs an enemy/),
    ]);
  });

  test('a kit prints the stratagems, and the cards that they bring in', () => {
    const printed = attrition.printing.scenarioCards(holding(33).content, { language: 'en' });
    expect(printed.filter(({ id }) => id === '7286')).toHaveLength(8);
    const accolade = printed.find(({ id }) => id === '37').front();
    expect(accolade.description).toContain(
      'Transform 2 of a friend’s cards. New card: Newly Knighted (7286).',
    );
  });
});

describe('A31 mages', () => {
  const [MAGE, FIRE, STONE, WIND] = [920, 930, 931, 932];
  const pieces = {
    abilities: { burning: { name: 'Burning', effects: [{ at: 'meleeNeed', add: -1 }] } },
    cards: {
      [MAGE]: {
        name: 'Mages',
        colour: 'gold',
        moves: '2x4',
        companions: [910, 911],
        spells: [FIRE, STONE, WIND],
      },
      [FIRE]: { name: 'Fire', colour: 'green', melee: 2, abilities: ['burning'] },
      [STONE]: { name: 'Stone', colour: 'blue', morale: 1 },
      [WIND]: { name: 'Wind', colour: 'green', shoot: 1 },
    },
  };
  const circle = ({ mage, friend, enemy, ...rest } = {}) =>
    stage({
      ...pieces,
      franks: {
        mage: { card: MAGE, at: [24, 30], ...mage },
        friend: { at: [24, 20], ...friend },
        other: { at: [32, 30] },
        last: { at: [16, 30] },
      },
      saracens: { enemy: { at: [24, 20 - RANK], ...enemy } },
      ...rest,
    }).activate('mage');
  const refusalOf = (game, spell, target) => game.refusal({ legs: [], action: `lend:${spell}`, target });
  const nextTurn = (game) => game.act('finish').idle('enemy', 'friend', 'other', 'last');

  test('a lent spell gives its icons and its ability', () => {
    const game = circle().act(`lend:${FIRE}`, 'friend').act('finish').idle('enemy');
    expect(game.seenBy('saracens', 'friend')).toEqual([FIRE]);
    game.activate('friend').act('melee', 'enemy');
    expect(game.question.roll.pools[0]).toMatchObject({ dice: 5, need: 2 });
  });

  test('A30 a lent spell cannot be passed to a neighbour', () => {
    const game = circle({
      mage: { hand: [11, 12, 910] },
      enemy: { at: [40, 4] },
      friend: { at: [24, 27] },
      settings: { passCards: true },
    });
    game.act(`lend:${FIRE}`, 'friend').act('finish').idle('enemy').activate('friend').act('passCard', 'mage');
    expect([game.hand('friend').includes(FIRE), game.question.options]).toEqual([
      true,
      [9, 10, 11, 12, 910, 911],
    ]);
  });

  test('it outlasts the turn, and goes back when the mage activates', () => {
    const game = nextTurn(circle().act(`lend:${FIRE}`, 'friend'));
    expect(game.hand('friend')).toContain(FIRE);
    expect(game.activate('mage').hand('friend')).not.toContain(FIRE);
    expect(game.question.actions).toContain(`lend:${FIRE}`);
  });

  test('the enemy cannot tell whether it has been lost, and a lost spell comes back too', () => {
    const losing = (card) => {
      const game = circle().act(`lend:${FIRE}`, 'friend').act('finish');
      return game.activate('enemy').act('melee', 'friend').roll(0, 1).answer(card);
    };
    const [lost, kept] = [losing(FIRE), losing(9)];
    expect(lost.battle.view('saracens')).toEqual(kept.battle.view('saracens'));
    lost.idle('friend', 'other', 'last').activate('mage');
    expect(lost.events('spellEnds')).toMatchObject([{ card: FIRE, fate: 'lost' }]);
    expect(lost.question.actions).toContain(`lend:${FIRE}`);
  });

  test('a mage lends two spells at most, one to a unit, and none to itself or the enemy', () => {
    const game = circle().act(`lend:${FIRE}`, 'friend');
    expect(refusalOf(game, STONE, 'friend')).toMatchObject({ reason: 'spellLimit', rule: 'A31' });
    expect(refusalOf(game, FIRE, 'other')).toMatchObject({ reason: 'notOffered' });
    for (const target of ['mage', 'enemy'])
      expect(refusalOf(game, STONE, target)).toMatchObject({ reason: 'notAnotherFriend' });
    expect(refusalOf(game.act(`lend:${STONE}`, 'other'), WIND, 'last')).toMatchObject({
      reason: 'notOffered',
    });
  });

  test('it reaches 2″ for each of its cards, and lends nothing in contact', () => {
    expect(refusalOf(circle({ mage: { hand: [11, 12] } }), FIRE, 'friend')).toMatchObject({
      reason: 'beyondReach',
      about: { reach: 6 },
    });
    expect(refusalOf(circle({ enemy: { at: [24, 30 - RANK] } }), FIRE, 'other')).toMatchObject({
      reason: 'lendsInContact',
    });
  });

  test('the spells of a mage that is removed end with the turn', () => {
    const game = circle({ mage: { hand: [9, 10] }, enemy: { at: [24, 34] }, settings: { routCards: 0 } });
    game.act(`lend:${FIRE}`, 'other').act('finish');
    game
      .activate('enemy')
      .act('melee', 'mage', pose(24, 30 + RANK))
      .roll(6, 0)
      .answer(9);
    expect([game.unit('mage'), game.hand('other').includes(FIRE)]).toEqual([undefined, true]);
    expect(game.act('finish').idle('friend', 'other', 'last').hand('other')).not.toContain(FIRE);
  });

  test('a spell that is a unit’s last card stays with it', () => {
    const game = circle({ friend: { hand: [9] } })
      .act(`lend:${STONE}`, 'friend')
      .act('finish');
    game.activate('enemy').act('melee', 'friend').roll(0, 1).idle('friend', 'other', 'last').activate('mage');
    expect(game.hand('friend')).toEqual([STONE]);
    expect(game.question.actions).not.toContain(`lend:${STONE}`);
  });

  test('tapping a friend offers each spell, and the captain lends the fighting one to the friend in the fight', () => {
    const game = circle();
    expect(
      plannerOf(game)
        .against('friend')
        .map(({ label }) => label),
    ).toEqual(['Lend Fire', 'Lend Stone', 'Lend Wind']);
    expect(captainOf(game)).toEqual({ legs: [], action: `lend:${FIRE}`, target: 'friend' });
  });

  test('a pack is told of a spell that is no card to lend', () => {
    const mage = { ...pieces.cards[MAGE], companions: [200, 201], spells: [101, 999] };
    expect(flawsOf({ cards: { [MAGE]: mage } })).toEqual([
      expect.stringMatching(/^cards.920.spells.0: Card 101 cannot/),
      'cards.920.spells.1: No card has the number 999.',
    ]);
  });
});

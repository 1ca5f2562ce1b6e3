import { expect, test } from 'vitest';
import { CENTIMETRE } from '../../field/length.ts';
import { describeRule } from './faces/describe.ts';
import { WORDS } from './faces/messages.ts';
import { castAction } from './questions.ts';
import { BASE, casting, contact, melee, range, square, stage, to } from './testing/stage.ts';
import { holderOf } from './victory.ts';

/** What comes of the same play as shipped, and then with some settings. */
const either = (settings, play) => [play({}), play({ settings })];

const scout = (rest, blue = {}, own = {}) =>
  stage({ blue: { scout: { at: [50, 50], ...own }, ...blue }, red: { foe: { at: [50, 20] } }, ...rest });
const wall = (y) => ({
  kind: 'wall',
  wall: [
    [30, y],
    [70, y],
  ],
});

test('W2: firstTurn gives a band the initiative with no roll', () => {
  const opening = (firstTurn) => stage({ fromTheStart: true, settings: { firstTurn } }).question;
  expect(opening('firstBand')).toMatchObject({ key: 'choose', side: 'blue' });
  expect(opening('secondBand')).toMatchObject({ key: 'choose', side: 'red' });
});

test('W3: throughFriends', () => {
  const past = (rest) =>
    scout(rest, { friend: { at: [50, 45] } })
      .activate('scout')
      .refusal(null, null, to(50, 40));
  expect(either({ throughFriends: false }, past)).toEqual([null, 'throughEnemy W3']);
});

test('W3: wallsHinder', () => {
  const over = (rest) =>
    scout({ ...rest, terrain: [wall(45)] })
      .activate('scout')
      .refusal(null, null, to(50, 39));
  expect(either({ wallsHinder: false }, over)).toEqual(['brokenGround W3', null]);
});

test('W3: footStick', () => {
  const reach = (rest) => scout(rest).activate('scout').question.reach / CENTIMETRE;
  expect(either({ footStick: 'short' }, reach)).toEqual([12, 7.5]);
});

test('W3: strongActions', () => {
  expect(
    either(
      { strongActions: 1 },
      (rest) => contact(rest).act('powerBlow', 'defender').dice(2, 3).board.active.actions,
    ),
  ).toEqual([1, 2]);
  expect(contact({ settings: { strongActions: 4 } }).question.actions).not.toContain('powerBlow');
});

test('W4: freeMoves', () => {
  const legs = (rest) =>
    stage({ blue: { scout: { at: [50, 80] } }, ...rest })
      .choose('scout')
      .answer('free').question.legs;
  expect(either({ freeMoves: 2 }, legs)).toEqual([1, 2]);
});

test('W5: woodAmbush', () => {
  const ambush = (rest) =>
    scout({ ...rest, terrain: [square('wood', 50, 50)] }).activate('scout').board.active.ambush;
  expect(either({ woodAmbush: false }, ambush)).toEqual([true, false]);
});

test('W5: recoilWidths', () => {
  const recoil = (rest) => melee(rest).dice(3, 2).answer('stay').at('defender')[1];
  expect(either({ recoilWidths: 2 }, recoil)).toEqual([50 - 2 * BASE, 50 - 3 * BASE]);
});

test('W5: cornered', () => {
  const falls = (rest) =>
    melee({ ...rest, red: { behind: { at: [50, 50 - 2 * BASE] } } })
      .dice(3, 2)
      .figure('defender').fallen;
  expect(either({ cornered: 'stands' }, falls)).toEqual([true, false]);
});

test('W7: figuresBlockSight, unless they have fallen', () => {
  const past = (state) => (rest) =>
    range(10, { ...rest, blue: { friend: { at: [50, 65], state } } }).refusal('shoot', 'target');
  expect(either({ figuresBlockSight: true }, past({}))).toEqual([null, 'noSight W7']);
  expect(either({ figuresBlockSight: true }, past({ fallen: true }))).toEqual([null, null]);
});

test('W7: wallReach', () => {
  const score = (rest) =>
    range(10, { ...rest, terrain: [wall(62)] })
      .act('shoot', 'target')
      .dice(1, 6)
      .scores()[0];
  expect(either({ wallReach: 50 }, score)).toEqual([2, 1]);
});

test('W8, W10: horrorStick and savageStick', () => {
  const tests = (attacker, dice) => (rest) =>
    melee({ ...rest, attacker, red: { friend: { at: [50, 35] } } }).dice(...dice).question.key === 'morale';
  expect(either({ horrorStick: 'short' }, tests({ combat: 4 }, [6, 1]))).toEqual([true, false]);
  expect(either({ savageStick: 'short' }, tests({ rules: ['savage'] }, [5, 1]))).toEqual([true, false]);
});

test('W8: objectiveStick', () => {
  const holder = (rest) => {
    const { content, board } = scout(rest);
    return holderOf(content, board, to(60, 50));
  };
  expect(either({ objectiveStick: 'medium' }, holder)).toEqual([null, 'blue']);
});

test('W9: commandStick', () => {
  const need = (rest) =>
    scout(rest, { chief: { at: [65, 50], rules: ['leader'] } }).choose('scout').question.about.need;
  expect(either({ commandStick: 'medium' }, need)).toEqual([3, 4]);
});

test('W9: ordersInMelee', () => {
  const blue = { left: { at: [45, 55] }, right: { at: [55, 55] } };
  const order = (rest) => contact({ ...rest, blue, attacker: { rules: ['leader'] } }).refusal('group');
  expect(either({ ordersInMelee: true }, order)).toEqual(['engaged W9', null]);
});

test('W10: healStick', () => {
  const friend = { at: [62, 50], state: { fallen: true } };
  const heal = (rest) =>
    scout(rest, { friend }, { rules: ['cleric'] })
      .activate('scout')
      .refusal('heal', 'friend');
  expect(either({ healStick: 'medium' }, heal)).toEqual(['outOfReach W10', null]);
});

test('W10: poisonQuality and slowMoves', () => {
  const quality = (rest) => scout(rest, {}, { state: { poisoned: true } }).quality('scout');
  expect(either({ poisonQuality: 2 }, quality)).toEqual([5, 6]);
  const moves = (rest) => scout(rest, {}, { rules: ['slow'] }).activate('scout').question.legs;
  expect(either({ slowMoves: 2 }, moves)).toEqual([1, 2]);
});

test('W10: a card quotes the settings in force', () => {
  const card = (rule) => (rest) => describeRule(stage(rest).content.pack, rule, WORDS.en);
  expect(either({ slowMoves: 2 }, card('slow'))).toEqual([
    'Moves only once an activation.',
    'Moves only twice an activation.',
  ]);
  expect(card('leader')({ settings: { commandStick: 'short' } })).toContain('within Short');
});

test('W11: classicSecondRoll', () => {
  const next = (classicSecondRoll) =>
    scout({ settings: { magic: 'classic', classicSecondRoll }, pool: 40 }, {}, { rules: ['necromancer'] })
      .choose('scout')
      .answer('callTheBuried', 3, [6, 6, 6]).question.key;
  expect([next(false), next(true)]).toEqual(['summon', 'channel']);
});

const spells = {
  hex: { name: 'Hex', type: 'debuff', effects: [{ do: 'knockDown' }] },
  lure: { name: 'Lure', type: 'control', effects: [{ do: 'charm' }] },
};

test('W16: spellsNeedSight', () => {
  const hex = (rest) =>
    casting('hex', { ...rest, spells, terrain: [square('building', 50, 46.25, 2)] }).refusal(
      castAction('hex', 1),
      'enemy',
    );
  expect(either({ spellsNeedSight: false }, hex)).toEqual(['noSight W7', null]);
});

test('W16: charmPersonalities', () => {
  const lure = (rest) =>
    casting('lure', { ...rest, spells, enemy: { rules: ['leader'] } }).refusal(
      castAction('lure', 1),
      'enemy',
    );
  expect(either({ charmPersonalities: true }, lure)).toEqual(['strongWilled W16', null]);
});

test('W16: pushStick', () => {
  const pushed = (rest) =>
    casting('furnaceBreath', rest).cast('furnaceBreath', 1, 'enemy').roll(6).at('enemy')[1];
  expect(either({ pushStick: 'medium' }, pushed)).toEqual([35, 30.5]);
});

test('W17: settledSpells', () => {
  const blue = { mage: { at: [50, 50], rules: ['lowCaster'], list: 'ember' } };
  const asked = (rest) =>
    stage({ ...rest, fromTheStart: true, blue })
      .roll(6)
      .roll(1).question.key;
  expect(either({ settledSpells: false }, asked)).toEqual(['spells', 'list']);
});

test('W20: weatherTurns', () => {
  expect(stage({ weather: 'rain' }).pass(4).board.weather).toBe('rain');
  const game = stage({ weather: 'rain', settings: { weatherTurns: 2 } })
    .pass(4)
    .roll(1);
  expect([game.board.turn, game.board.weather]).toEqual([3, 'fog']);
});

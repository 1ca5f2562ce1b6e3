import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle } from '../../engine/battle.ts';
import { openSave } from '../../match/saves.ts';
import { heroes } from './index.ts';
import { chronicleOf } from './presentation/chronicle.ts';
import { toMarkdown } from './presentation/markdown.ts';
import { stakesOf } from './presentation/stakes.ts';
import { catalogue, stage } from './testing/stage.ts';

describe('called dice', () => {
  test('a total that is called out stands in for that one roll', () => {
    const table = stage()
      .clash('victory')
      .enter({ type: 'individual', called: { 1: 17 } }, 3);
    expect(table.events('cover')).toMatchObject([
      { rolled: 3, called: false },
      { rolled: 17, called: true },
    ]);
  });

  test.each([0, 21, 2.5, -1])('%d is refused for a d20, and changes nothing', (total) => {
    const table = stage().clash('victory');
    const before = table.battle.save();
    expect(table.try({ type: 'individual', called: { 0: total } })).toEqual({
      reason: 'impossibleRoll',
      about: { least: 1, most: 20 },
      rule: 'H4',
    });
    expect(table.battle.save()).toEqual(before);
  });

  test('damage is checked against the dice that the test left', () => {
    const table = stage().clash('defeat').enter({ type: 'individual', pause: true }, 20, 1);
    expect(table.try({ type: 'damage', called: { 0: 7 } }).about).toEqual({ least: 1, most: 6 });
    expect(table.try({ type: 'damage', called: { 1: 1 } }).about).toEqual({ least: 2, most: 12 });
  });
});

describe('overrides', () => {
  test('one is logged for the game master alone, and the phase is asked again', () => {
    const table = stage()
      .clash('victory')
      .enter({ type: 'hero', hero: 0, set: { health: 9, armour: true } });
    expect(table.phase).toBe('individual');
    expect(table.told()).toContain('Override, Ada: Hit points from 20 to 9.');
    expect(table.told(null).join()).not.toContain('Override');
  });

  test('the enemy general’s dice are rolled behind the screen', () => {
    const { battle } = stage().enter({ type: 'orders', commands: ['hold', 'hold'] }, 15, 5);
    const facesSeenBy = (side) =>
      battle.log(side).flatMap(({ rolls = [] }) => rolls.flatMap(({ faces }) => faces));
    expect(facesSeenBy('allies')).toEqual([15, 5]);
    expect(facesSeenBy(null)).toEqual([15]);
  });

  test('changing the outcome changes the damage and the losses', () => {
    const table = stage()
      .clash('victory')
      .enter({ type: 'battle', set: { outcome: 'defeat' } });
    expect(table.enter({ type: 'individual' }, 20, 20, 4, 5).healths()).toEqual([16, 15]);
    expect(table.skipTo('orders').sizes()).toEqual([7, 8]);
  });

  test('an opportunity may be granted at any phase, which then goes on', () => {
    const table = stage().enter({ type: 'grant', hero: 1 }).enter({ type: 'offer', opportunity: 'giant' });
    expect(table.try({ type: 'grant', hero: 0 })).toMatchObject({ reason: 'oneAtATime' });
    expect(table.enter({ type: 'opportunity', success: true }).phase).toBe('orders');
  });

  test('an army put out between turns is beaten at once, and the game master may end the battle', () => {
    expect(stage().enter({ type: 'army', army: 1, set: { morale: 0 } }).battle.result).toMatchObject({
      winner: 'allies',
      reason: 'broken',
    });
    expect(stage().clash('victory').enter({ type: 'end', winner: 1 }).battle.result).toMatchObject({
      winner: 'enemy',
      reason: 'declared',
    });
  });

  test('undoing any entry is logged, even one that rolled nothing', () => {
    const table = stage().enter({ type: 'hero', hero: 0, set: { health: 1 } });
    expect(table.battle.undo('allies', { pastChance: true })).toBeNull();
    expect(table.healths()).toEqual([20, 20]);
    expect(table.told().at(-1)).toBe('The game master undoes an entry.');
  });

  test('no run of entries and undoing breaks a battle or its save', async () => {
    const { setup } = await catalogue.loadSetup({ scenario: 'heroes/siege' });
    const small = fc.integer({ min: 0, max: 4 });
    const entry = fc.oneof(
      fc.constantFrom(
        'bot',
        'bot',
        'bot',
        'undo',
        { type: 'skip' },
        { type: 'round', round: 3 },
        { type: 'note', text: '{x}' },
      ),
      fc.constant('bot'),
      fc.record({
        type: fc.constant('hero'),
        hero: small,
        set: fc.record(
          { health: small, fullHealth: small, place: fc.constantFrom('melee', 'rear') },
          { requiredKeys: [], noNullPrototype: true },
        ),
      }),
      fc.record({
        type: fc.constant('army'),
        army: fc.constantFrom(0, 1),
        set: fc.record(
          { size: small, morale: small, walls: small, supplies: fc.option(small), denied: fc.boolean() },
          { requiredKeys: [], noNullPrototype: true },
        ),
      }),
      fc.record({
        type: fc.constant('battle'),
        set: fc.record({ outcome: fc.constantFrom('victory', 'defeat') }),
      }),
      fc.record({ type: fc.constant('grant'), hero: small }),
    );
    const sound = async (entries, seed) => {
      const battle = Battle.start(heroes.rules, setup, { dice: seededRandom(seed) });
      const player = { bot: heroes.bots.random, random: seededRandom(seed, 1) };
      for (const given of entries) {
        const [question] = battle.questions;
        if (given === 'undo') battle.undo('garrison', { pastChance: true });
        else if (question)
          battle.answer(
            question.side,
            given === 'bot' || question.kind !== 'form' ? battle.consult(question, player) : given,
          );
        expect(battle.fault).toBeNull();
        expect(heroes.invariants(battle.content, battle.state)).toEqual([]);
      }
      const voice = new Voice(heroes, setup, battle.content, 'fr');
      for (const happening of battle.log('garrison'))
        expect(voice.strictLine(happening)?.text ?? '').not.toMatch(/undefined|NaN/);
      const opened = await openSave(JSON.stringify(battle.save()), { file: 'save', systems: catalogue });
      expect([opened.misfit, opened.battle.state]).toEqual([null, battle.state]);
    };
    await fc.assert(fc.asyncProperty(fc.array(entry, { minLength: 40, maxLength: 60 }), fc.nat(), sound), {
      seed: 1,
      numRuns: 25,
    });
  });
});

test('the players see the same, whatever the enemy general’s skill, the enemy’s supplies and the opposition', () => {
  const seen = (secret) => {
    const table = stage({ enemy: { artOfWar: secret, supplies: secret }, settings: { turnsADay: 1 } })
      .turn('victory')
      .clash('victory');
    table.offer({
      name: 'A deed',
      objective: 'Do it.',
      score: 1,
      opposition: `${secret} ogres`,
      onFailure: secret === 2 ? 'none' : 'alliesShaken',
    });
    return [null, 'allies'].map((side) => [table.battle.view(side), table.battle.log(side)]);
  };
  const [one, another] = [seen(2), seen(3)];
  expect(one[0]).toEqual(another[0]);
  expect(one[1]).not.toEqual(another[1]);
});

test('the chronicle has wounds, experience and glory, keeps users’ words as words, and leaves out overrides', () => {
  const table = stage({
    party: [
      { name: 'A|da <b>', sense: 4 },
      { name: 'Bran', sense: 0 },
    ],
    enemy: { size: 1 },
  });
  table
    .enter({ type: 'note', text: '# Rain\n[falls](x)' })
    .enter({ type: 'army', army: 0, set: { bonus: 1 } });
  table
    .clash('victory')
    .offer('giant')
    .enter({ type: 'opportunity', success: true, wounds: { 0: 6 } });
  const { battle, voice } = table;
  const telling = { view: battle.state, log: battle.log('allies'), result: battle.result };
  const text = toMarkdown(chronicleOf(battle.content, voice.words, telling));
  expect(text).toContain('**Victory for allies, in one turn.**');
  expect(text).toContain('| A\\|da \\<b\\> | 14/20 | 6 | 0 | 150 | 3 |');
  expect(text).toContain('- \\# Rain \\[falls\\](x)');
  expect(text).not.toContain('Override');
});

test('a battle that the enemy wins is the party’s defeat', () => {
  const { battle, voice } = stage({ allies: { name: 'The garrison', size: 1 } }).turn('defeat');
  const telling = { view: battle.state, log: [], result: battle.result };
  expect(chronicleOf(battle.content, voice.words, telling).verdict).toBe(
    'Defeat for the garrison, in one turn.',
  );
});

test('the stakes of an order span whatever the other general may choose', () => {
  const { battle, voice } = stage();
  const stakes = (...given) => stakesOf(battle.content, voice.words, battle.state, given);
  expect(stakes('charge', null)).toEqual([
    'In victory, steps lost: ours 0–2, theirs 1–3.',
    'In defeat, steps lost: ours 0–3, theirs 0–2.',
  ]);
  expect(stakes('charge', 'rest')).toEqual([
    'In victory, steps lost: ours 2, theirs 1.',
    'In defeat, steps lost: ours 2, theirs 0.',
  ]);
  expect(stakes('rest', 'rest')).toEqual([]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asking, playUntil, reload, startRaid } from '../battery/testing/battles.ts';
import { raidRules } from '../battery/testing/raid-rules.ts';
import { raidWith } from '../battery/testing/raid.ts';
import { inches } from '../field/length.ts';
import type { Battle } from './battle.ts';
import type { Raid } from '../battery/testing/raid-rules.ts';

const at = (x: number, y: number) => ({ x: inches(x), y: inches(y) });
const halt = { legs: [], action: 'halt', target: null };
const advance = { legs: [{ ...at(6, 9), facing: 180 }], action: 'shoot', target: 'b1' };
const types = (battle: Battle<Raid>, side: string | null) => battle.log(side).map(({ event }) => event.type);

/** Each side holds a 6, red has won the bid on a roll-off, and r1 is to move. Dice are typed in. */
function redToMove() {
  const battle = startRaid({ dice: { below: (count) => count - 1 }, realDice: ['red', 'blue'] });
  for (const [side, answer] of [
    ['red', []],
    ['red', []],
    ['blue', []],
    ['red', [6]],
    ['red', 'r1'],
  ] as const) {
    expect(battle.answer(side, answer)).toBeNull();
  }
  return battle;
}

describe('the awkward case', () => {
  test('a sealed bid shows nothing until both are in, and either may come first', () => {
    const [first, second] = [0, 1].map(() => playUntil(startRaid(), asking('bid'))) as [
      Battle<Raid>,
      Battle<Raid>,
    ];
    const bid = first.state.cards.red!.hand;
    const before = [first.view('blue'), first.log('blue'), first.question('blue')];
    first.answer('red', bid);
    expect([first.view('blue'), first.log('blue'), first.question('blue')]).toEqual(before);
    expect(first.answer('red', [])).toEqual({ reason: 'notAsked' });
    first.answer('blue', []);
    second.answer('blue', []);
    second.answer('red', bid);
    expect(types(first, null)).toContain('bids');
    expect([second.state, second.log(null)]).toEqual([first.state, first.log(null)]);
  });

  test('an ambush stops a move at the point that the enemy picks, also after a reload', async () => {
    const played = redToMove();
    played.answer('red', advance);
    const { battle } = await reload(played.save());
    expect(battle.answer('blue', at(8, 5))).toEqual({ reason: 'offPath' });
    expect(battle.answer('blue', at(6, 5))).toBeNull();
    expect(battle.state.pieces[0]).toMatchObject({ ...at(6, 5), strength: 3 });
  });

  test('a re-roll is chosen with the dice in sight, and a reload does not roll them again', async () => {
    const played = redToMove();
    played.answer('red', advance);
    played.answer('blue', null);
    expect(played.question('red')).toMatchObject({ kind: 'dice', roll: { pools: [{ dice: 4, need: 5 }] } });
    expect(played.answer('red', [6, 1, 7, 2])).toEqual({
      reason: 'wrongFaces',
      about: { dice: 4, sides: 6 },
    });
    played.answer('red', [6, 1, 5, 2]);
    const { battle } = await reload(played.save());
    expect(battle.question('red')).toMatchObject({ key: 'reroll', most: 2 });
    expect(battle.log('red').at(-1)!.rolls).toMatchObject([{ faces: [6, 1, 5, 2] }]);
    battle.answer('red', 0);
    expect(battle.state.pieces[2]).toMatchObject({ id: 'b1', strength: 2 });
  });
});

describe('an illegal answer changes nothing', () => {
  const placed = { piece: 'r1', ...at(1, 1), facing: 0 };
  const loop: unknown[] = [];
  loop.push(loop);

  test.each<[string, unknown, string]>([
    ['deploy', [{ ...placed, ...at(1, 7) }], 'outsideArea'],
    ['deploy', [placed, placed], 'notOffered'],
    ['deploy', [{ ...placed, facing: 360 }], 'malformed'],
    ['deploy', Array(1), 'malformed'],
    ['bid', [9], 'notOffered'],
    ['bid', [1, 2, 3], 'wrongCount'],
    ['bid', Array(1), 'malformed'],
    ['bid', loop, 'malformed'],
    ['piece', 0, 'notOffered'],
    ['piece', null, 'mustAnswer'],
    ['piece', undefined, 'malformed'],
    ['move', { ...halt, legs: [advance.legs[0], advance.legs[0]] }, 'tooManyMoves'],
    ['move', { ...halt, action: null }, 'nothingDone'],
    ['move', { ...halt, action: 'fly' }, 'notOffered'],
    ['move', { ...halt, action: 'shoot', target: 'constructor' }, 'noTarget'],
    ['move', { ...halt, extra: 1 }, 'malformed'],
    ['ambush', NaN, 'malformed'],
    ['ambush', { x: 0.5, y: 0 }, 'malformed'],
    ['reroll', 9, 'outOfRange'],
    ['reroll', 1n, 'malformed'],
    ['supply', [{ thing: 9, piece: 'r1' }], 'notOffered'],
  ])('%s, case %#', (key, answer, reason) => {
    const battle = playUntil(startRaid(), asking(key));
    const before = JSON.stringify([battle.save(), battle.state, battle.questions]);
    expect(battle.answer(battle.questions[0]!.side, answer)?.reason).toBe(reason);
    expect(JSON.stringify([battle.save(), battle.state, battle.questions])).toBe(before);
  });

  test.each(['deploy', 'bid', 'piece', 'move', 'ambush', 'reroll', 'supply'])('junk for %s', (key) => {
    const start = playUntil(startRaid(), asking(key));
    const junk = fc.anything({ withBigInt: true, withSparseArray: true, withDate: true, withMap: true });
    const property = fc.property(junk, (answer) => {
      const battle = start.at(start.save().inputs.length);
      if (battle.answer(battle.questions[0]!.side, answer)) expect(battle.save()).toEqual(start.save());
      expect(battle.fault).toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('undo', () => {
  test('is free until something is disclosed, and leaves no trace', () => {
    const battle = redToMove();
    const before = battle.save();
    battle.answer('red', advance);
    expect(battle.undo('red')).toBeNull();
    expect(battle.save()).toEqual(before);
    expect(startRaid().undo('red')).toEqual({ reason: 'nothingToUndo' });
  });

  test('stops at a draw, at an enemy’s answer, and at a reveal', () => {
    const drawn = playUntil(startRaid(), asking('bid'));
    const answered = redToMove();
    answered.answer('red', advance);
    answered.answer('blue', null);
    const revealed = redToMove();
    revealed.answer('red', advance);
    revealed.answer('blue', at(6, 5));
    const refusals = [drawn.undo('red'), answered.undo('red'), revealed.undo('blue')];
    expect(refusals).toEqual(Array(3).fill({ reason: 'undoPastChance' }));
  });

  test('goes further in solo play, and the log says so for good', async () => {
    const battle = redToMove();
    const { state } = battle;
    battle.answer('red', advance);
    battle.answer('blue', at(6, 5));
    expect(battle.undo('red', { pastChance: true })).toBeNull();
    expect(battle.state).toEqual(state);
    battle.answer('red', halt);
    battle.undo('red');
    expect(types((await reload(battle.save())).battle, 'blue').at(-1)).toBe('engine.tookBack');
  });
});

describe('endings', () => {
  test('a side may resign while the other is asked, even with a card in mid-air', async () => {
    const juggling = raidWith({
      bid(umpire, step) {
        umpire.state.cards.red!.spent.push(1, 1);
        raidRules.steps.bid(umpire, step);
      },
    });
    const played = playUntil(startRaid({}, juggling), asking('bid'));
    played.answer('red', []);
    expect(played.resign('green')).toEqual({ reason: 'notAsked' });
    played.resign('red');
    const { battle, misfit } = await reload(played.save(), juggling);
    expect([battle.result, misfit]).toEqual([{ winner: 'blue', reason: 'resigned' }, null]);
    expect(battle.answer('blue', [])).toEqual({ reason: 'battleOver' });
  });

  test('a result waits for the rest of its step', () => {
    const hasty = raidWith({
      deploy(umpire, step) {
        umpire.finish({ winner: null, reason: 'nightfall' });
        raidRules.steps.deploy(umpire, step);
      },
    });
    const battle = startRaid({}, hasty);
    expect(battle.result).toBeNull();
    battle.answer('red', []);
    expect(battle.result?.reason).toBe('nightfall');
  });

  test('a rule that throws stops the battle, which still saves, reopens and undoes', async () => {
    const faulty = raidWith({
      turn: () => {
        throw new Error('No calendar.');
      },
    });
    const played = startRaid({}, faulty);
    played.answer('red', []);
    const { battle, misfit } = await reload(played.save(), faulty);
    expect([battle.fault, battle.questions, misfit]).toEqual(['No calendar.', [], null]);
    battle.undo('red');
    expect([battle.fault, battle.question('red')?.key]).toEqual([null, 'deploy']);
  });

  test('a fault written into a save stops the battle when it opens, and play can go on from there', async () => {
    const { battle } = await reload({ ...startRaid().save(), fault: 'The bot gave up.' });
    expect([battle.fault, battle.questions, battle.save().fault]).toEqual([
      'The bot gave up.',
      [],
      'The bot gave up.',
    ]);
    expect(battle.at(battle.moments().at(-1)).question('red')?.key).toBe('deploy');
  });

  test('an endless battle stops, and its save is small and stays the same when reopened', async () => {
    const endless = raidWith({
      turn(umpire) {
        umpire.tell({ type: 'turn', about: { turn: ++umpire.state.turn } });
        umpire.schedule({ name: 'turn' });
      },
    });
    const played = startRaid({}, endless);
    played.answer('red', []);
    expect(played.fault).toMatch('had not ended');
    expect(JSON.stringify(played.save()).length).toBeLessThan(20_000);
    const { battle } = await reload(played.save(), endless);
    expect([battle.fault, battle.save()]).toEqual([played.fault, played.save()]);
  });
});

test('each moment of a replay is the battle as it stood before an answer', () => {
  const stood: unknown[] = [];
  const battle = playUntil(startRaid(), (now) => stood.push([now.state, now.questions, now.log('red')]) < 0);
  const replayed = battle.moments().map((moment) => battle.at(moment));
  expect(replayed.map((then) => [then.state, then.questions, then.log('red')])).toEqual(stood);
});

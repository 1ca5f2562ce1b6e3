import { describe, expect, test } from 'vitest';
import { patch, stage, to } from './testing/stage.ts';

describe('M1: the turn', () => {
  test('one side moves every figure, then attacks with them, and only then does the other play', () => {
    const game = stage({ blue: { a: { at: [52, 50] }, b: { at: [50, 52] } }, red: { x: { at: [56, 50] } } });
    expect(game.options).toEqual(['a', 'b', 'mage']);
    game.move('a', 'walk', to(55, 50));
    expect(game.options).toEqual(['b', 'mage']);
    expect(game.events('attacks')).toEqual([]);
    game.move('mage', 'stay').move('b', 'stay');
    expect(game.question).toMatchObject({ key: 'attack', side: 'blue', piece: 'blue.a.1' });
    game.act('a', 'attack', 'x').roll(1, 1);
    expect(game.question).toMatchObject({ key: 'mover', side: 'red' });
    expect(game.endTurn().board).toMatchObject({ turn: 2, playing: 0 });
  });

  test('a phase can be ended with figures unmoved, and one answer makes every attack', () => {
    const game = stage({
      blue: { a: { at: [52, 50], range: 12 }, b: { at: [50, 52], range: 12 } },
      red: { tough: { at: [58, 50], defence: 12 }, frail: { at: [50, 58], defence: 8 } },
    });
    game.act('a', 'stay', 'tough').endPhase();
    expect(game.options).toEqual(['a', 'b', 'all']);
    game.answer('all').roll(1, 1).roll(1, 1);
    // The first keeps to the enemy that it named, and the second takes the easier mark.
    expect(game.events('attacks').map(({ target }) => game.nameOf(target))).toEqual(['tough', 'frail']);
    expect(game.question.side).toBe('red');
  });
});

describe('M3: command', () => {
  const commander = (x) => ({ rank: 'commander', at: [x, 50] });

  test('it reaches 12″ from the mage’s base, and no further', () => {
    expect(stage({ blue: { near: { at: [63, 50] }, far: { at: [50, 63.1] } } }).strays).toEqual(['far']);
  });

  test('a commander in command passes it on for 6″, even through another', () => {
    const blue = {
      second: commander(70),
      first: commander(63),
      near: { at: [77, 50] },
      far: { at: [70, 57.1] },
    };
    expect(stage({ blue }).strays).toEqual(['far']);
  });

  test('a commander out of command passes nothing on', () => {
    expect(stage({ blue: { officer: commander(64), man: { at: [66, 50] } } }).strays).toEqual([
      'officer',
      'man',
    ]);
  });

  test('out of command, a figure only moves toward its mage, at half speed', () => {
    const game = stage({ blue: { lost: { at: [70, 50], range: 12 } }, red: { x: { at: [75, 50] } } }).choose(
      'lost',
    );
    expect(game.refusal('walk', null, to(70, 52))).toBe('notTowardMage M3');
    expect(game.refusal('walk', null, to(66.9, 50))).toBe('astrayTooFar M3');
    expect(game.refusal('run', null, to(67, 50))).toBe('astrayRuns M3');
    expect(game.refusal('stay', 'x')).toBe('astrayAttacks M3');
    game.move('lost', 'walk', to(67, 50)).endPhase();
    expect(game.question.side).toBe('red');
  });

  test('it is measured once: one who walks out still attacks, and is astray in the next turn', () => {
    const game = stage({ blue: { keen: { at: [62, 50] } }, red: { x: { at: [68, 50] } } });
    game.move('keen', 'walk', to(67, 50)).endPhase().act('keen', 'attack', 'x').roll(1, 1).endTurn();
    expect(game.strays).toEqual(['keen']);
  });

  test('special rules lengthen it, or do without it', () => {
    const blue = {
      officer: { ...commander(60), rules: ['clarion'] },
      man: { at: [69, 50] },
      wolf: { at: [5, 5], rules: ['loner'] },
    };
    expect(stage({ blue }).strays).toEqual([]);
  });

  test('the table shows its reach, and who a planned move would leave outside it', () => {
    const game = stage({ blue: { officer: commander(62), man: { at: [68, 50] } } }).choose('mage');
    const reach = (areas) =>
      areas
        .filter(({ side }) => side === 'blue')
        .map(({ about, radius }) => [game.nameOf(about), radius / 254]);
    expect(reach(game.table.scene(game.board).areas)).toEqual([
      ['mage', 12],
      ['officer', 6],
    ]);
    const [back] = game.planner().to(to(47, 50));
    expect(back.astray.map(game.nameOf)).toEqual(['officer', 'man']);
    expect(reach(back.areas)).toEqual([['mage', 12]]);
    expect(back.notes[0]).toEqual({ text: 'Out of command after this: officer and man.', rule: 'M3' });
    expect(game.planner().to(to(53, 50))[0].astray).toEqual([]);
  });
});

describe('M4: movement', () => {
  const man = { at: [50, 55] };
  const terrain = [patch('marsh', 52, 52, 70, 60)];

  test('a figure goes up to its Move, or twice that at a run', () => {
    const game = stage({ blue: { man } }).choose('man');
    expect([2, 6].map((far) => game.refusal('walk', null, to(50 + far, 55)))).toEqual([null, null]);
    expect(game.refusal('walk', null, to(53, 55), to(53, 58.1))).toBe('tooFar M4');
    expect(game.refusal('run', null, to(62, 55))).toBeNull();
    expect(game.refusal('run', null, to(62.1, 55))).toBe('tooFar M4');
  });

  test('a run forfeits the attack, and a mage’s power', () => {
    const game = stage({ blue: { man, mage: { powers: ['mend'] } }, red: { x: { at: [61, 55] } } }).choose(
      'man',
    );
    expect(game.refusal('run', 'x', to(60, 55))).toBe('hasRun M4');
    game.move('man', 'run', to(60, 55)).move('mage', 'run', to(58, 50));
    expect(game.question.side).toBe('red');
  });

  test('with `fullMove`, it goes the whole way or into contact', () => {
    const game = stage({ settings: { fullMove: true }, blue: { man }, red: { x: { at: [50, 58] } } }).choose(
      'man',
    );
    expect(game.refusal('walk', null, to(54, 55))).toBe('tooShort M4');
    expect([to(56, 55), to(50, 57)].map((end) => game.refusal('walk', null, end))).toEqual([null, null]);
    expect(game.planner().to(to(52, 55))[0].label).toBe('Move 6″');
  });

  test('difficult ground counts double', () => {
    const game = stage({ terrain, blue: { man } }).choose('man');
    expect(game.refusal('walk', null, to(54, 55))).toBeNull();
    expect(game.refusal('walk', null, to(54.1, 55))).toBe('tooRough M4');
    expect(game.move('man', 'walk', to(54, 55)).question.kind).not.toBe('dice');
  });

  test.each([
    [1, 1],
    [2, 2],
  ])('running through it, a %i leaves %i Life', (face, life) => {
    expect(
      stage({ terrain, blue: { man } }).move('man', 'run', to(57, 55)).roll(face).figure('man').life,
    ).toBe(life);
  });

  test('a Pathfinder is neither slowed nor wounded', () => {
    const game = stage({ terrain, blue: { man: { ...man, rules: ['pathfinder'] } } }).move(
      'man',
      'run',
      to(62, 55),
    );
    expect(game.question.kind).not.toBe('dice');
  });

  test('it passes through friends, but not enemies or obstacles, and ends on nobody', () => {
    const game = stage({
      terrain: [patch('pond', 46, 54, 48, 56)],
      blue: { man, friend: { at: [52, 55] } },
      red: { x: { at: [50, 57.5] } },
    }).choose('man');
    expect(game.refusal('walk', null, to(54, 55))).toBeNull();
    expect(game.refusal('walk', null, to(52.5, 55))).toBe('onFigure M4');
    expect(game.refusal('walk', null, to(50, 60))).toBe('throughEnemy M4');
    expect(game.refusal('walk', null, to(45, 55))).toBe('impassable M4');
    const [round] = game.planner().to(to(50, 60));
    expect([round.refusal, round.answer.legs.length]).toEqual([undefined, 2]);
  });

  test('an enemy that it leaves strikes first, and may stop it for good', () => {
    const game = stage({ blue: { man: { ...man, life: 1 } }, red: { x: { at: [51, 55] } } });
    game.move('man', 'walk', to(46, 55)).roll(4, 3);
    expect(game.last('attacks')).toMatchObject({ manner: 'parting', hit: true });
    expect(game.board.lost).toMatchObject([{ id: 'blue.man.1', x: to(50, 55).x }]);
  });

  test.each([
    ['an Elusive figure', { rules: ['elusive'] }, {}],
    ['anyone, without `partingBlows`,', {}, { partingBlows: false }],
  ])('%s leaves freely', (_, entry, settings) => {
    const game = stage({ settings, blue: { man: { ...man, ...entry } }, red: { x: { at: [51, 55] } } });
    expect(game.move('man', 'walk', to(46, 55)).at('man')).toEqual([46, 55]);
  });
});

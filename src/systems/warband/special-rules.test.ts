import { describe, expect, test } from 'vitest';
import { BASE, contact, melee, range, shipped, square, stage, to } from './testing/stage.ts';

const having = (...rules) => ({ rules });
const walker = (rule, terrain = []) =>
  stage({ blue: { walker: { at: [50, 50], rules: [rule] } }, terrain }).activate('walker');
const charge = (charger, foe = {}) =>
  stage({ blue: { charger: { at: [50, 50], ...charger } }, red: { foe: { at: [50, 40], ...foe } } })
    .activate('charger')
    .act('melee', 'foe', to(50, 40 + BASE));

test('W10: the special rules have their costs', () => {
  const costs = {
    15: 'legendaryShot cleric leader entangle tough terror assassin magicUser necromancer sorcerer artificer',
    12: 'distract',
    10: 'combatMaster longMove',
    8: 'drain',
    7: 'longShooter',
    6: 'mounted',
    4: 'mediumShooter berserk opportunistic',
    3: 'goodShot unerringAim savage tailslap heavyArmour dashing poison undead artificial amphibious forester swampWalk desertWalk big',
    2: 'shortShooter mountaineer',
    '-2': 'greedy',
    '-3': 'animal shortMove',
    '-5': 'slow',
  };
  for (const [cost, ids] of Object.entries(costs))
    for (const id of ids.split(' ')) expect([id, shipped.abilities[id].cost]).toEqual([id, Number(cost)]);
});

describe('W10: shooters', () => {
  const shot = (gap, rule) =>
    range(gap, { shooter: having(rule) })
      .act('shoot', 'target')
      .dice(1, 6);

  test('Good Shot adds 1, and Unerring Aim halves range penalties', () => {
    expect([shot(10, 'goodShot').scores()[0], shot(30, 'unerringAim').scores()[0]]).toEqual([3, 0]);
  });

  test('Legendary Shot shoots once for each action', () => {
    expect(shot(10, 'legendaryShot').refusal('shoot', 'target')).toBeNull();
    expect(shot(10, 'combatMaster').refusal('shoot', 'target')).toBe('notOffered W3');
  });
});

describe('W10: fighters', () => {
  test('Combat Master attacks once for each action', () => {
    expect(
      melee({ attacker: having('combatMaster') })
        .dice(3, 3)
        .refusal('melee', 'defender'),
    ).toBeNull();
  });

  test('Savage makes a double gruesome, tested within Medium, and only in melee', () => {
    const red = { near: { at: [64.5, 47.5] }, far: { at: [35.4, 47.5] } };
    const game = melee({ attacker: having('savage'), red })
      .dice(6, 2)
      .roll(6, 6, 6);
    expect([game.fate('defender'), game.last('morale').figure, game.question.key]).toEqual([
      'gruesome',
      game.id('near'),
      'act',
    ]);
    expect(
      range(10, { shooter: having('savage') })
        .act('shoot', 'target')
        .dice(6, 2)
        .fate('target'),
    ).toBe('killed');
  });

  test('any win of an Assassin kills the living, and of a Cleric the Undead', () => {
    const fate = (rule, ...rules) =>
      melee({ attacker: having(rule), defender: { rules } })
        .dice(4, 3)
        .fate('defender');
    expect([fate('assassin'), fate('assassin', 'undead')]).toEqual(['killed', undefined]);
    expect([fate('cleric'), fate('cleric', 'undead')]).toEqual([undefined, 'killed']);
  });

  test('Drain only makes the loser’s Quality one worse, and worse than 6+ is death', () => {
    expect(
      melee({ attacker: having('drain') })
        .dice(6, 1)
        .quality('defender'),
    ).toBe(5);
    expect(
      melee({ attacker: having('drain'), defender: { quality: 6 } })
        .dice(4, 3)
        .fate('defender'),
    ).toBe('killed');
  });

  test('a kill makes a Tough figure’s Quality one worse, until it has none to lose', () => {
    expect(
      melee({ defender: having('tough') })
        .dice(6, 2)
        .quality('defender'),
    ).toBe(5);
    expect(
      melee({ defender: { quality: 6, rules: ['tough'] } })
        .dice(6, 2)
        .fate('defender'),
    ).toBe('killed');
  });

  test('an enemy that recoils from Tailslap rolls Quality or falls', () => {
    const fallen = (face) =>
      melee({ attacker: having('tailslap') })
        .dice(5, 4)
        .roll(face)
        .figure('defender').fallen;
    expect([fallen(3), fallen(4)]).toEqual([true, false]);
  });

  test('with Heavy Armour, losing by 1 is a tie', () => {
    const fate = (defence) =>
      melee({ defender: having('heavyArmour') })
        .dice(4, defence)
        .last('clash').fate;
    expect([fate(3), fate(2)]).toEqual(['none', 'falls']);
  });

  test('Poison makes a beaten living enemy roll Quality, or be one worse', () => {
    expect(
      melee({ attacker: having('poison') })
        .dice(4, 3)
        .roll(1)
        .quality('defender'),
    ).toBe(5);
    expect(
      melee({ attacker: having('poison'), defender: having('artificial') }).dice(4, 3).question.key,
    ).toBe('act');
  });

  test('Dashing adds 1 on a charge, Berserk in any attack, and Opportunistic against the outnumbered', () => {
    const score = (game) => game.dice(1, 2).scores()[0];
    expect([score(charge(having('dashing'))), score(melee({ attacker: having('dashing') }))]).toEqual([3, 2]);
    expect(score(melee({ attacker: having('berserk') }))).toBe(3);
    const attacker = having('opportunistic');
    expect([
      score(melee({ attacker })),
      score(melee({ attacker, blue: { mate: { at: [50, 45] } } })),
    ]).toEqual([2, 3]);
  });

  test('a Greedy figure that kills rolls Quality or drops to loot', () => {
    const game = melee({ attacker: having('greedy') })
      .dice(6, 2)
      .roll(1);
    expect(game.last('falls').figure).toBe(game.id('attacker'));
  });

  test('an enemy that Terror reaches tests morale, and may be gone before the blow', () => {
    const game = charge(having('terror')).roll(1, 6, 6).dice(1, 6);
    expect([game.at('foe'), game.question.key, game.question.about.actions]).toEqual([[50, 28], 'act', 2]);
  });
});

describe('W10: healers and tricksters', () => {
  test('a Cleric clears a friend’s fall, Transfix and poison', () => {
    const hurt = { at: [55, 50], state: { fallen: true, transfixed: true, poisoned: true } };
    const game = stage({ blue: { cleric: { at: [50, 50], rules: ['cleric'] }, hurt } })
      .activate('cleric')
      .act('heal', 'hurt');
    expect(game.figure('hurt')).toMatchObject({ fallen: false, transfixed: false, poisoned: false });
    expect(game.refusal('heal', 'hurt')).toBe('nothingToHeal W10');
  });

  test.each([
    ['entangle', 'net', 'classic'],
    ['distract', 'taunt', 'reloaded'],
  ])('%s is Transfix paid for in actions, with nothing declared or banked', (rule, spell, magic) => {
    const game = range(10, { shooter: having(rule), settings: { magic } })
      .cast(spell, 2, 'target')
      .roll(6, 1)
      .act('finish');
    expect([game.figure('target').transfixed, game.figure('shooter').reserve]).toEqual([true, 0]);
  });
});

describe('W10: natures', () => {
  test('the Undead ignore Terror, and the Artificial all morale', () => {
    expect(charge(having('terror'), having('undead')).question.key).toBe('attack');
    const game = melee({
      defender: having('leader'),
      red: { golem: { at: [70, 40], rules: ['artificial'] } },
    });
    expect(
      game
        .dice(6, 2)
        .roll(6, 6, 6)
        .events('morale')
        .map(({ figure }) => figure),
    ).toEqual([game.id('redSentry')]);
  });

  test('an Animal heeds no leader', () => {
    const game = contact({
      attacker: having('animal'),
      blue: { chief: { at: [55, 55], rules: ['leader'] } },
    });
    expect(game.last('activates').need).toBe(4);
  });
});

describe('W10: movers', () => {
  test('Long Move and Mounted go Long, and Short Move Short', () => {
    expect(['longMove', 'mounted', 'shortMove'].map((rule) => walker(rule).question.reach)).toEqual([
      1800, 1800, 750,
    ]);
  });

  test('a Slow figure moves once an activation', () => {
    const game = walker('slow');
    expect([game.question.legs, game.move(to(50, 40)).question.legs]).toEqual([1, 0]);
  });

  test.each([
    ['forester', 'wood'],
    ['swampWalk', 'marsh'],
    ['desertWalk', 'scrub'],
    ['mountaineer', 'rocks'],
    ['amphibious', 'river'],
  ])('%s is not slowed by %s, but is by crops', (rule, kind) => {
    const through = (ground) => walker(rule, [square(ground, 50, 44)]).refusal(null, null, to(50, 38));
    expect([through(kind), through('crops')]).toEqual([null, 'brokenGround W3']);
  });
});

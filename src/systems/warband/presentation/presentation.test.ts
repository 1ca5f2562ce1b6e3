import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../../text/words.ts';
import { messages } from '../messages/index.ts';
import { contact, square, stage, to } from '../testing/stage.ts';
import { present } from './index.ts';

function screen(game, language = 'en') {
  const presenter = present(game.content, wordsFor(messages, language));
  const view = game.battle.view('blue');
  const scene = presenter.table.scene(view);
  return {
    presenter,
    scene,
    piece: (name) => scene.pieces.find(({ id }) => id === game.id(name)),
    planner: () => presenter.table.planner(view, game.question),
    against: (name) => presenter.table.planner(view, game.question).against(game.id(name)),
    captions: () =>
      game.question.options.map(
        (option) => presenter.table.advise(view, game.question, option).caption.split('\n')[0],
      ),
  };
}

const outOf36 = (plan) =>
  Object.fromEntries(plan.odds().results.map(({ label, chance }) => [label, Math.round(chance * 36)]));
const apart = (hero = {}, rest = {}) =>
  stage({ blue: { hero: { at: [50, 50], ...hero } }, red: { foe: { at: [50, 30] } }, ...rest });

describe('the choice of dice', () => {
  test('shows the chance of losing the turn', () => {
    expect(screen(apart().choose('hero')).captions()).toEqual([
      'never loses the turn',
      '25% to lose the turn',
      '50% to lose the turn',
    ]);
  });

  test('rounds the actions to expect, in French too', () => {
    const game = apart().choose('hero');
    const { caption } = screen(game, 'fr').presenter.table.advise(game.battle.view('blue'), game.question, 3);
    expect(caption).toMatch(/^perd le tour à 50\s%\n1,5 action en moyenne$/);
    const veteran = apart({ quality: 3 }).choose('hero');
    const advice = screen(veteran, 'fr').presenter.table.advise(
      veteran.battle.view('blue'),
      veteran.question,
      1,
    );
    expect(advice.caption).toContain('0,7 action');
  });

  test('is explained by the leader who betters it', () => {
    const blue = { hero: { at: [50, 50] }, chief: { at: [55, 50], rules: ['leader'] } };
    const { piece } = screen(stage({ blue }));
    expect(piece('hero').facts[0]).toEqual({ name: 'Activates on', value: '3+, led by chief' });
    expect(piece('chief').facts[0].name).toBe('Move');
  });

  test('follows a house rule', () => {
    const game = apart({}, { settings: { turnoverFailures: 3 } }).choose('hero');
    expect(screen(game).captions()).toEqual([
      'never loses the turn',
      'never loses the turn',
      '13% to lose the turn',
    ]);
  });
});

describe('a tap on an enemy', () => {
  test('plans the moves and the blow, with a stick for each move', () => {
    const [plan, ...others] = screen(apart().activate('hero')).against('foe');
    expect(plan).toMatchObject({ label: 'Charge', sticks: [{ name: 'Medium' }, { name: 'Medium' }] });
    expect(others).toEqual([]);
  });

  test('offers a power blow first, and names its modifier', () => {
    const plans = screen(contact()).against('defender');
    expect(plans.map(({ label }) => label)).toEqual(['Power blow', 'Attack']);
    expect(plans[0].notes[1].text).toBe('defender: die +1 (Combat +2, power blow −1).');
  });

  test('gives the odds of each result, and a Tough enemy is only wounded', () => {
    expect(outOf36(screen(contact()).against('defender')[1])).toMatchObject({
      Kill: 4,
      'No effect': 6,
      Die: 4,
    });
    const tough = outOf36(screen(contact({ defender: { rules: ['tough'] } })).against('defender')[1]);
    expect(tough).toMatchObject({ Wound: 4, Die: 4 });
    expect(tough).not.toHaveProperty('Kill');
  });

  test('advances rather than shoot with no chance', () => {
    const labelsAgainst = (combat) => {
      const blue = { hero: { at: [50, 60], rules: ['mediumShooter'] } };
      const game = stage({ blue, red: { foe: { at: [50, 30], combat } } }).activate('hero', 6);
      return screen(game)
        .against('foe')
        .map(({ label }) => label);
    };
    expect(labelsAgainst(1)).toEqual(['Shoot', 'Move 12 cm']);
    expect(labelsAgainst(4)).toEqual(['Move 12 cm', 'Shoot']);
  });

  test('advances when no attack is possible', () => {
    const [plan] = screen(apart().activate('hero', 6)).against('foe');
    expect(plan).toMatchObject({ label: 'Move 12 cm', answer: { action: null } });
  });
});

test('a move through a wood is measured with the Short stick', () => {
  const game = apart({}, { terrain: [square('wood', 50, 56, 8)] }).activate('hero', 6);
  expect(screen(game).planner().to(to(50, 56))[0].sticks).toMatchObject([{ name: 'Short' }]);
});

describe('the scene', () => {
  test('lays down the fallen, and holds the transfixed', () => {
    const { piece } = screen(
      stage({
        red: {
          down: { at: [20, 20], state: { fallen: true } },
          stiff: { at: [40, 20], state: { transfixed: true } },
        },
      }),
    );
    expect([piece('down').posture, piece('stiff').posture, piece('redSentry').posture]).toEqual([
      'fallen',
      'held',
      undefined,
    ]);
  });

  test('shows a running spell with the time that it has left', () => {
    const spells = { vigour: { name: 'Vigour', type: 'buff', lasts: 2, effects: [{ do: 'combat', by: 1 }] } };
    const spell = {
      spell: 'vigour',
      side: 'blue',
      turns: 3,
      quality: 0,
      combat: 1,
      move: 0,
      given: [],
      removed: [],
      charmed: false,
    };
    const { scene, piece } = screen(apart({ state: { enchantments: [spell] } }, { spells }));
    expect(scene.notices).toMatchObject([{ name: 'Vigour', text: 'on hero: +1 Combat; ends in 2 turns.' }]);
    expect(piece('hero')).toMatchObject({ subtitle: 'Quality 4+, Combat 3', tokens: [{ look: 'boon' }] });
  });
});

test('the line of a melee opens to its arithmetic', () => {
  const game = contact().act('melee', 'defender').dice(4, 3);
  const line = screen(game, 'fr').presenter.narrate(game.last('clash'));
  expect(line.text).toBe('attacker bat defender, 6 contre 5.');
  expect(line.details[0].text).toBe('attacker\u00a0: dé 4, Combat +2\u00a0; total 6.');
});

test('the log tells a caster from its target, though they share a name', () => {
  const game = apart();
  const [blue, red] = [game.id('hero'), game.id('foe')];
  const shaman = { en: 'Shaman', fr: 'Chaman' };
  const names = new Map([blue, red].map((id) => [id, shaman]));
  const { narrate } = present({ ...game.content, names }, wordsFor(messages, 'en'));
  const cast = (...targets) =>
    narrate({ type: 'casts', figure: blue, spell: 'curse', power: 1, reserve: 0, targets }).text;
  expect(cast(blue)).toBe('Shaman casts Curse at power 1 on itself.');
  expect(cast(red)).toBe(
    `Shaman casts Curse at power 1 on Shaman (${game.content.scenario.sides[1].name.en}).`,
  );
  expect(narrate({ type: 'heals', figure: blue, target: blue }).text).toBe('Shaman tends itself.');
});

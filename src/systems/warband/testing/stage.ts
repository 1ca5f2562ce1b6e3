import {
  battleFrom,
  catalogue,
  cited,
  complaintsAbout,
  plainSide,
  posesIn,
  scripted,
  setupFor,
  squaresOf,
} from '../../../battery/testing/stage.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { figureId } from '../../../contract/single-figures.ts';
import { startPosition } from '../../../engine/position.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { warband } from '../index.ts';
import { format } from '../pack/format.ts';
import { packSchema } from '../pack/schema.ts';
import { combatOf, qualityOf } from '../quality.ts';
import { castAction } from '../questions.ts';
import { rules } from '../rules.ts';
import { rulesOf } from '../special-rules.ts';
import { findFigure } from '../state.ts';

export { catalogue };
export const { pack: shipped } = await catalogue.loadPack('warband');

const summoned = Object.entries(shipped.figures).filter(
  ([id, entry]) => entry.summoned || id === 'risenDead',
);
const bare = { ...shipped, figures: Object.fromEntries(summoned), bands: {}, scenarios: {} };

/** Two figures this far apart, centre to centre, are in contact. Every length in a test is in centimetres. */
export const BASE = 2.5;

export const to = posesIn(CENTIMETRE);

export const square = squaresOf(10);

/** What `check` says of the shipped rules and spells with some entries added. */
export const complaints = complaintsAbout(format, bare);

function packFor(bands, { settings = {}, terrain = [], objectives = [], weather, pool = 0, spells = {} }) {
  const members = Object.values(bands).flatMap((band) => Object.entries(band));
  const profile = ([name, { quality = 4, combat = 2, rules = [] }]) => [
    name,
    { name, quality, combat, rules },
  ];
  const band = ([side, figures]) => [
    side,
    { name: side, pool, figures: Object.entries(figures).map(([figure, { list }]) => ({ figure, list })) },
  ];
  const army = ([side, figures], seat) => ({
    ...plainSide(side),
    band: side,
    facing: 180 * seat,
    zone: square('', 50, 50, 4).area,
    at: Object.values(figures).map(({ at }) => at),
  });
  return packSchema.parse({
    ...bare,
    settings: {
      ...defaultSettings(format.settings),
      rearrange: false,
      shakenPercent: 100,
      breakPercent: 100,
      ...settings,
    },
    spells: { ...bare.spells, ...spells },
    figures: { ...bare.figures, ...Object.fromEntries(members.map(profile)) },
    bands: Object.fromEntries(Object.entries(bands).map(band)),
    scenarios: {
      test: {
        name: 'Test',
        table: { width: 100, depth: 100, terrain },
        objectives,
        weather,
        sides: Object.entries(bands).map(army),
      },
    },
  });
}

/**
 * A small battle on a table a metre square, at the start of blue's first turn unless it is `fromTheStart`.
 * Blue's edge is the bottom one. Figures are Quality 4+ and Combat 2 unless they say otherwise, and start in
 * any `state` that they give. Each band has a sentry in a corner, so that it outlives the figures under test.
 * Both sides type in their dice.
 */
export function stage({ blue = {}, red = {}, fromTheStart = false, ...scenario }) {
  const bands = {
    blue: { ...blue, blueSentry: { at: [3, 97] } },
    red: { ...red, redSentry: { at: [97, 3] } },
  };
  const setup = setupFor(packFor(bands, scenario));
  const content = rules.prepare(setup);
  const id = (name) =>
    name === null || name.includes('.') ? name : figureId(name in bands.blue ? 'blue' : 'red', name, 1);

  const position = startPosition(rules, content);
  if (!fromTheStart) position.agenda = [{ name: 'newTurn', side: 'blue' }];
  for (const [name, { state }] of Object.entries({ ...blue, ...red }))
    Object.assign(findFigure(position.state.board, id(name)), state);
  const battle = battleFrom(warband, setup, content, position);
  const move = (action, target, legs) => ({ legs, action, target: id(target) });

  const game = scripted(warband, battle, {
    id,
    figure: (name) => findFigure(game.board, id(name)),
    at: (name) => [game.figure(name).x / CENTIMETRE, game.figure(name).y / CENTIMETRE],
    quality: (name) => qualityOf(content, game.figure(name)),
    combat: (name) => combatOf(content, game.figure(name)),
    rules: (name) => rulesOf(content, game.figure(name)),
    /** How it left the table, if it has. */
    fate: (name) => game.board.lost.find((lost) => lost.id === id(name))?.fate,
    /** What each side added to its die in the last opposed roll. */
    scores: () =>
      [game.last('clash').attacker, game.last('clash').defender].map(({ total, die }) => total - die),
    /** Why a move and an action would be refused, as "reason rule". */
    refusal(action, target = null, ...legs) {
      return cited(battle.answer(game.question.side, move(action, target, legs)));
    },
    choose: (name) => game.answer(id(name)),
    pick: (...names) => game.answer(names.map(id)),
    /** Types in one roll. */
    roll: (...faces) => game.answer(faces),
    /** Types in an opposed roll. */
    dice: (attack, defence) => game.answer([attack], [defence]),
    /** Picks a figure and rolls as many dice as there are faces: three sixes, if none is given. */
    activate: (name, ...faces) =>
      faces.length === 0 ? game.activate(name, 6, 6, 6) : game.choose(name).answer(faces.length, faces),
    act: (action, target = null, ...legs) => game.answer(move(action, target, legs)),
    move: (...legs) => game.act(null, null, ...legs),
    cast: (spell, power, target = null, ...legs) => game.act(castAction(spell, power), target, ...legs),
    /** Ends any activation, and then so many players' turns. */
    pass(turns = 1) {
      if (game.question.key === 'act') game.act('finish');
      return game.answer(...Array(turns).fill(null));
    },
  });
  return game;
}

/** Two figures in contact in the middle of the table, the attacker with three actions. */
export function contact({ attacker = {}, defender = {}, blue = {}, red = {}, ...rest } = {}) {
  return stage({
    blue: { attacker: { at: [50, 50], ...attacker }, ...blue },
    red: { defender: { at: [50, 50 - BASE], ...defender }, ...red },
    ...rest,
  }).activate('attacker');
}

/** The same, about to roll for the attack. */
export const melee = (options) => contact(options).act('melee', 'defender');

/** A bow of Medium range, with three actions, so far from its target's edge. */
export function range(gap, { shooter = {}, target = {}, blue = {}, red = {}, ...rest } = {}) {
  return stage({
    blue: {
      shooter: { at: [50, 70], ...shooter, rules: ['mediumShooter', ...(shooter.rules ?? [])] },
      ...blue,
    },
    red: { target: { at: [50, 70 - BASE - gap], ...target }, ...red },
    ...rest,
  }).activate('shooter');
}

/** A High caster that knows one spell and has three successes, with a friend and an enemy each 5 cm away. */
export function casting(spell, { mage = {}, friend = {}, enemy = {}, blue = {}, red = {}, ...rest } = {}) {
  return stage({
    blue: {
      mage: { at: [50, 50], rules: ['highCaster'], ...mage, state: { spells: [spell], ...mage.state } },
      friend: { at: [57.5, 50], ...friend },
      ...blue,
    },
    red: { enemy: { at: [50, 42.5], ...enemy }, ...red },
    ...rest,
  }).activate('mage');
}

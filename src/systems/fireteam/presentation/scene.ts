import type { Scene, SceneArea, SceneNotice, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { farToNear } from '../../../contract/single-figures.ts';
import { objectivesOf } from '../../../contract/telling/scenery.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { INCH } from '../../../field/length.ts';
import { distance, toward, type Point } from '../../../field/point.ts';
import { verbOf } from '../actions.ts';
import type { Content } from '../pack/content.ts';
import { figuresOf, findFigure, headOf, unitAt, type Board, type Lasting } from '../state.ts';
import { holderOf, scoreOf } from '../victory.ts';
import type { Phrases } from './phrases.ts';
import { pieceOf } from './piece.ts';

/** F3, F4: each leader's control radius, while one of his figures is in hand, and all darkness. */
export function areasOf({ kinds }: Content, { units, darkness }: Board): SceneArea[] {
  return [
    ...units
      .filter(({ led, figures }) => led && figures.length > 1)
      .map((unit): SceneArea => ({
        look: 'command',
        about: headOf(unit).id,
        radius: kinds[unit.slot]!.controlRadius,
        shownFor: unit.figures.map(({ id }) => id),
      })),
    ...darkness.map(({ x, y, radius }): SceneArea => ({ look: 'darkness', about: { x, y }, radius })),
  ];
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}

/** The order that is being reacted to. */
function intentionsOf(board: Board): Scene['intentions'] {
  const active = unitAt(board, board.active);
  if (!active || !board.order) return [];
  const { action, places, aim, target } = board.order;
  const moves = places.flatMap((place) => {
    const figure = findFigure(board, place.piece);
    return figure ? [{ look: 'move' as const, from: pointOf(figure), to: pointOf(place) }] : [];
  });
  const victim = target === null ? undefined : findFigure(board, aim);
  if (!victim || (verbOf(action) === 'fight' && moves.length > 0)) return moves;
  const from = pointOf(places[0] ?? headOf(active));
  return [
    ...moves,
    { look: 'attack', from, to: toward(from, victim, distance(from, victim) - victim.width / 2) },
  ];
}

function noticesOf(phrases: Phrases, board: Board): SceneNotice[] {
  const { content, words } = phrases;
  const notice = ({ caster }: Lasting, text: string): SceneNotice => {
    const { kind, seat } = content.profiles[caster]!;
    return { name: words.read(kind.kits[0]!.power!.name), text, rule: 'F4', side: content.sides[seat]! };
  };
  return [
    ...board.darkness.map((darkness) => notice(darkness, words.say('scene.darkness'))),
    ...board.links.map((link) =>
      notice(link, words.say('scene.link', { unit: content.profiles[link.slot]!.name })),
    ),
  ];
}

function sideOf({ content, words }: Phrases, board: Board, seat: Seat): SceneSide {
  const { id, name, colour } = content.scenario.sides[seat]!;
  const lost = content.profiles.flatMap((profile) => {
    const fallen = board.lost.filter(({ slot }) => profile.seat === seat && slot === profile.slot);
    // The screen counts names that repeat. A name alone would read as the whole unit.
    if (fallen.length === 1 && profile.ids.length > 1)
      return words.say('scene.oneLost', { unit: profile.name });
    return fallen.map(() => words.read(profile.name));
  });
  const count = board.units.filter((unit) => unit.seat === seat && !unit.activated).length;
  return {
    id,
    name: words.read(name),
    colour,
    stores: [{ name: words.say('scene.waiting'), look: 'pool', count }],
    lost,
  };
}

export function sceneOf(phrases: Phrases, table: SceneTable, board: Board): Scene {
  const { content, words, settings } = phrases;
  const { turn } = board;
  const objectives = objectivesOf(phrases, settings.objectiveReach * INCH, (point) =>
    holderOf(content, board, point),
  );
  return {
    table,
    turn: turn === 0 ? words.say('scene.setUp') : words.say('scene.turn', { turn, turns: settings.turns }),
    score: words.say('scene.score', {
      first: scoreOf(content, board, 0),
      second: scoreOf(content, board, 1),
    }),
    sides: SEATS.map((seat) => sideOf(phrases, board, seat)),
    objectives,
    pieces: farToNear(figuresOf(board)).map((figure) =>
      pieceOf(phrases, board, unitAt(board, figure.slot)!, figure),
    ),
    groups: board.units
      .filter(({ figures }) => figures.length > 1)
      .map(({ seat, figures }) => ({
        side: content.sides[seat]!,
        pieces: figures.map(({ id }) => id),
        favoured: false,
        tray: true,
      })),
    areas: areasOf(content, board),
    intentions: intentionsOf(board),
    notices: noticesOf(phrases, board),
  };
}

import type { Scene, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { farToNear } from '../../../contract/single-figures.ts';
import { objectivesOf } from '../../../contract/telling/scenery.ts';
import type { Board, View } from '../state.ts';
import { holderOf, scoreOf } from '../victory.ts';
import { noticesOf } from './notices.ts';
import type { Phrases } from './phrases.ts';
import { pieceOf } from './piece.ts';

function sideOf(phrases: Phrases, board: Board, seat: 0 | 1): SceneSide {
  const { content, words } = phrases;
  const { id, name, colour, band } = content.scenario.sides[seat]!;
  const pool = { name: words.say('scene.pool'), look: 'pool', count: board.bands[seat].pool } as const;
  return {
    id,
    name: words.read(name),
    colour,
    stores: content.pack.bands[band]!.pool > 0 ? [pool] : [],
    lost: board.lost
      .filter(({ owner, summoned }) => owner === id && !summoned)
      .map((lost) => phrases.figure(lost.id)),
  };
}

function withConjured(phrases: Phrases, table: SceneTable, { conjured }: Board): SceneTable {
  const added = conjured.map(({ spell, terrain: { kind, shape, points } }) => ({
    kind: kind as SceneTable['terrain'][number]['kind'],
    shape,
    points,
    name: phrases.spell(spell),
    effect: phrases.terrain(kind),
  }));
  return { ...table, terrain: [...table.terrain, ...added] };
}

/** The table is slow to paint, so it stays the same object until a spell changes it. */
export function sceneMaker(phrases: Phrases, bare: SceneTable): (view: View) => Scene {
  const { content, words } = phrases;
  let shown = { conjured: '[]', table: bare };
  return ({ board }) => {
    const conjured = JSON.stringify(board.conjured.map(({ terrain }) => terrain));
    if (conjured !== shown.conjured) shown = { conjured, table: withConjured(phrases, bare, board) };
    const [first, second] = content.sides;
    const weather = board.weather === null ? undefined : content.pack.weather[board.weather]!.look;
    return {
      table: shown.table,
      turn: words.say('scene.turn', { turn: board.turn, turns: content.settings.turns }),
      score: words.say('scene.score', {
        first: scoreOf(content, board, first),
        second: scoreOf(content, board, second),
      }),
      sides: [sideOf(phrases, board, 0), sideOf(phrases, board, 1)],
      objectives: objectivesOf(phrases, content.reach.objective, (point) => holderOf(content, board, point)),
      pieces: farToNear(board.figures).map((figure) => pieceOf(phrases, board, figure)),
      notices: noticesOf(phrases, board),
      ...(weather && { weather }),
    };
  };
}

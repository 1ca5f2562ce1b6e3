import { sceneTable } from '../../../contract/scene-table.ts';
import type { Scene, SceneArea, SceneNotice, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { objectivesOf, withEffects } from '../../../contract/telling/scenery.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { commandersOf, pointsOf } from '../command.ts';
import { centimetres, profileOf } from '../pack/content.ts';
import { arrivalNeed } from '../reserves.ts';
import type { Board, View } from '../state.ts';
import { holderOf, scoreOf } from '../victory.ts';
import type { Phrases } from './phrases.ts';
import { hiddenPieceOf, pieceOf } from './piece.ts';

/** The table, with its terrain in Sabre's terms. */
export function tableOf({ content, words }: Phrases): SceneTable {
  const { scenario, field, obstacles } = content;
  const table = sceneTable(scenario.table, field, { length: CENTIMETRE, symbol: '\u00a0cm' }, words.language);
  return withEffects(table, field, (piece) => {
    const going = piece.impassable
      ? 'impassable'
      : obstacles.includes(piece)
        ? 'obstacle'
        : piece.rough
          ? 'rough'
          : 'open';
    return words.say('going', { going, cover: piece.cover, hides: String(piece.blocksSight) });
  });
}

function sideOf({ content, words }: Phrases, board: Board, seat: Seat): SceneSide {
  const { id, name, colour } = content.scenario.sides[seat]!;
  const lost = board.lost
    .map(({ slot }) => content.profiles[slot]!)
    .filter((profile) => profile.seat === seat);
  return {
    id,
    name: words.read(name),
    colour,
    stores: [{ name: words.say('scene.points'), look: 'pool', count: pointsOf(board, seat) }],
    lost: lost.map((profile) => words.read(profile.name)),
  };
}

/** B3: a side sees its own ranges while it deploys and gives orders, and anyone's on looking at a commander. */
function rangesOf({ content }: Phrases, { board, seat }: View): SceneArea[] {
  const commanding = board.phase === 'deployment' || board.phase === 'orders';
  return board.commanders.map((commander) => ({
    look: 'command',
    about: commander.id,
    radius: content.kinds[commander.slot]!.commandRange,
    ...(!(commanding && commander.seat === seat) && { shownFor: idsOf(commandersOf(board, commander.seat)) }),
  }));
}

function noticesOf({ content, words }: Phrases, board: Board): SceneNotice[] {
  if (board.turn >= content.settings.turns) return [];
  return board.awaited.map((id) => {
    const { name, seat, posting } = profileOf(content, id);
    const arrival = posting.arrives!;
    return {
      name: words.read(name),
      text: words.say('notice.awaited', { arrival, need: arrivalNeed(content, arrival, board.turn) }),
      rule: 'B11',
      side: content.sides[seat]!,
    };
  });
}

export function sceneOf(phrases: Phrases, table: SceneTable, view: View): Scene {
  const { content, words, settings } = phrases;
  const { board, secrets } = view;
  const { turn, phase } = board;
  const objectives = objectivesOf(phrases, centimetres(settings.objectiveReach), (point) =>
    holderOf(content, board, point),
  );
  return {
    table,
    turn: turn === 0 ? words.say('scene.setUp') : words.say('scene.turn', { turn, turns: settings.turns }),
    ...(turn > 0 && { phase: words.say('phase', { phase }) }),
    score: words.say('scene.score', {
      first: scoreOf(content, board, 0),
      second: scoreOf(content, board, 1),
    }),
    sides: SEATS.map((seat) => sideOf(phrases, board, seat)),
    objectives,
    pieces: [
      ...secrets.lairs.map((lair) => hiddenPieceOf(phrases, view, lair)),
      ...[...board.units, ...board.commanders].map((unit) => pieceOf(phrases, view, unit)),
    ],
    areas: rangesOf(phrases, view),
    notices: noticesOf(phrases, board),
  };
}

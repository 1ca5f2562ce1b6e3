import { sceneTable } from '../../../contract/scene-table.ts';
import type { Scene, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { objectivesOf, withEffects } from '../../../contract/telling/scenery.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { INCH } from '../../../field/length.ts';
import type { Terrain } from '../../../field/terrain.ts';
import { SIDES } from '../dice.ts';
import { bagOf, type Board } from '../state.ts';
import { holderOf, scoreOf } from '../victory.ts';
import type { Phrases } from './phrases.ts';
import { pieceOf } from './piece.ts';

/** P4: the table, with its ruler in the players' unit and its terrain in Platoon's terms. */
export function tableOf({ content, words }: Phrases): SceneTable {
  const { settings, scenario, ground } = content;
  const goingOf = (piece: Terrain): string => {
    if (piece.impassable) return 'impassable';
    if (piece.kind === 'building') return 'building';
    return piece.rough ? 'rough' : ground.roads.includes(piece) ? 'road' : 'open';
  };
  const table = sceneTable(
    scenario.table,
    ground.field,
    { length: INCH, symbol: settings.scale === 'inches' ? '″' : '\u00a0cm' },
    words.language,
  );
  return withEffects(table, ground.field, (piece) =>
    words.say('going', { going: goingOf(piece), cover: piece.cover, hides: String(piece.blocksSight) }),
  );
}

function sideOf(phrases: Phrases, board: Board, seat: Seat): SceneSide {
  const { content, words } = phrases;
  const { id, name, colour } = content.scenario.sides[seat]!;
  const count = bagOf(board)[seat];
  const lost = board.lost
    .map(({ slot }) => content.profiles[slot]!)
    .filter((profile) => profile.seat === seat);
  return {
    id,
    name: words.read(name),
    colour,
    stores: [
      { name: words.say('scene.bag'), look: 'bag', count, dice: [{ colour: phrases.dice(id), count }] },
    ],
    lost: lost.map((profile) => words.read(profile.name)),
  };
}

export function sceneOf(phrases: Phrases, table: SceneTable, board: Board): Scene {
  const { content, words, settings } = phrases;
  const { turn } = board;
  const objectives = objectivesOf(phrases, settings.objectiveReach * INCH, (point) =>
    holderOf(content, board, point),
  );
  const more = String(turn <= settings.turns && settings.extraTurn <= SIDES);
  // Passengers are drawn over their transports.
  const units = board.units.toSorted((a, b) => Number(a.aboard !== null) - Number(b.aboard !== null));
  return {
    table,
    turn:
      turn === 0
        ? words.say('scene.setUp')
        : words.say('scene.turn', { turn, turns: Math.max(turn, settings.turns), more }),
    score: words.say('scene.score', {
      first: scoreOf(content, board, 0),
      second: scoreOf(content, board, 1),
    }),
    sides: SEATS.map((seat) => sideOf(phrases, board, seat)),
    objectives,
    pieces: units.map((unit) => pieceOf(phrases, board, unit)),
  };
}

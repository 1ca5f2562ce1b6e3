import { figureId } from '../../contract/single-figures.ts';
import { openRollOff } from '../../engine/contests.ts';
import { idsOf, placingRefusal } from '../../engine/pieces.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { SIDES } from './dice.ts';
import { enemyOf, profileNamed, profileOf, seatOf, type Content } from './pack/content.ts';
import { newFigure } from './figures.ts';
import { standingRefusal } from './movement.ts';
import { findFigure, type Band, type Board, type Figure, type State, type Umpire } from './state.ts';
import { ROLLED, rollWeather } from './weather.ts';

function mustered(content: Content, side: string): Figure[] {
  return content.musters[seatOf(content, side)].recruits.map(({ figure: id, number, body }) =>
    newFigure(content, figureId(side, id, number), profileNamed(content, id), side, body!),
  );
}

function bandOf({ pack, scenario, settings }: Content, seat: number): Band {
  const { pool } = pack.bands[scenario.sides[seat]!.band]!;
  return { pool: Math.floor((pool * settings.poolPercent) / 100), shaken: false };
}

export function startState(content: Content): State {
  const [first, second] = content.sides;
  const { weather = ROLLED } = content.scenario;
  return {
    board: {
      turn: 0,
      first,
      playing: first,
      turnover: false,
      figures: [...mustered(content, first), ...mustered(content, second)],
      lost: [],
      active: null,
      bands: [bandOf(content, 0), bandOf(content, 1)],
      weather: weather === ROLLED ? null : weather,
      conjured: [],
    },
  };
}

/** W17: one caster from each band in turn, the winner of initiative first. */
function studentsInTurn(content: Content, board: Board): Figure[] {
  const [first, second] = [board.first, enemyOf(content, board.first)].map((side) =>
    board.figures.filter((figure) => figure.side === side && profileOf(content, figure).studies),
  ) as [Figure[], Figure[]];
  return [
    ...first.flatMap((caster, place) => [caster, ...second.slice(place, place + 1)]),
    ...second.slice(first.length),
  ];
}

/** W2, W17: the winner of a roll-off picks spells first, deploys first and plays first. */
export function initiative(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const { firstTurn } = content.settings;
  const seat =
    firstTurn === 'rolled' ? openRollOff(umpire, 'initiative', SIDES) : firstTurn === 'firstBand' ? 0 : 1;
  const side = content.sides[seat];
  board.first = board.playing = side;
  umpire.tell({ type: 'goesFirst', side });
  if (content.scenario.weather === ROLLED) rollWeather(umpire, side);
  umpire.schedule({ name: 'newTurn', side });
  if (content.settings.rearrange) {
    umpire.schedule({ name: 'deploy', side: enemyOf(content, side) });
    umpire.schedule({ name: 'deploy', side });
  }
  for (const { id } of studentsInTurn(content, board).toReversed())
    umpire.schedule({ name: 'study', figure: id });
}

export function deploy(umpire: Umpire, { side }: { side: string }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const pieces = idsOf(board.figures.filter((figure) => figure.side === side));
  const { zone } = content.musters[seatOf(content, side)];
  const placements = umpire.ask({ kind: 'place', key: 'deploy', side, rule: 'W1', pieces, zone });
  for (const { piece, x, y, facing } of placements)
    Object.assign(findFigure(board, piece)!, { x, y, facing });
  if (placements.length > 0) umpire.tell({ type: 'deploys', side, figures: placements.length });
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  return placingRefusal(board.figures, placements, (figure, figures) =>
    standingRefusal(content, { ...board, figures }, figure, figure),
  );
}

import { figureId } from '../../contract/single-figures.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { enemyOf, profileNamed, profileOf, seatOf, type Content } from './pack/content.ts';
import { rollDie } from './dice.ts';
import { newFigure } from './figures.ts';
import { movedTo, standingRefusal } from './movement.ts';
import { findFigure, idsOf, type Band, type Board, type Figure, type State, type Umpire } from './state.ts';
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

function rollOff(umpire: Umpire): string {
  const { sides } = umpire.content;
  for (;;) {
    const [first, second] = sides.map((side) => {
      const face = rollDie(umpire.chance(side, 'initiative'));
      umpire.tell({ type: 'rollsOff', side, face });
      return face;
    }) as [number, number];
    if (first !== second) return sides[first > second ? 0 : 1];
  }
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
  const side = firstTurn === 'rolled' ? rollOff(umpire) : content.sides[firstTurn === 'firstBand' ? 0 : 1];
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
  const figures = board.figures.map((figure) => {
    const placement = placements.find(({ piece }) => piece === figure.id);
    return placement ? movedTo(figure, placement) : figure;
  });
  const placed = { ...board, figures };
  for (const { piece } of placements) {
    const figure = findFigure(placed, piece)!;
    const refusal = standingRefusal(content, placed, figure, figure);
    if (refusal) return { ...refusal, piece: refusal.piece ?? piece };
  }
  return null;
}

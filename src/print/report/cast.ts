import type { Side } from '../../content/pack.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import type { Chapter } from './chapters.ts';

/** A piece, through the whole battle. */
export interface Actor {
  /** As it first stood on the table. */
  piece: ScenePiece;
  side: Side;
  name: string;
  /** One of several of a name, which its key tells apart: the number that the table gives it would read as a second key. */
  alike: boolean;
  /** On the maps and in the text: numbers for the first side and letters for the second, so that colour is not the only sign. */
  key: string;
  /** More than a single figure. */
  troop: boolean;
}

export type Cast = ReadonlyMap<string, Actor>;

/** No I or O, which would be read as numbers. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

function lettered(place: number): string {
  const before = Math.floor(place / LETTERS.length);
  return (before > 0 ? lettered(before - 1) : '') + LETTERS[place % LETTERS.length]!;
}

function keyOf(seat: number, place: number): string {
  if (seat === 0) return String(place + 1);
  return seat === 1 ? lettered(place) : `${lettered(seat - 2).toLowerCase()}${place + 1}`;
}

const stemOf = ({ piece }: Actor): string => piece.name.replace(/\s\d+$/, '');

/** Every piece that stood on the table when a turn began or ended, in order of name. */
export function castOf(chapters: readonly Chapter[], sides: readonly Side[]): Cast {
  const cast = new Map<string, Actor>();
  const counts = sides.map(() => 0);
  const scenes = chapters.flatMap(({ turn, scenes }) =>
    scenes ? [...(turn > 0 ? [scenes.before] : []), scenes.after] : [],
  );
  for (const piece of scenes.flatMap(({ pieces }) =>
    pieces.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
  )) {
    const seat = sides.findIndex(({ id }) => id === piece.side);
    if (cast.has(piece.id) || seat < 0) continue;
    const key = keyOf(seat, counts[seat]!++);
    const troop = piece.unit !== undefined || !('single' in piece.figures);
    cast.set(piece.id, { piece, side: sides[seat]!, name: piece.name, alike: false, key, troop });
  }
  for (const actor of cast.values()) {
    const stem = stemOf(actor);
    actor.alike = [...cast.values()].some(
      (other) => other !== actor && other.side === actor.side && stemOf(other) === stem,
    );
    if (actor.alike) actor.name = stem;
  }
  return cast;
}

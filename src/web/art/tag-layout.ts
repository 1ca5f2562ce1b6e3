import { sum } from '../../dice/chance.ts';
import type { ScenePiece } from '../../contract/scene.ts';

/** The name beside the marks, the name above them, or the marks alone. */
export type TagForm = 'line' | 'stacked' | 'bare';

/** In pixels, before any zoom. */
export interface TagLayout {
  name: string;
  nameWidth: number;
  /** The name is drawn narrower than it is written. */
  squeezed: boolean;
  /** The piece's mark, and that with its pips. */
  markWidth: number;
  rowWidth: number;
  width: number;
  height: number;
}

export const FLAG_WIDTH = 16;
export const PIP_WIDTH = 20;
export const PADDING = 4;
export const WIDEST_TAG = 136;
const HEIGHTS: Readonly<Record<TagForm, number>> = { line: 17, stacked: 28, bare: 16 };
const TIGHTEST = 0.8;

export function widthOf(text: string): number {
  const widths = Array.from(text, (letter) => {
    if (/[mwMW…★]/.test(letter)) return 9.5;
    if (/[\s.'’Iijl-]/.test(letter)) return 3.2;
    if (/[frt]/.test(letter)) return 4.3;
    return letter === letter.toLowerCase() ? 6 : 7.2;
  });
  return sum(widths);
}

/** Cut short if it must be. A final number stays, since it tells one unit from the next. */
function fitted(name: string, room: number): string {
  if (widthOf(name) * TIGHTEST <= room) return name;
  const number = / \d{1,3}$/.exec(name)?.[0] ?? '';
  const letters = Array.from(name.slice(0, name.length - number.length)).slice(0, WIDEST_TAG / 3);
  const cut = (): string => `${letters.join('').trimEnd()}…${number}`;
  while (letters.length > 1 && widthOf(cut()) * TIGHTEST > room) letters.pop();
  return cut();
}

/** A tag no wider than `widest`, unless its marks alone are. */
export function layOutTag(
  piece: Pick<ScenePiece, 'name' | 'pips' | 'mark'>,
  form: TagForm,
  widest = WIDEST_TAG,
): TagLayout {
  const markWidth = piece.mark ? widthOf(piece.mark) + PADDING : 0;
  const rowWidth = markWidth + piece.pips.filter(({ count }) => count > 0).length * PIP_WIDTH;
  const beside = form === 'line' && rowWidth > 0 ? rowWidth + PADDING : 0;
  const room = widest - FLAG_WIDTH - 2 * PADDING - beside;
  const name = form === 'bare' ? '' : fitted(piece.name, room);
  const nameWidth = name ? Math.min(room, widthOf(name)) : 0;
  const inside = Math.max(nameWidth + beside, rowWidth);
  return {
    name,
    nameWidth,
    squeezed: nameWidth < widthOf(name),
    markWidth,
    rowWidth,
    width: FLAG_WIDTH + (inside > 0 ? inside + 2 * PADDING : 0),
    height: HEIGHTS[form],
  };
}

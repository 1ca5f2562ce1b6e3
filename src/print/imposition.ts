import type { Box } from '../contract/art/pigments.ts';
import { MILLIMETRE } from '../field/length.ts';
import { InputError } from '../text/problem.ts';
import { trouble } from './messages.ts';
import type { Choices, Size } from './options.ts';

export type SheetChoices = Pick<Choices, 'size' | 'paper' | 'backs' | 'offset' | 'margin' | 'bleed'>;

/** Where one side of a card goes on a page. */
export interface Slot {
  /** What is left once it is cut. */
  trim: Box;
  /** With its bleed. */
  painted: Box;
  /** Degrees clockwise. */
  turn: number;
}

/** Where cards go on a sheet of paper. It is the same on every sheet, however few cards the last one has. */
export interface Imposition {
  /** In reading order. A back is on the next page, unless it folds. */
  slots: { front: Slot; back: Slot; cut: Box }[];
  /** All that is painted on a full sheet. */
  area: Box;
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The two halves of a piece that folds: the back's, then the front's. */
function halves({ x, y, width, height }: Box, turned: boolean): [Box, Box] {
  const half = turned ? { width, height: height / 2 } : { width: width / 2, height };
  return [
    { x, y, ...half },
    { x: x + width - half.width, y: y + height - half.height, ...half },
  ];
}

/** The place that is behind a front once the sheet is turned over, with its top behind the front's top. */
function behind({ trim, turn }: Slot, { paper, backs, offset, bleed }: SheetChoices): Slot {
  const mirrored =
    backs === 'short'
      ? { x: trim.x, y: paper.height - trim.y - trim.height }
      : { x: paper.width - trim.x - trim.width, y: trim.y };
  const moved = { ...trim, x: mirrored.x + offset.x, y: mirrored.y + offset.y };
  return { trim: moved, painted: grown(moved, bleed), turn: ((backs === 'short' ? 540 : 360) - turn) % 360 };
}

function gridOf(
  piece: Size,
  { paper, margin, bleed }: SheetChoices,
): Size & { across: number; down: number } {
  // A row that fits exactly must not be lost to rounding.
  const fitting = (room: number, length: number): number =>
    Math.floor((room - 2 * margin + 0.01) / (length + 2 * bleed));
  return { ...piece, across: fitting(paper.width, piece.width), down: fitting(paper.height, piece.height) };
}

function tooLarge({ size, paper, margin, backs, bleed }: SheetChoices): InputError {
  const message = trouble('tooLarge', {
    width: size.width / MILLIMETRE,
    height: size.height / MILLIMETRE,
    across: (paper.width - 2 * margin) / MILLIMETRE,
    down: (paper.height - 2 * margin) / MILLIMETRE,
    fold: String(backs === 'fold'),
    bleed: String(bleed > 0),
  });
  return InputError.of(message, { path: 'size' });
}

/** As many cards as fit, upright or on their sides, centred on an upright page. */
export function impose(choices: SheetChoices): Imposition {
  const { size, paper, backs, bleed } = choices;
  const piece = { width: size.width * (backs === 'fold' ? 2 : 1), height: size.height };
  const upright = gridOf(piece, choices);
  const sideways = gridOf({ width: piece.height, height: piece.width }, choices);
  const turned = sideways.across * sideways.down > upright.across * upright.down;
  const { width, height, across, down } = turned ? sideways : upright;
  if (across * down === 0) throw tooLarge(choices);

  const pitch = { x: width + 2 * bleed, y: height + 2 * bleed };
  const whole = { width: across * pitch.x, height: down * pitch.y };
  const area = { x: (paper.width - whole.width) / 2, y: (paper.height - whole.height) / 2, ...whole };
  const turn = turned ? 90 : 0;
  const slots = Array.from({ length: across * down }, (_, index) => {
    const x = area.x + bleed + (index % across) * pitch.x;
    const cut = { x, y: area.y + bleed + Math.floor(index / across) * pitch.y, width, height };
    if (backs !== 'fold') {
      const front = { trim: cut, painted: grown(cut, bleed), turn };
      return { cut, front, back: behind(front, choices) };
    }
    const [trims, painted] = [halves(cut, turned), halves(grown(cut, bleed), turned)];
    return {
      cut,
      back: { trim: trims[0], painted: painted[0], turn },
      front: { trim: trims[1], painted: painted[1], turn },
    };
  });
  return { slots, area };
}

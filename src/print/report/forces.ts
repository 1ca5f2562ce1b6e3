import type { Side } from '../../content/pack.ts';
import { draw, type Drawing } from '../../contract/drawing.ts';
import type { Scene } from '../../contract/scene.ts';
import type { Atlas } from './atlas.ts';
import type { Actor } from './cast.ts';
import { element, type Markup } from './markup.ts';
import type { Loss } from './outcome.ts';
import { badge, type Pen } from './pen.ts';

/** A standing figure rises so many base widths above its centre. */
const STATURE = 1.3;

function portrait(atlas: Atlas, { piece, side }: Actor): Drawing {
  const { width, depth } = piece.body;
  const single = 'single' in piece.figures;
  const [across, up, down] = single
    ? [1.9 * width, STATURE * width, 0.6 * width]
    : [1.15 * width, 0.75 * depth, 0.6 * depth];
  const viewBox = [-across / 2, -up, across, up + down].map(Math.round).join(' ');
  const upright = { ...piece, posture: undefined, body: { ...piece.body, facing: 0 } };
  return draw(
    'svg',
    { class: 'portrait', viewBox, 'aria-hidden': 'true' },
    atlas.piece(upright, side.colour),
  );
}

/** One of the columns that set the sides beside each other. */
export function sideColumn(pen: Pen, side: Side, ...contents: Markup[]): Drawing {
  return draw(
    'div',
    { class: 'side', style: `border-color:${side.colour}` },
    element('h3', '', pen.words.read(side.name)),
    ...contents,
  );
}

function actorsOf(pen: Pen, side: Side): Actor[] {
  return [...pen.cast.values()].filter((actor) => actor.side.id === side.id);
}

/** Pieces that are the same share a row. Those that are not in the `opening` scene come on later. */
export function rosterOf(pen: Pen, atlas: Atlas, side: Side, opening: Scene): Drawing {
  const noteOn = ({ piece }: Actor): string => {
    const subtitle = piece.unit ? pen.say('page.figures', { count: piece.unit.figures }) : piece.subtitle;
    return opening.pieces.some(({ id }) => id === piece.id) ? subtitle : pen.say('page.later', { subtitle });
  };
  const kinds = new Map<string, Actor[]>();
  for (const actor of actorsOf(pen, side)) {
    const kind = JSON.stringify([actor.name, noteOn(actor)]);
    kinds.set(kind, [...(kinds.get(kind) ?? []), actor]);
  }
  const rows = [...kinds.values()].map((actors) => {
    const [first] = actors as [Actor];
    const name = pen.say('page.unit', { name: first.name, count: actors.length });
    return element(
      'li',
      '',
      portrait(atlas, first),
      element('span', 'who', element('strong', '', name), element('small', '', noteOn(first))),
      element('span', 'keys', ...actors.map(badge)),
    );
  });
  return element('ul', 'roster', ...rows);
}

/** What a side has left, and when and to whom it lost the rest. */
export function billOf(pen: Pen, side: Side, end: Scene, losses: readonly Loss[]): Drawing[] {
  const left = end.pieces.filter((piece) => piece.side === side.id).length;
  const own = losses.filter(({ piece }) => pen.actor(piece).side.id === side.id);
  const rows = own.map(({ piece, turn, fate, by }) => {
    const actor = pen.actor(piece);
    const victor = by === undefined ? 'none' : pen.plain(pen.names([by]));
    const how = pen.say('bill.fate', { turn, fate, victor, n: pen.number([piece]) });
    return element(
      'li',
      '',
      badge(actor),
      element('span', '', element('strong', '', actor.name), element('small', '', how)),
    );
  });
  return [
    element('p', '', pen.say('bill.count', { left, lost: own.length })),
    ...(rows.length > 0 ? [element('ul', 'roster', ...rows)] : []),
  ];
}

import type { Scene } from '../../contract/scene.ts';
import { distance, type Point } from '../../field/point.ts';
import { isFight, type Passage } from './episodes.ts';
import type { Pen } from './pen.ts';

/** A move is worth telling if it gains or gives up this share of the table's width. */
const TELLING = 0.03;
/** When this share of a side goes forward, its whole line does. */
const WHOLE_LINE = 0.65;

interface Manoeuvre {
  piece: string;
  /** How much nearer it came to the enemy. */
  gain: number;
}

function manoeuvresIn(pen: Pen, { tracks, places, episodes }: Passage, side: string): Manoeuvre[] {
  const enemies = [...places].filter(([piece]) => pen.cast.get(piece)?.side.id !== side);
  const nearest = (at: Point): number => Math.min(...enemies.map(([, enemy]) => distance(at, enemy)));
  const fighters = episodes.flatMap((episode) =>
    isFight(episode) && episode.kind === 'clash' ? episode.attackers : [],
  );
  const gains = new Map<string, number>();
  for (const { kind, piece, path } of enemies.length > 0 ? tracks : []) {
    if (kind !== 'move' || pen.actor(piece).side.id !== side || fighters.includes(piece)) continue;
    gains.set(piece, (gains.get(piece) ?? 0) + nearest(path[0]!) - nearest(path.at(-1)!));
  }
  return [...gains]
    .map(([piece, gain]) => ({ piece, gain }))
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
}

/** What one side did without coming to blows, in a sentence or none, and how many episodes came before it. */
export function manoeuvresOf(
  pen: Pen,
  passage: Passage,
  scene: Scene,
  side: string,
): { after: number; sentences: string[] } {
  const manoeuvres = manoeuvresIn(pen, passage, side);
  const going = (sign: number): string[] =>
    manoeuvres.filter(({ gain }) => sign * gain >= TELLING * scene.table.width).map(({ piece }) => piece);
  const [forward, back] = [going(1), going(-1)];
  const strength = scene.pieces.filter((piece) => piece.side === side).length;
  const army = pen.army(scene.sides.find(({ id }) => id === side)!.name);

  const first = passage.tracks.find(
    ({ kind, piece }) => kind === 'move' && (forward.includes(piece) || back.includes(piece)),
  );
  const after = first?.after ?? 0;
  const fighting = passage.episodes.slice(0, after).some(({ kind }) => kind === 'clash');

  const line = forward.length > 2 && forward.length >= WHOLE_LINE * strength;
  const withdrawal = back.length > 0 ? pen.vary('move.back', pen.subject(back)) : undefined;
  if (forward.length === 0) return { after, sentences: withdrawal === undefined ? [] : [`${withdrawal}.`] };
  const advance = line
    ? pen.vary('move.line', { army, ...pen.subject(forward.slice(0, 1)) })
    : pen.vary(fighting ? 'move.support' : 'move.forward', pen.subject(forward));
  const sentence = withdrawal === undefined ? `${advance}.` : pen.say('move.both', { advance, withdrawal });
  return { after, sentences: [sentence] };
}

import type { Side } from '../../content/pack.ts';
import { fightsIn, tracksIn, type Action, type Casualty } from './episodes.ts';
import type { Pen } from './pen.ts';

export interface Turn {
  turn: number;
  action: Action;
}

export interface Loss extends Casualty {
  turn: number;
}

/** So many pieces lost in one turn make it a bloody one. */
const BLOODY = 3;
/** With fewer shots than this, a turn is named for its moves. */
const FUSILLADE = 3;

export function lossesIn(turns: readonly Turn[]): Loss[] {
  return turns.flatMap(({ turn, action }) => action.casualties.map((casualty) => ({ ...casualty, turn })));
}

function holds({ action }: Turn, kind: 'shot' | 'clash'): boolean {
  return fightsIn(action).some((fight) => fight.kind === kind);
}

/** A few words on what sets a turn apart from the others, if anything does. */
export function titleOf(
  pen: Pen,
  turns: readonly Turn[],
  index: number,
  decided: boolean,
): string | undefined {
  const turn = turns[index]!;
  const isFirst = (test: (some: Turn) => boolean): boolean => turns.findIndex(test) === index;
  const lost = turn.action.casualties.length;
  if (decided && index === turns.length - 1) return pen.say('title.last');
  if (isFirst(({ action }) => action.casualties.length > 0)) return pen.say('title.firstBlood');
  if (isFirst((some) => holds(some, 'clash'))) return pen.say('title.contact');
  if (lost >= BLOODY) return pen.vary('title.bloody', {});
  if (holds(turn, 'clash')) return pen.vary(lost > 0 ? 'title.toll' : 'title.melee', {});
  if (fightsIn(turn.action).length >= FUSILLADE) return pen.vary('title.shooting', {});
  return tracksIn(turn.action).length > 0 ? pen.vary('title.march', {}) : undefined;
}

/** How the losses went for the winner: never behind, or from behind, or behind to the end. */
function courseOf(pen: Pen, losses: readonly Loss[], winner: Side): string[] {
  if (losses.length === 0) return [];
  const army = pen.army(pen.words.read(winner.name));
  let [lead, worst, aheadSince] = [0, 0, 0];
  for (const { piece, turn } of losses) {
    const before = lead;
    lead += pen.actor(piece).side.id === winner.id ? -1 : 1;
    worst = Math.min(worst, lead);
    if (before <= 0 && lead > 0) aheadSince = turn;
  }
  if (lead <= 0) return [pen.say('course.dear', { army })];
  if (lead === losses.length) return [pen.say('course.clean', { army })];
  return [
    pen.say(worst < 0 ? 'course.comeback' : 'course.steady', { army, turn: aheadSince, behind: -worst }),
  ];
}

function honoursOf(pen: Pen, losses: readonly Loss[]): string[] {
  const tally = new Map<string, number>();
  for (const { by } of losses) if (by !== undefined) tally.set(by, (tally.get(by) ?? 0) + 1);
  const count = Math.max(0, ...tally.values());
  const best = [...tally.keys()].filter((piece) => tally.get(piece) === count);
  return count < 2
    ? []
    : [pen.say('course.honours', { ...pen.subject(best), count, shared: String(best.length > 1) })];
}

/** What a player would say of the battle as a whole. */
export function afterthoughtsOf(pen: Pen, losses: readonly Loss[], winner: Side | undefined): string[] {
  return [...(winner ? courseOf(pen, losses, winner) : []), ...honoursOf(pen, losses)];
}

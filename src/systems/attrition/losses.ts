import { sum } from '../../dice/chance.ts';
import type { Cover } from '../../field/terrain.ts';
import { coverAgainst } from './conditions.ts';
import {
  enemyOf,
  profileOf,
  seatOf,
  SHADES,
  type Shade,
  type Triple,
  type AttackKind,
} from './pack/content.ts';
import { withBonus } from './dice.ts';
import { discard, drawCards, pickCards, without } from './discards.ts';
import type { Cause } from './events.ts';
import { cardsOfShade, look, useAbilities, type Party } from './hands.ts';
import type { Settings } from './settings/index.ts';
import type { Umpire, Unit } from './state.ts';

export interface Absorbed {
  lost: Triple;
  gold: boolean;
  /** Hits too few to cost another card. */
  left: number;
}

/** Hits on their way to a unit. */
export interface Blow {
  kind: AttackKind;
  victim: Party;
  enemies: readonly Party[];
  hits: number;
  /** By how much a melee was lost; 0 for shooting. */
  margin: number;
  flank: boolean;
}

/** A17: green cards first, then blue, then red, each for so many hits; then the gold card. */
export function absorb(settings: Settings, counts: Readonly<Triple>, hits: number): Absorbed {
  const green = Math.min(counts[0], Math.floor(hits / settings.greenAbsorbs));
  let left = hits - green * settings.greenAbsorbs;
  const blue = Math.min(counts[1], Math.floor(left / settings.blueAbsorbs));
  left -= blue * settings.blueAbsorbs;
  const red = Math.min(counts[2], Math.floor(left / settings.redAbsorbs));
  left -= red * settings.redAbsorbs;
  const gold = left >= settings.goldAbsorbs;
  return { lost: [green, blue, red], gold, left: gold ? 0 : left };
}

export function cardsLost({ lost, gold }: Absorbed): number {
  return sum(lost) + (gold ? 1 : 0);
}

/** A21: a melee's loser that absorbed no card still loses one, green before blue before red. */
export function atLeastOne(counts: Readonly<Triple>, lost: Triple): Triple {
  if (sum(lost) > 0) return lost;
  if (counts[0] > 0) return [1, 0, 0];
  return counts[1] > 0 ? [0, 1, 0] : [0, 0, Math.min(1, counts[2])];
}

/** A18: how many cards cover keeps out of the draw. */
export function shieldsOfCover(settings: Settings, cover: Cover, kind: AttackKind): number {
  if (cover === 'none') return 0;
  return cover === 'heavy' && kind === 'shoot' ? settings.heavyCoverShields : settings.coverShields;
}

/** A19: the enemy sees one colour's cards, and picks one. */
function pickFromFlank(umpire: Umpire, unit: Unit, shade: Shade, cards: number[]): number {
  const { content } = umpire;
  const side = enemyOf(content, unit.side);
  unit.seen[seatOf(content, side)] |= 1 << shade;
  umpire.tell({ type: 'picksFromFlank', unit: unit.id, shade });
  umpire.reveal({ type: 'exposedCards', unit: unit.id, cards }, side);
  const about = { unit: profileOf(content, unit).name, fate: content.settings.flankPick };
  return pickCards(umpire, { key: 'flankPick', side, piece: unit.id, rule: 'A19', about }, cards, 1)[0]!;
}

/** A18: its player keeps cards out of the draw, which always holds at least as many as must go. */
function shield(umpire: Umpire, blow: Blow, cards: readonly number[], spare: number): number[] {
  if (spare === 0) return [];
  const { content } = umpire;
  const { unit } = blow.victim;
  const cover = coverAgainst(content, unit, blow.enemies[0]!.unit);
  const guarded = unit.guarded ? content.settings.guardedShields : 0;
  let shields =
    shieldsOfCover(content.settings, cover, blow.kind) +
    guarded +
    useAbilities(umpire, blow.victim, 'shields');
  for (const enemy of shields > 0 ? blow.enemies : []) shields += useAbilities(umpire, enemy, 'enemyShields');
  const count = Math.min(shields, spare);
  if (count <= 0) return [];
  umpire.tell({ type: 'shields', unit: unit.id, count, cover, ...(guarded > 0 && { guarded: true }) });
  const about = { unit: profileOf(content, unit).name };
  return pickCards(
    umpire,
    { key: 'shield', side: unit.side, piece: unit.id, rule: 'A18', about },
    cards,
    count,
  );
}

/** A18, A19: which cards of one colour go, when only some of them must. */
function drawLosses(
  umpire: Umpire,
  blow: Blow,
  shade: Shade,
  count: number,
): { cards: number[]; picked?: number } {
  const { unit } = blow.victim;
  const held = cardsOfShade(umpire.content, umpire.state.hands[unit.slot]!, shade);
  if (count === held.length) return { cards: held };
  const picked = blow.flank ? [pickFromFlank(umpire, unit, shade, held)] : [];
  const first = umpire.content.settings.flankPick === 'lost' ? picked : [];
  const drawn = count - first.length;
  const shielded = shield(umpire, blow, without(held, picked), drawn === 0 ? 0 : held.length - count);
  const rest = drawCards(umpire, unit.side, without(held, [...first, ...shielded]), drawn);
  return { cards: [...first, ...rest], picked: first[0] };
}

/** A17: the hits of a blow, after its victim's abilities. */
export function hitsTaken(umpire: Umpire, { hits, victim }: Blow): number {
  return hits === 0 ? 0 : withBonus(hits, useAbilities(umpire, victim, 'hitsTaken'));
}

/** A17: absorbs a blow. The caller removes a unit that has lost its gold card. */
export function takeHits(umpire: Umpire, blow: Blow): Absorbed {
  const { settings } = umpire.content;
  const { unit } = blow.victim;
  const { carried } = unit;
  const hits = hitsTaken(umpire, blow);
  const absorbed = absorb(settings, unit.counts, hits + carried);
  if (settings.leftoverHits === 'carried') unit.carried = absorbed.left;
  umpire.tell({ type: 'absorbs', unit: unit.id, hits, carried, lost: absorbed.lost, left: absorbed.left });
  const cause: Cause = sum(absorbed.lost) > 0 ? 'hits' : 'beaten';
  const lost = blow.kind === 'melee' ? atLeastOne(unit.counts, absorbed.lost) : absorbed.lost;
  if (sum(lost) === 0) return absorbed;

  look(umpire, unit);
  const cards: number[] = [];
  let picked: number | undefined;
  for (const shade of SHADES) {
    if (lost[shade] === 0) continue;
    const drawn = drawLosses(umpire, blow, shade, lost[shade]);
    cards.push(...drawn.cards);
    picked ??= drawn.picked;
  }
  discard(umpire, unit, cards, cause, picked);
  return { ...absorbed, lost };
}

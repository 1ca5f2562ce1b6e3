import type { Facts } from '../../content/abilities.ts';
import { gap, gapToPoint } from '../../field/body.ts';
import { inches } from '../../field/length.ts';
import { coverOf, standsOn, type Cover } from '../../field/terrain.ts';
import { GREEN, profileOf, type Content } from './pack/content.ts';
import type { Hand, Party } from './hands.ts';
import type { Unit } from './state.ts';
import { FACT } from './vocabulary.ts';

/** The facts that come from the attack being made, and not from where a unit stands or what it holds. */
export const MOMENT: Facts =
  FACT.shooting |
  FACT.melee |
  FACT.attacking |
  FACT.defending |
  FACT.charging |
  FACT.joint |
  FACT.fromFront |
  FACT.fromFlank |
  FACT.onFlank;

export function coverAgainst({ field, settings }: Content, unit: Unit, enemy: Unit): Cover {
  return coverOf(field, unit, enemy, inches(settings.wallReach));
}

function isByAnObjective({ objectives, settings }: Content, unit: Unit): boolean {
  const radius = inches(settings.objectiveRadius);
  return objectives.some((objective) => gapToPoint(unit, objective) <= radius);
}

const GROUND: Facts =
  FACT.inRough | FACT.inOpen | FACT.inCover | FACT.nearObjective | FACT.uphill | FACT.closeRange;

function groundFacts(content: Content, unit: Unit, enemy: Unit | null, wanted: Facts): Facts {
  const { field } = content;
  let facts = 0;
  if (wanted & (FACT.inRough | FACT.inOpen))
    facts |= standsOn(field, unit, 'rough') ? FACT.inRough : FACT.inOpen;
  if (wanted & FACT.inCover && coverAgainst(content, unit, enemy ?? unit) !== 'none') facts |= FACT.inCover;
  if (wanted & FACT.nearObjective && isByAnObjective(content, unit)) facts |= FACT.nearObjective;
  if (!enemy) return facts;
  if (wanted & FACT.uphill && standsOn(field, unit, 'high') && !standsOn(field, enemy, 'high'))
    facts |= FACT.uphill;
  if (wanted & FACT.closeRange && 2 * gap(unit, enemy) <= profileOf(content, unit).range)
    facts |= FACT.closeRange;
  return facts;
}

/** Adds what is true of a unit and its enemy to the facts of the moment. It measures only what the hand asks about. */
export function partyOf(
  content: Content,
  unit: Unit,
  hand: Hand,
  enemy: Unit | null = null,
  moment: Facts = 0,
): Party {
  if (hand.asksAbout === 0) return { unit, hand, facts: moment };
  let facts = moment | (unit.moved ? FACT.moved : FACT.notMoved);
  if (hand.asksAbout & GROUND) facts |= groundFacts(content, unit, enemy, hand.asksAbout);
  if (unit.counts[GREEN] === 0) facts |= FACT.worn;
  if (unit.guarded) facts |= FACT.guarded;
  if (enemy) {
    facts |= profileOf(content, enemy).mounted ? FACT.againstMounted : FACT.againstFoot;
    if (enemy.counts[GREEN] === 0) facts |= FACT.againstWorn;
  }
  return { unit, hand, facts };
}

import type { Chance } from '../../dice/chance.ts';
import type { Triple, AttackKind } from './pack/content.ts';
import { ALL_SEEN, bonusAt, useAbilities, type Party } from './hands.ts';
import { showCards } from './holdings.ts';
import type { Settings } from './settings/index.ts';
import type { Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';

/** What a unit rolls. */
export interface Strike {
  icons: Triple;
  /** Added to the number that each die needs. */
  shift: number;
  /** Hits added after the roll. */
  bonus: number;
}

/** A15: the face that a die of each colour needs. */
export function needsOf({ greenNeed, blueNeed, redNeed }: Settings, shift: number): Triple {
  return [greenNeed + shift, blueNeed + shift, redNeed + shift];
}

/** A15: a die for each icon, hitting by its colour. */
export function rollIcons(chance: Chance, settings: Settings, icons: Readonly<Triple>, shift = 0): number {
  const needs = needsOf(settings, shift);
  return chance.successes([
    { dice: icons[0], sides: 6, need: needs[0], colour: 'green' },
    { dice: icons[1], sides: 6, need: needs[1], colour: 'blue' },
    { dice: icons[2], sides: 6, need: needs[2], colour: 'red' },
  ]);
}

export const STRIKE_POINTS = {
  shoot: { dice: 'shootDice', need: 'shootNeed', hits: 'shootHits' },
  melee: { dice: 'meleeDice', need: 'meleeNeed', hits: 'meleeHits' },
} as const;

function outflanked({ facts }: Party, kind: AttackKind): boolean {
  return kind === 'melee' && (facts & FACT.fromFlank) !== 0;
}

/** A15, A20: a unit attacked in flank or rear needs more on each die. */
export function strikeOf(settings: Settings, party: Party, kind: AttackKind): Strike {
  const points = kind === 'shoot' ? STRIKE_POINTS.shoot : STRIKE_POINTS.melee;
  const icons = kind === 'shoot' ? party.hand.shoot : party.hand.melee;
  const penalty = outflanked(party, kind)
    ? Math.max(0, settings.flankPenalty + bonusAt(party, 'flankPenalty'))
    : 0;
  return {
    icons: [icons[0], Math.max(0, icons[1] + bonusAt(party, points.dice)), icons[2]],
    shift: penalty + bonusAt(party, points.need),
    bonus: bonusAt(party, points.hits) + (party.hand.commitment?.sure ?? 0),
  };
}

export function withBonus(hits: number, bonus: number): number {
  return Math.max(0, hits + bonus);
}

/** A6, A15: a unit shows its hand, or the cards that it uses (A27), and rolls. */
export function rollHits(umpire: Umpire, party: Party, kind: AttackKind): number {
  const { settings } = umpire.content;
  const { unit } = party;
  const sure = party.hand.commitment?.sure ?? 0;
  const shown = party.hand.commitment?.shown;
  if (shown) showCards(umpire, unit, shown);
  else unit.seen[0] = unit.seen[1] = ALL_SEEN;
  if (umpire.heard) {
    for (const point of Object.values(STRIKE_POINTS[kind])) useAbilities(umpire, party, point);
    if (outflanked(party, kind)) useAbilities(umpire, party, 'flankPenalty');
  }
  const { icons, shift, bonus } = strikeOf(settings, party, kind);
  const hits = withBonus(rollIcons(umpire.chance(unit.side, kind), settings, icons, shift), bonus);
  if (!umpire.heard) return hits;
  umpire.reveal({
    type: 'rolls',
    unit: unit.id,
    kind,
    cards: shown ?? umpire.state.hands[unit.slot]!,
    icons,
    shift,
    bonus: bonus - sure,
    hits,
    ...(sure > 0 && { sure }),
  });
  return hits;
}

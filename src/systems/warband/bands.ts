import type { BandEntry, FigureEntry, SpecialRule, WarbandPack } from './pack/schema.ts';
import type { Settings } from './settings/index.ts';

export const WORST_QUALITY = 6;

export function specialRulesOf(pack: WarbandPack, figure: FigureEntry): SpecialRule[] {
  return [...new Set(figure.rules)].map((id) => pack.abilities[id]!);
}

/** W1: (5 × Combat + the rules' costs) × (7 − Quality) / 2, rounded half up, and at least 1. */
export function costOf(pack: WarbandPack, settings: Settings, figure: FigureEntry): number {
  if (figure.cost !== undefined) return figure.cost;
  const rules = specialRulesOf(pack, figure).reduce((total, { cost }) => total + cost, 0);
  const worth = settings.combatCost * figure.combat + rules;
  return Math.max(1, Math.round((worth * (WORST_QUALITY + 1 - figure.quality)) / 2));
}

/** W1, W13. */
export function isPersonality(pack: WarbandPack, settings: Settings, figure: FigureEntry): boolean {
  return specialRulesOf(pack, figure).some(
    ({ personality, level }) => personality || level >= settings.personalityLevel,
  );
}

export interface Price {
  figures: number;
  /** The pool included. */
  cost: number;
  personalities: number;
}

export function priceOf(pack: WarbandPack, settings: Settings, band: BandEntry): Price {
  const price = { figures: 0, cost: band.pool, personalities: 0 };
  for (const { figure, count } of band.figures) {
    const entry = pack.figures[figure]!;
    const cost = count * costOf(pack, settings, entry);
    price.figures += count;
    price.cost += cost;
    if (isPersonality(pack, settings, entry)) price.personalities += cost;
  }
  return price;
}

/** W1: the points that personalities may take. */
export function personalityLimit(settings: Settings): number {
  return Math.floor(settings.bandPoints / settings.personalityShare);
}

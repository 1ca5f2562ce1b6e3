import type { Pack } from '../content/pack.ts';
import { USUAL_STOCK, type FittedFace } from '../contract/printing.ts';
import type { System } from '../contract/system.ts';
import type { Language, Text } from '../text/language.ts';
import { cardsOf, plainBack, versionStamp } from './card-list.ts';
import { proofed } from './legible.ts';

export interface LiveCard {
  front: FittedFace;
  back: FittedFace;
  /** Text that is too long, and characters that the printed font lacks. */
  warnings: Text[];
}

/** One entry of a pack's table as it would be printed, if it has a card. */
export function liveCard(
  system: System,
  pack: Pack,
  table: string,
  id: string,
  language: Language,
): LiveCard | undefined {
  if (!system.printing?.cards) return undefined;
  const card = cardsOf({ system, pack }, language).find((each) => each.table === table && each.id === id);
  const stock = { ...USUAL_STOCK, stamp: versionStamp(pack) };
  return card && proofed(card.front(stock), card.back?.(stock) ?? plainBack(system, stock, language));
}

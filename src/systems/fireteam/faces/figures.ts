import type { FantasyLook } from '../../../contract/look.ts';
import type { Outfit } from '../../../contract/outfit.ts';
import { carriedBy } from '../kinds.ts';
import type { FireteamPack, UnitEntry } from '../pack/schema.ts';

/** How the figure in one place of a unit is drawn: with its first weapon's gun, if that has one. */
export function figureOf(
  { weapons }: FireteamPack,
  entry: UnitEntry,
  place: number,
): { single: FantasyLook; outfit: Outfit } {
  const { look, leaderHead = look.head, model } = entry;
  const gun = weapons[carriedBy(entry, place)[0] ?? '']?.gun;
  const officer = place === 0 && (entry.figures > 1 || entry.leaderHead !== undefined);
  return { single: place === 0 ? { ...look, head: leaderHead } : look, outfit: { model, gun, officer } };
}

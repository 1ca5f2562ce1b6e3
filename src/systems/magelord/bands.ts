import { settingsIn } from '../../content/settings.ts';
import { sum } from '../../dice/chance.ts';
import type { Army, FactionEntry, MagelordPack, MagelordScenario, Posting, Rank } from './pack/schema.ts';
import { settings, type Settings } from './settings/index.ts';

export function settingsOf(pack: MagelordPack, scenario?: MagelordScenario): Settings {
  return settingsIn(settings, pack, scenario);
}

export function usualBand({ band }: FactionEntry): Posting[] {
  return band.flatMap(({ figure, count }) => Array.from({ length: count }, () => ({ figure })));
}

export function bandOf(pack: MagelordPack, army: Army): Posting[] {
  return army.band ?? usualBand(pack.factions[army.faction]!);
}

export function costOf(pack: MagelordPack, band: readonly Posting[]): number {
  return sum(band.map(({ figure }) => pack.figures[figure]!.cost));
}

export function countOf(pack: MagelordPack, band: readonly Posting[], rank: Rank): number {
  return band.filter(({ figure }) => pack.figures[figure]!.rank === rank).length;
}

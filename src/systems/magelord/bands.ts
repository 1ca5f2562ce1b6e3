import { settingsIn } from '../../content/settings.ts';
import { outlineOf, pointOf } from '../../content/table.ts';
import { sum } from '../../dice/chance.ts';
import type { Body } from '../../field/body.ts';
import { formUp } from '../../field/form-up.ts';
import { INCH, inches } from '../../field/length.ts';
import type { Field } from '../../field/terrain.ts';
import type { Army, FactionEntry, MagelordPack, MagelordScenario, Posting, Rank } from './pack/schema.ts';
import { settings, type Settings } from './settings/index.ts';

const SPACING = inches(0.75);
const ELBOW_ROOM = inches(0.75);

/** A figure as it stands at the start. */
export interface Recruit {
  figure: string;
  /** Among those of its profile in its band, from 1. */
  number: number;
  /** `null` if the zone has no room for it, which `check` refuses. */
  body: Body | null;
}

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

/** The band in its zone, with the mage behind the rest. */
export function musterOf(pack: MagelordPack, field: Field, army: Army): Recruit[] {
  const band = bandOf(pack, army);
  const zone = outlineOf(army.zone, INCH);
  // Those with a place of their own take it first, so that the others form up round them.
  const order = band.toSorted((a, b) => Number(!a.at) - Number(!b.at));
  const bodies = formUp(
    { field, zone, facing: army.facing, spacing: SPACING, elbowRoom: ELBOW_ROOM },
    order.map(({ figure, at }) => ({
      width: inches(pack.figures[figure]!.base),
      at: at && pointOf(at, INCH),
      rear: pack.figures[figure]!.rank === 'mage',
    })),
  );
  return band.map((posting, index) => ({
    figure: posting.figure,
    number: band.slice(0, index + 1).filter(({ figure }) => figure === posting.figure).length,
    body: bodies[order.indexOf(posting)]!,
  }));
}

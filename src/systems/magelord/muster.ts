import { outlineOf, pointOf } from '../../content/table.ts';
import type { Body } from '../../field/body.ts';
import { formUp } from '../../field/form-up.ts';
import { INCH, inches } from '../../field/length.ts';
import type { Field } from '../../field/terrain.ts';
import { bandOf } from './bands.ts';
import type { Army, MagelordPack } from './pack/schema.ts';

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

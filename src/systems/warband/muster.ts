import { pointOf } from '../../content/table.ts';
import type { Body } from '../../field/body.ts';
import { formUp } from '../../field/form-up.ts';
import { CENTIMETRE, type Length } from '../../field/length.ts';
import { whole } from '../../field/point.ts';
import type { Polygon } from '../../field/polygon.ts';
import type { Field } from '../../field/terrain.ts';
import type { Army, BandMember, WarbandPack } from './pack/schema.ts';

export interface Recruit extends Omit<BandMember, 'count'> {
  /** Among those of its profile in its band, from 1. */
  number: number;
  /** `null` if the zone has no room for it, which `check` refuses. */
  body: Body | null;
}

/** A band as it stands at the start. */
export interface Muster {
  zone: Polygon;
  recruits: readonly Recruit[];
}

const SPACING: Length = 2 * CENTIMETRE;
const ELBOW_ROOM: Length = CENTIMETRE;

export function musterOf(pack: WarbandPack, field: Field, army: Army): Muster {
  const zone = army.zone.map((spot) => pointOf(spot, CENTIMETRE));
  const members = pack.bands[army.band]!.figures.flatMap(({ count, ...member }) =>
    Array.from({ length: count }, () => member),
  );
  const bodies = formUp(
    { field, zone, facing: army.facing, spacing: SPACING, elbowRoom: ELBOW_ROOM },
    members.map(({ figure }, index) => ({
      width: whole(pack.figures[figure]!.base * CENTIMETRE),
      at: army.at[index] && pointOf(army.at[index], CENTIMETRE),
    })),
  );
  const recruits = members.map((member, index) => ({
    ...member,
    number: members.slice(0, index + 1).filter(({ figure }) => figure === member.figure).length,
    body: bodies[index]!,
  }));
  return { zone, recruits };
}

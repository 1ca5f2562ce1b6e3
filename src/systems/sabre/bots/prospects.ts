import { turnBetween } from '../../../field/angle.ts';
import { bodyAt, gap } from '../../../field/body.ts';
import type { Face } from '../../../field/contact.ts';
import type { Length } from '../../../field/length.ts';
import { bearing, distance } from '../../../field/point.ts';
import { sightBlocker } from '../../../field/terrain.ts';
import { wheelCost } from '../../../field/wheel.ts';
import { faceFrom, isBehindObstacle, isOpenGround } from '../approach.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { firstMet } from '../ground.ts';
import type { Board, Unit } from '../state.ts';
import { paceOf } from '../troops.ts';
import { closeVolleyWorth, meleeWorth } from './worth.ts';

/** A charge that needs its second move is shot at, dodged or blocked often enough to be worth only this share. */
export const SECOND_MOVE = { horse: 0.65, foot: 0.85 };

/** How a charge would arrive. */
export interface Onset {
  face: Face;
  /** It has come far enough in the open for impetus. */
  galloping: boolean;
  hindered: boolean;
  /** The target rides to meet it, and if `headlong`, far enough for impetus of its own. */
  met: boolean;
  headlong: boolean;
  /** The target has a melee on its hands already. */
  busy: boolean;
}

/** What any charge gains beside its wounds: it pins its target, stops its fire and takes ground. */
const DASH = 5;
/** A charge without impetus is marked down by so many times what impetus would have added. */
const THRIFT = 1;
/** What a gallop at foot gains by being taken at once. */
const SEIZE = 8;
const FAR: Length = 100_000;
const GALLOP = { run: FAR, clear: true };
const TROT = { run: 0, clear: true };

/** What charges are worth on one board. It is made for one decision, and remembers what it works out. */
export class Prospects {
  readonly content: Content;
  private readonly known = new Map<number, number>();

  constructor(content: Content) {
    this.content = content;
  }

  /** To the charger, with the shots on the way in. */
  worth(unit: Unit, target: Unit, { face, galloping, hindered, met, headlong, busy }: Onset): number {
    const side = face === 'front' ? 0 : face === 'rear' ? 1 : 2;
    const key =
      ((unit.slot * 64 + target.slot) * 4 + side) * 32 +
      +galloping +
      2 * +hindered +
      4 * +met +
      8 * +headlong +
      16 * +busy;
    let worth = this.known.get(key);
    if (worth !== undefined) return worth;
    const { content } = this;
    const [ours, theirs] = [content.kinds[unit.slot]!, content.kinds[target.slot]!];
    worth =
      DASH +
      meleeWorth(
        content,
        { unit, face: 'front', charge: galloping ? GALLOP : TROT, hindered },
        { unit: target, face, charge: met ? (headlong ? GALLOP : TROT) : null, hindered: false },
        busy,
      );
    if (ours.weapon?.onTheCharge) worth += closeVolleyWorth(content, unit, target);
    const shoots = met
      ? theirs.weapon?.onTheCharge
      : !theirs.horse && face === 'front' && target.nerve === 'steady';
    if (shoots && !busy) worth -= closeVolleyWorth(content, target, unit);
    this.known.set(key, worth);
    return worth;
  }

  /** How a charge over so much ground would arrive, if the target stands or if it counter-charges. */
  onset(unit: Unit, target: Unit, run: Length, counters: boolean, busy = false): Onset {
    const { content } = this;
    const face = faceFrom(unit, target);
    const met = counters && face === 'front' && !busy;
    const hindered = isBehindObstacle(content, unit, target);
    const far = (met ? run / 2 : run) >= centimetres(content.settings.impetusRun) && !hindered;
    const galloping =
      far && content.kinds[unit.slot]!.entry.impetus > 0 ? isOpenGround(content, unit, target) : far;
    return { face, galloping, hindered, met, headlong: met && galloping, busy };
  }

  /** What a charge is worth to horse that could choose its moment: less the impetus that it would throw away. */
  timed(unit: Unit, target: Unit, onset: Onset, thrift: number): number {
    const { content } = this;
    const worth = this.worth(unit, target, onset);
    if (thrift === 0 || !canGallop(content, unit)) return worth;
    // Foot shoots at horse that dallies, so a gallop at it is seized, and never waited for.
    if (!content.kinds[target.slot]!.horse) return onset.galloping ? worth + SEIZE : worth;
    if (onset.galloping || worth <= 0 || !isOpenGround(content, unit, target)) return worth;
    return worth - thrift * (this.worth(unit, target, { ...onset, galloping: true }) - worth);
  }

  /** What a charge from here is worth, by distance and facing alone; nothing if it is out of reach. */
  guess(unit: Unit, target: Unit, counters: boolean, run = gap(unit, target), thrift = 0): number {
    const { content } = this;
    const pace = paceOf(content, unit);
    if (run > 2 * pace) return 0;
    const turn = unit.formation === 'open' ? 0 : turnBetween(unit.facing, bearing(unit, target));
    const way = run + wheelCost(unit.width, turn) / 2;
    if (
      Math.abs(turn) > content.settings.chargeArc ||
      way > 2 * pace ||
      sightBlocker(content.field, unit, target)
    )
      return 0;
    // B8: the ground that a wheel covers is no part of the run.
    const onset = this.onset(unit, target, run - (way - run), counters);
    const sure = way <= pace ? 1 : SECOND_MOVE[content.kinds[target.slot]!.horse ? 'horse' : 'foot'];
    return sure * this.timed(unit, target, onset, thrift);
  }
}

/** B8: whether a unit has impetus to gain, as it is formed. */
function canGallop({ kinds, settings }: Content, unit: Unit): boolean {
  const { horse, entry } = kinds[unit.slot]!;
  return horse && entry.impetus > 0 && (unit.formation === 'close' || settings.openImpetus);
}

/** Impetus is worth waiting for while there is another turn to use it in. */
export function thriftOf({ settings }: Content, { turn }: Board): number {
  return turn < settings.turns ? THRIFT : 0;
}

/** Whether no other unit lies across the straight way to a target. */
export function hasClearRun(content: Content, board: Board, unit: Unit, target: Unit): boolean {
  const heading = bearing(unit, target);
  return (
    firstMet(content, board, unit, bodyAt(unit, unit, heading), heading, distance(unit, target)).met ===
    target
  );
}

/** Whether horse can be expected to ride at a charge, given a turn to be told to. */
export function isFiery({ kinds, settings }: Content, unit: Unit): boolean {
  const { horse, entry } = kinds[unit.slot]!;
  return settings.counterCharges && horse && entry.melee > 1 && unit.nerve === 'steady';
}

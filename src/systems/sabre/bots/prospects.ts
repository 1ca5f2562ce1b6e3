import { Memo } from '../../../bots/memo.ts';
import { perContent } from '../../../bots/tables.ts';
import { turnBetween } from '../../../field/angle.ts';
import { bodyAt } from '../../../field/body.ts';
import type { Face } from '../../../field/contact.ts';
import type { Length } from '../../../field/length.ts';
import { bearing, distance } from '../../../field/point.ts';
import { sightBlocker } from '../../../field/terrain.ts';
import { wheelCost } from '../../../field/wheel.ts';
import { faceFrom, isBehindObstacle, isOpenGround } from '../approach.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { firstMet } from '../ground.ts';
import type { Board, Unit } from '../state.ts';
import { factsOf, paceOf } from '../troops.ts';
import { TEMPER } from './temper.ts';
import { closeVolleyWorth, meleeWorth } from './worth.ts';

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

const FAR: Length = 100_000;
const GALLOP = { run: FAR, clear: true };
const TROT = { run: 0, clear: true };

const NERVES = { steady: 0, disordered: 1, fleeing: 2 };
const FACES = { front: 0, rear: 1, left: 2, right: 2 };
/** More than any count of bases or wounds, and than any set of facts. */
const FIELD = 1024;
const MEMO_BITS = 13;

/** All that a unit brings to a melee but its facts, as one number. */
function conditionOf({ slot, bases, wounds, pending, nerve, formation }: Unit): number {
  const strength = (slot * FIELD + bases) * FIELD + wounds + pending;
  return strength * 6 + NERVES[nerve] * 2 + Number(formation === 'open');
}

/** What charges are worth. It remembers what it works out. */
export class Prospects {
  readonly content: Content;
  private readonly known = new Memo(MEMO_BITS);

  constructor(content: Content) {
    this.content = content;
  }

  /** To the charger, with the shots on the way in. */
  worth(unit: Unit, target: Unit, onset: Onset): number {
    const { content, known } = this;
    const { face, galloping, hindered, met, headlong, busy } = onset;
    const manner = FACES[face] * 32 + +galloping + 2 * +hindered + 4 * +met + 8 * +headlong + 16 * +busy;
    const circumstances = (factsOf(content, unit) * FIELD + factsOf(content, target)) * FIELD + manner;
    const ours = conditionOf(unit);
    const theirs = conditionOf(target);
    const worth = known.get(ours, theirs, circumstances);
    return (
      TEMPER.dash +
      (Number.isNaN(worth) ? known.set(ours, theirs, circumstances, this.reckon(unit, target, onset)) : worth)
    );
  }

  private reckon(
    unit: Unit,
    target: Unit,
    { face, galloping, hindered, met, headlong, busy }: Onset,
  ): number {
    const { content } = this;
    const [ours, theirs] = [content.kinds[unit.slot]!, content.kinds[target.slot]!];
    let worth = meleeWorth(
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
    if (thrift === 0 || !canGallop(content, unit) || target.nerve === 'fleeing') return worth;
    if (onset.galloping) return worth + TEMPER.seize;
    // A melee that is under way will not wait, and no run-up helps across rough ground or against a counter-charge.
    if (worth <= 0 || onset.busy || onset.met || !isOpenGround(content, unit, target)) return worth;
    return worth - thrift * (this.worth(unit, target, { ...onset, galloping: true }) - worth);
  }

  /**
   * What a charge from here is worth, by distance and facing alone; nothing if it is out of reach. One that needs its
   * second move counts for the share `distant`.
   */
  guess(unit: Unit, target: Unit, counters: boolean, run: Length, distant: number, thrift = 0): number {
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
    return (way <= pace ? 1 : distant) * this.timed(unit, target, onset, thrift);
  }
}

export const prospectsOf = perContent((content: Content) => new Prospects(content));

/** Whether a unit's order, for all that the enemy knows, lets it move out of a charge's way. */
export function maySlipAway({ order, nerve }: Unit): boolean {
  return order === 'move' || order === 'faceDown' || nerve === 'fleeing';
}

/** B7: how often a charge of two moves strikes a target that has its own move in between. */
export function catchingChance({ kinds }: Content, target: Unit): number {
  if (!kinds[target.slot]!.horse || !maySlipAway(target)) return TEMPER.catchesFoot;
  return target.formation === 'open' || target.nerve === 'fleeing' ? TEMPER.catchesOpen : TEMPER.catchesClose;
}

/** B4: whether a unit can be expected to counter-charge this turn, once its side has given its orders. */
export function isPoised(content: Content, unit: Unit): boolean {
  return unit.order === 'charge' || (unit.order === 'faceDown' && isFiery(content, unit));
}

/** B8: whether a unit has impetus to gain, as it is formed. */
export function canGallop({ kinds, settings }: Content, unit: Unit): boolean {
  const { horse, entry } = kinds[unit.slot]!;
  return horse && entry.impetus > 0 && (unit.formation === 'close' || settings.openImpetus);
}

/** Impetus is worth waiting for while there is another turn to use it in. */
export function thriftOf({ settings }: Content, { turn }: Board): number {
  return turn < settings.turns ? TEMPER.thrift : 0;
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

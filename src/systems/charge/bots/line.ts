import { bestFew } from '../../../bots/best.ts';
import { turnBetween, wheeled, type Degrees } from '../../../field/angle.ts';
import { aheadOf, offsetFrom, rightOf } from '../../../field/body.ts';
import type { Length } from '../../../field/length.ts';
import { centreOf } from '../../../field/path.ts';
import { bearing, distance, type Pose } from '../../../field/point.ts';
import { STEP } from '../formations.ts';
import { movedTo, standingRefusal } from '../movement.ts';
import type { Content } from '../pack/content.ts';
import type { Unit } from '../state.ts';
import { reachOf, sameDivision } from '../troops.ts';
import type { Survey } from './survey.ts';

/** Between neighbours in a line, which still touch (C7). */
const INTERVAL: Length = STEP / 2;
/** Fronts that are this near are level. */
const LEVEL: Length = 1.5 * STEP;
/** A line keeps its facing until it is this far off its aim, and then wheels by no more than twice that. */
const NEAR_ENOUGH: Degrees = 14;
const AIMS_AT = 3;

/** Whether another is of the same division. Skirmishers keep their own company. */
export function isMate(content: Content, unit: Unit, other: Unit): boolean {
  return (
    other.slot !== unit.slot &&
    sameDivision(content, unit, other) &&
    (other.formation === 'dispersed') === (unit.formation === 'dispersed')
  );
}

export function matesOf({ content, board }: Survey, unit: Unit): Unit[] {
  return board.units.filter((other) => isMate(content, unit, other));
}

/** How far one unit's front is ahead of another's. */
export function leadOver(unit: Unit, other: Unit): Length {
  return (unit.depth - other.depth) / 2 - aheadOf(unit, other);
}

/** One unit's place in its division's line of battle. */
export class Line {
  private readonly survey: Survey;
  private readonly unit: Unit;
  private readonly mates: Unit[];
  /** From the middle of the division to the enemies nearest to it. */
  private readonly aim: Degrees;

  constructor(survey: Survey, unit: Unit) {
    this.survey = survey;
    this.unit = unit;
    this.mates = matesOf(survey, unit);
    const centre = centreOf([unit, ...this.mates]);
    const near = bestFew(survey.enemies, AIMS_AT, (enemy) => -distance(centre, enemy));
    this.aim = bearing(centre, centreOf(near));
  }

  /** The way that it goes if it leads. */
  heading(): Degrees {
    const { facing } = this.unit;
    return Math.abs(turnBetween(facing, this.aim)) <= NEAR_ENOUGH
      ? facing
      : wheeled(facing, this.aim, 2 * NEAR_ENOUGH);
  }

  /** One move of the slowest, so that all can keep up. */
  pace(): Length {
    const { content } = this.survey;
    return Math.min(...[this.unit, ...this.mates].map((unit) => reachOf(content, unit)));
  }

  /** The free place that is nearest to it in the rank of the foremost, if any is ahead of it. */
  station(): Pose | undefined {
    const { content, board } = this.survey;
    const { unit } = this;
    const guide = this.guide();
    if (!guide) return undefined;
    const file = unit.width + INTERVAL;
    const own = rightOf(guide, unit) / file;
    const files = this.mates.flatMap((_, index) => [index + 1, -index - 1]);
    for (const place of bestFew(files, 3, (one) => -Math.abs(one - own))) {
      const { x, y } = offsetFrom(guide, place * file, (guide.depth - unit.depth) / 2);
      const pose = { x, y, facing: guide.facing };
      if (!standingRefusal(content, board.units, movedTo(unit, pose))) return pose;
    }
    return undefined;
  }

  private guide(): Unit | undefined {
    let guide: Unit | undefined;
    let most = LEVEL;
    for (const mate of this.mates) {
      const lead = leadOver(mate, this.unit);
      if (lead <= most || Math.abs(turnBetween(mate.facing, this.aim)) > 4 * NEAR_ENOUGH) continue;
      guide = mate;
      most = lead;
    }
    return guide;
  }
}

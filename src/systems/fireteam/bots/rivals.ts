import { bodyAt } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { centreOf } from '../../../field/path.ts';
import { distance, type Point } from '../../../field/point.ts';
import type { Cover } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';
import { opponentOf } from '../contact.ts';
import { coverFrom, sees } from '../sight.ts';
import { headOf, kitOf, type Board, type Unit } from '../state.ts';
import { punchOf } from './worth.ts';

/** Of the figures that charge, about so many find room to fight. */
const IN_CONTACT = 4;
/** The chance that an enemy who cannot see a place will find somewhere to see it from. */
const FLANKED = 0.35;

/** How far its troopers shoot, or its power if it is alone. */
export function rangeOf(content: Content, { figures }: Unit): Length {
  const { range, power } = kitOf(content, figures[figures.length - 1]!);
  return Math.max(range, power?.effect === 'bolt' ? power.range : 0);
}

/** How far a fresh unit goes and still shoots, or with `charging`, fights. */
export function paceOf({ settings, kinds }: Content, { slot }: Unit, charging: boolean): Length {
  const { move, movementPoints, actionPoints } = kinds[slot]!;
  if (settings.edition === 3)
    return (movementPoints + (charging ? actionPoints - 1 : 0)) * settings.pointLength * INCH;
  return move + (charging && move > 0 ? settings.runBonus * INCH : 0);
}

type Blows = Record<Cover | 'melee', number | undefined>;

/** One enemy unit, as one of ours sees it. What each can do to the other is worked out when first wanted. */
export class Rival {
  readonly enemy: Unit;
  readonly centre: Point;
  /** It is in melee, and so can neither shoot, move nor be shot at. */
  readonly engaged: boolean;
  readonly range: Length;
  /** Further apart than this, neither unit can do anything to the other in its next activation. */
  readonly horizon: Length;
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;
  private readonly ours: Blows = { none: undefined, light: undefined, heavy: undefined, melee: undefined };
  private readonly theirs: Blows = { none: undefined, light: undefined, heavy: undefined, melee: undefined };

  constructor(content: Content, board: Board, unit: Unit, enemy: Unit) {
    this.content = content;
    this.board = board;
    this.unit = unit;
    this.enemy = enemy;
    this.centre = centreOf(enemy.figures);
    this.range = rangeOf(content, enemy);
    this.horizon = Math.max(
      paceOf(content, enemy, true) + 2 * INCH,
      Math.max(this.range, rangeOf(content, unit)) + paceOf(content, enemy, false),
    );
    this.engaged = opponentOf(content, board, enemy.figures[enemy.figures.length - 1]!) !== undefined;
  }

  /** Roughly from base to base, for a unit centred on a point. */
  gapFrom(at: Point): Length {
    return distance(at, this.centre) - (headOf(this.unit).width + headOf(this.enemy).width) / 2;
  }

  sees(at: Point): boolean {
    return sees(this.content, this.board, at, this.centre);
  }

  /** What our attack is worth. */
  punch(cover: Cover | 'melee'): number {
    return (this.ours[cover] ??= this.blow(this.unit, this.enemy, cover));
  }

  /** What its attack costs us. */
  sting(cover: Cover | 'melee'): number {
    return (this.theirs[cover] ??= this.blow(this.enemy, this.unit, cover));
  }

  shotFrom(at: Point): number {
    return this.punch(coverFrom(this.content, bodyAt(headOf(this.enemy), this.centre, 0), at));
  }

  shotAt(at: Point): number {
    return this.sting(coverFrom(this.content, bodyAt(headOf(this.unit), at, 0), this.centre));
  }

  /** What its next activation could cost us at a place. */
  threatAt(at: Point, gap: Length, seen: boolean): number {
    const { content, enemy, range } = this;
    if (this.engaged) return 0;
    const charge = gap <= paceOf(content, enemy, true) + 2 * INCH ? this.sting('melee') : 0;
    if (range === 0 || gap > range + paceOf(content, enemy, false)) return charge;
    const shots = content.settings.edition === 3 ? 1.6 : 1;
    return Math.max(charge, shots * this.shotAt(at) * (seen ? 1 : FLANKED));
  }

  private blow(unit: Unit, target: Unit, cover: Cover | 'melee'): number {
    const { content } = this;
    if (cover === 'melee') return punchOf(content, unit, target, 'fight', 'none', IN_CONTACT);
    const bolt =
      kitOf(content, headOf(unit)).power?.effect === 'bolt'
        ? punchOf(content, unit, target, 'cast', cover)
        : 0;
    return punchOf(content, unit, target, 'shoot', cover) + bolt;
  }
}

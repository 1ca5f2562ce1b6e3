import type { Length } from '../../../field/length.ts';
import type { AttackKind } from '../pack/content.ts';
import type { Unit } from '../state.ts';
import { contactDistance } from './contact.ts';
import { estimate, FROM_BEHIND, FRONTAL } from './estimate.ts';
import type { Force } from './force.ts';
import type { Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

const UNKNOWN = -0.5;

/** What one enemy could do to the active unit, worked out only when some place makes it matter. */
export class Opposition {
  readonly enemy: Force;
  readonly x: Length;
  readonly y: Length;
  readonly contact: Length;
  /** How far from contact the enemy can strike. */
  readonly reach: Length;
  readonly fear: number;
  private readonly survey: Survey;
  private readonly own: Force;
  private frontal = UNKNOWN;
  private flanking = UNKNOWN;
  private shot = UNKNOWN;

  constructor(survey: Survey, own: Force, enemy: Unit) {
    this.survey = survey;
    this.own = own;
    this.enemy = survey.sketch(enemy);
    this.x = enemy.x;
    this.y = enemy.y;
    this.contact = contactDistance(own.unit, enemy);
    this.reach = this.enemy.rating.march + this.enemy.rating.range;
    const later = survey.view.board.turn < survey.content.settings.turns ? TACTICS.fearDone : 0;
    this.fear = enemy.status === 'ready' ? TACTICS.fearReady : later;
  }

  /** How much there is to fear from the enemy's best attack, in a place that is within its reach. */
  threat(charged: boolean, outflanked: boolean): number {
    if (!charged) return this.shot === UNKNOWN ? this.weighShot() : this.shot;
    if (outflanked)
      return this.flanking === UNKNOWN ? (this.flanking = this.weighCharge(FROM_BEHIND)) : this.flanking;
    return this.frontal === UNKNOWN ? (this.frontal = this.weighCharge(FRONTAL)) : this.frontal;
  }

  private weighShot(): number {
    return (this.shot = this.enemy.rating.range > 0 ? this.gain('shoot', FRONTAL) : 0);
  }

  private weighCharge(how: number): number {
    return Math.max(this.threat(false, false), this.gain('melee', how));
  }

  private gain(kind: AttackKind, how: number): number {
    return this.fear * Math.max(0, estimate(this.survey, kind, this.enemy, this.own, how));
  }
}

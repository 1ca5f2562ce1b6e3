import { best } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import type { Body } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { distance, type Pose } from '../../../field/point.ts';
import { gapUpTo } from '../../../field/range.ts';
import { mayDefend } from '../assault.ts';
import type { Content } from '../pack/content.ts';
import { contactBar, endOf, hasSeatsFor, orderBar } from '../legality.ts';
import { paceOf } from '../movement.ts';
import { chanceToOverrun, meanAmount, obedience } from '../odds.ts';
import { routeToContact } from '../routes.ts';
import { shotOf, type Shot } from '../shots.ts';
import { coverFrom, sees } from '../sight.ts';
import { supposed, type Board, type Unit } from '../state.ts';
import type { Order } from '../terms.ts';
import { isAt, takesGround } from '../victory.ts';
import { goalOf, pullOf, turnsLeft, type Goal } from './goals.ts';
import { placesAround, placesFor } from './places.ts';
import type { Temper } from './temper.ts';
import { harmOf, killsOf, pinWorth, worthOf } from './worth.ts';

export interface Choice extends Candidate {
  answer: MoveAnswer;
}

/** What a place offers. */
interface Outlook {
  target: Unit | null;
  /** Done to that target. */
  harm: number;
  /** Expected from the enemy's next shots. */
  danger: number;
  worst: Unit | undefined;
}

/** Further from its goal than this, a unit would rather ride. */
const LONG_WALK = 22 * INCH;
/** The share of their own goal that riding toward it is worth to passengers. */
const RIDING = 1.2;

/** Every order that the captain thinks of for one unit, with its score. */
export class Appraisal {
  readonly choices: Choice[] = [];
  private readonly content: Content;
  private readonly board: Board;
  private readonly temper: Temper;
  private readonly unit: Unit;
  private readonly enemies: Unit[];
  private readonly goal: Goal;
  private readonly obeys: number;
  /** Whether there will be another turn to shoot or be shot at in. */
  private readonly future: number;
  /** The score of staying where it is. */
  private readonly staying: number;

  constructor(content: Content, board: Board, unit: Unit, temper: Temper) {
    this.temper = temper;
    this.content = content;
    this.board = board;
    this.obeys = obedience(content, board, unit);
    // It is scored as it will be once it has obeyed.
    this.unit = unit.pins > 0 ? supposed(unit, unit.pins - 1, unit.order) : unit;
    this.enemies = board.units.filter((other) => other.seat !== unit.seat && other.aboard === null);
    this.goal = goalOf(content, board, unit, temper);
    this.future = Math.min(1, turnsLeft(content, board));
    const aboard = unit.aboard !== null;
    const here = aboard ? { target: null, harm: 0, danger: 0, worst: undefined } : this.outlook(unit, 'fire');
    this.staying = aboard
      ? this.riding()
      : pullOf(this.goal, unit) + this.temper.nextTurn * this.future * here.harm - here.danger;
    this.standStill(unit, here);
    const threat = this.threatTo(here);
    const places = placesFor(content, board, unit, this.goal, threat, here.danger > here.harm);
    for (const { pace, legs } of places) this.moveTo(pace, legs, 0);
    if (temper.doubt < Infinity)
      for (const { pace, legs } of placesAround(content, board, unit, threat))
        this.moveTo(pace, legs, temper.doubt);
    if (!content.kinds[unit.slot]!.vehicle) this.closeIn(unit);
  }

  favourite(): MoveAnswer {
    return best(this.choices, ({ score }) => score)!.answer;
  }

  private add(action: Order, score: number, legs: Pose[] = [], target: Unit | null = null): void {
    // A pinned unit that obeys sheds a pin, and one that does not stays put.
    const gain =
      action === 'down'
        ? score
        : this.obeys * score +
          (this.obeys < 1 ? this.obeys * this.future * pinWorth(this.content, this.unit) : 0);
    this.choices.push({ answer: { legs, action, target: target?.id ?? null }, score: gain });
  }

  private outlook(from: Body, manner: 'fire' | 'advance' | null): Outlook {
    const { content, board, unit } = this;
    const { range: reach, arms } = content.kinds[unit.slot]!;
    const lobs =
      manner === 'fire' && arms[unit.men]!.some(({ fire }) => fire === 'indirect' || fire === 'either');
    const outlook: Outlook = { target: null, harm: 0, danger: 0, worst: undefined };
    let worst = 0;
    for (const enemy of this.enemies) {
      const theirs = content.kinds[enemy.slot]!.range;
      const range = Math.max(0, gapUpTo(from, enemy, Math.max(reach, theirs)));
      if (range === Infinity) continue;
      const seen = sees(content, from, enemy);
      if (!seen && !lobs) continue;
      if (range <= reach) {
        const shot: Shot = {
          shooter: unit,
          from,
          target: enemy,
          at: enemy,
          manner: manner ?? 'fire',
          range,
          seen,
          cover: seen ? coverFrom(content, enemy, from) : 'none',
        };
        const harm = this.pressed(harmOf(content, board, shot, this.temper.pin), enemy);
        if (harm > outlook.harm) [outlook.target, outlook.harm] = [enemy, harm];
      }
      if (!seen || range > theirs) continue;
      const back: Shot = {
        shooter: enemy,
        from: enemy,
        target: unit,
        at: from,
        manner: 'fire',
        range,
        seen,
        cover: coverFrom(content, from, enemy),
      };
      const harm =
        harmOf(content, board, back, this.temper.pin) *
        (enemy.order === 'ambush' && from !== unit
          ? 2
          : enemy.order === null
            ? 1
            : this.temper.laterFire * this.future);
      outlook.danger += this.temper.otherFire * harm;
      if (harm > worst) [outlook.worst, worst] = [enemy, harm];
    }
    outlook.danger += (this.temper.worstFire - this.temper.otherFire) * worst;
    return outlook;
  }

  private pressed(harm: number, enemy: Unit): number {
    const { content, temper, board } = this;
    if (temper.dislodging === 0) return harm;
    const holds =
      turnsLeft(content, board) < 2 &&
      takesGround(content, enemy) &&
      content.objectives.some((objective) => isAt(content, enemy, objective));
    return holds ? harm * (1 + temper.dislodging) : harm;
  }

  /** The enemy to keep one's front to. */
  private threatTo({ worst, target }: Outlook): Unit | undefined {
    return this.content.kinds[this.unit.slot]!.entry.turretless
      ? (target ?? worst ?? this.enemies[0])
      : (worst ?? target ?? undefined);
  }

  /** Passengers stay aboard while the transport can still take them a good way. */
  private riding(): number {
    const { board, unit, goal } = this;
    const transport = board.units.find(({ id }) => id === unit.aboard)!;
    const far = distance(unit, goal.at) - goal.radius > paceOf(this.content, unit, 'run');
    return far && !transport.immobilised && transport.pins < 2 && board.turn <= 2
      ? RIDING * goal.prize
      : -goal.prize;
  }

  private standStill(unit: Unit, here: Outlook): void {
    const { content, future } = this;
    this.add('down', content.kinds[unit.slot]!.vehicle ? 0 : this.temper.ducking * here.danger);
    if (here.target) this.add('fire', here.harm, [], here.target);
    if (unit.pins > 1)
      this.add(
        'rally',
        future *
          Math.min(unit.pins - 1, meanAmount(content.settings.rallyPins)) *
          pinWorth(content, unit) *
          (1 + unit.pins / 2),
      );
    if (!orderBar(content, unit, 'ambush')) this.add('ambush', this.ambushWorth());
  }

  /** A share of the best shot at an enemy that has yet to move, were it caught in the open an Advance nearer. */
  private ambushWorth(): number {
    const { content, board, unit } = this;
    let most = 0;
    for (const enemy of this.enemies) {
      const { entry, vehicle, advance } = content.kinds[enemy.slot]!;
      if (enemy.order !== null || enemy.immobilised || (entry.model && !vehicle)) continue;
      const range = Math.max(INCH, distance(unit, enemy) - unit.width - advance);
      if (range > content.kinds[unit.slot]!.range) continue;
      const shot: Shot = {
        shooter: unit,
        from: unit,
        target: enemy,
        at: enemy,
        manner: 'ambush',
        range,
        seen: true,
        cover: 'none',
      };
      most = Math.max(most, harmOf(content, board, shot));
    }
    return this.temper.ambush * most;
  }

  private moveTo(pace: 'advance' | 'run', legs: Pose[], doubt: number): void {
    const end = endOf(this.unit, { legs });
    const { entry, vehicle } = this.content.kinds[this.unit.slot]!;
    const shoots = pace === 'advance' && (vehicle || !entry.model);
    const { target, harm, danger } = this.outlook(end, shoots ? 'advance' : null);
    const score =
      pullOf(this.goal, end) + (Number(shoots) + this.temper.nextTurn * this.future) * harm - danger;
    this.add(pace, score - this.staying - doubt, legs, shoots ? target : null);
  }

  /** Assaults, and a seat in a transport. */
  private closeIn(unit: Unit): void {
    const { content, board, goal } = this;
    const reach = paceOf(content, unit, 'run');
    const weary =
      unit.aboard === null &&
      board.turn <= 2 &&
      distance(unit, goal.at) > LONG_WALK &&
      ['squad', 'gun'].includes(content.kinds[unit.slot]!.entry.role);
    for (const other of board.units) {
      if (other === unit || other.aboard !== null || distance(unit, other) > reach + unit.depth + other.depth)
        continue;
      const friend = other.seat === unit.seat;
      if (friend && !(weary && other.order === null && hasSeatsFor(content, board, other, unit))) continue;
      if (contactBar(content, board, unit, other)) continue;
      const worth = friend ? goal.prize / 2 : this.assaultWorth(unit, other);
      const legs = worth > 0 && routeToContact(content, board, unit, other);
      if (legs) this.add('run', worth, legs, other);
    }
  }

  /** A defender that has yet to act will fire first, so it is better pinned before it is assaulted. */
  private assaultWorth(unit: Unit, enemy: Unit): number {
    const { content, board, goal } = this;
    const fires = enemy.order === 'ambush' || mayDefend(content, board, unit, enemy);
    const shot = fires ? killsOf(content, board, shotOf(content, enemy, unit, 'defence')) : 0;
    const men = Math.max(0, unit.men - Math.round(shot));
    const wins = men === 0 ? 0 : chanceToOverrun(content, unit, enemy, men);
    const own = worthOf(content, unit);
    const wear = Math.min(1, (shot + (content.kinds[enemy.slot]!.vehicle ? 0 : enemy.men / 6)) / unit.men);
    const cleared = distance(enemy, goal.at) <= goal.radius ? goal.prize / 2 : 0;
    const won =
      this.temper.boldness * worthOf(content, enemy) +
      cleared +
      pullOf(goal, enemy) -
      own * (wear + this.temper.otherFire * this.future);
    return wins * won - (1 - wins) * own - this.staying;
  }
}

import { gapFrom } from '../../../field/discs.ts';
import { INCH } from '../../../field/length.ts';
import { bearing, travel } from '../../../field/point.ts';
import { hasAttackLeft, strikeOf } from '../attacks.ts';
import { apparition, roomToSummon } from '../conjuring.ts';
import { touches } from '../contact.ts';
import { profileNamed, profileOf, type Content, type Power } from '../pack/content.ts';
import { chanceToWork } from '../odds.ts';
import type { PowerEffect } from '../pack/schema.ts';
import { affectedBy, needOf, powerRefusal, powersLeft, suits } from '../powers.ts';
import { isWithin } from '../sight.ts';
import { bears } from '../special-rules.ts';
import { supposed, type Board, type Figure } from '../state.ts';
import { cautionOf } from './duty.ts';
import type { Choice } from './appraisal.ts';
import { harmAt, riskTo, threatOf } from './threats.ts';
import { attackGain, bestGain, gainOf, lossOf, worthOf, worthWith } from './worth.ts';

/** The share of a friend's danger that a move out of turn gets it away from. */
const ESCAPE = 0.6;
/** The share of its attacks that a friend would spend on one enemy of several. */
const FOCUS = 0.7;

/** What a mage's powers would be worth, as the figures stand. */
class Appraisal {
  private readonly content: Content;
  private readonly board: Board;
  private readonly mage: Figure;
  private readonly caution: number;
  private readonly stakes = new Map<Figure, number>();

  constructor(content: Content, board: Board, mage: Figure) {
    this.content = content;
    this.board = board;
    this.mage = mage;
    this.caution = Math.ceil(cautionOf(content, board));
  }

  choices(power: Power): Choice[] {
    const { content, board, mage } = this;
    const { effects } = power.entry;
    const chance = chanceToWork(needOf(content, mage, power));
    const known = new Map<Figure, number>();
    const worthOn = (figure: Figure): number => {
      if (!known.has(figure))
        known.set(
          figure,
          effects.reduce((worth, effect) => worth + this.effectOn(power, effect, figure), 0),
        );
      return known.get(figure)!;
    };
    const choices: Choice[] = [];
    for (const target of board.figures) {
      if (
        !suits(power, mage, target) ||
        !isWithin(mage, target, power.range) ||
        powerRefusal(content, board, mage, power, target)
      )
        continue;
      let worth = 0;
      for (const figure of affectedBy(board, power, target)) worth += worthOn(figure);
      for (const effect of effects) if (effect.do === 'summon') worth += this.summoning(effect, target);
      choices.push({ answer: { legs: [], action: power.action, target: target.id }, score: chance * worth });
    }
    return choices;
  }

  private effectOn(power: Power, effect: PowerEffect, figure: Figure): number {
    const { content, mage } = this;
    const { by } = effect;
    const healing = (healed: Figure, life: number): number =>
      worthWith(content, healed, healed.life + life) - worthWith(content, healed, healed.life);
    switch (effect.do) {
      case 'wound':
        return lossOf(content, figure, by);
      case 'strike':
        return gainOf(content, figure, strikeOf(content, figure, by));
      case 'drain':
        return lossOf(content, figure, by) + this.caution * healing(mage, Math.min(by, figure.life));
      case 'heal':
        return this.caution * healing(figure, by);
      case 'give': {
        if (bears(content, figure, effect.rule!)) return 0;
        const charmed = supposed(figure, figure);
        charmed.charms = [...figure.charms, { rule: effect.rule!, power: power.id, seat: mage.seat }];
        return this.change(figure, charmed);
      }
      case 'push':
        return this.change(figure, supposed(figure, travel(figure, bearing(mage, figure), by * INCH)));
      case 'shift':
        return this.shifting(figure, by);
      case 'summon':
        return 0;
    }
  }

  private change(before: Figure, after: Figure): number {
    if (!this.stakes.has(before)) this.stakes.set(before, this.stakeIn(before));
    return this.stakeIn(after) - this.stakes.get(before)!;
  }

  /** What a figure means to the mage's side over the rest of this turn and the enemy's next. */
  private stakeIn(figure: Figure): number {
    const { content, board, mage, caution } = this;
    if (figure.seat === mage.seat)
      return (
        (hasAttackLeft(figure) ? bestGain(content, board, figure) : 0) -
        caution * riskTo(content, board, figure)
      );
    let [ours, theirs] = [0, 0];
    for (const friend of board.figures) {
      if (friend.seat !== mage.seat) continue;
      const near = touches(friend, friend, figure);
      if (hasAttackLeft(friend) && (near || isWithin(friend, figure, profileOf(content, friend).range)))
        ours +=
          attackGain(content, board, friend, figure, near ? 'melee' : 'shot') * (near ? FOCUS : FOCUS / 2);
      const { move, range } = profileOf(content, figure);
      if (caution > 0 && isWithin(friend, figure, move + range))
        theirs = Math.max(
          theirs,
          harmAt(content, board, friend, friend, threatOf(content, board, figure, friend)) *
            lossOf(content, friend, 1),
        );
    }
    return ours - theirs;
  }

  /** A move out of turn brings a friend to a fight, or gets it out of one. */
  private shifting(figure: Figure, inches: number): number {
    const { content, board } = this;
    const fights = hasAttackLeft(figure);
    const now = fights ? bestGain(content, board, figure) : 0;
    const charging = supposed(figure, figure, 'charge');
    let gain = 0;
    for (const enemy of fights && now === 0 ? board.figures : [])
      if (enemy.seat !== figure.seat && gapFrom(figure, figure, enemy) < (inches - 0.5) * INCH)
        gain = Math.max(gain, attackGain(content, board, charging, enemy, 'melee'));
    const keeps = profileOf(content, figure).range > 0;
    return Math.max(gain, this.caution * ESCAPE * riskTo(content, board, figure) - (keeps ? 0 : now));
  }

  private summoning({ figure: kind, by }: PowerEffect, target: Figure): number {
    const { content, board, mage } = this;
    const figure = apparition(content, board, mage, target, profileNamed(content, kind!));
    if (!figure) return 0;
    const future = Math.min(1, (content.settings.turns - board.turn) / 3);
    const each =
      bestGain(content, board, figure) +
      future * (worthOf(content, figure) - riskTo(content, board, figure) / 2);
    // Of two places that are otherwise alike, the one that shields the mage.
    return (
      Math.min(by, roomToSummon(content, board, mage)) * each +
      (target === mage ? riskTo(content, board, mage) / 4 : 0)
    );
  }
}

/** Each power on each target that it can reach. */
export function powerChoices(content: Content, board: Board, mage: Figure): Choice[] {
  const powers = powersLeft(content, board, mage);
  if (powers.length === 0) return [];
  const appraisal = new Appraisal(content, board, mage);
  return powers.flatMap((power) => appraisal.choices(power));
}

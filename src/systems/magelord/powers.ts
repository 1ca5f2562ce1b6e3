import { idsOf } from '../../engine/pieces.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { idleRefusal, resolve, strikeOf } from './attacks.ts';
import { nameOf, profileOf, type Content, type Power } from './pack/content.ts';
import { rollPower } from './dice.ts';
import { loseLife, regainLife } from './losses.ts';
import { gaitAfter, LEGS } from './movement.ts';
import { relocate } from './moving.ts';
import type { PowerEffect } from './pack/schema.ts';
import { pushedTo, roomToSummon, summon } from './conjuring.ts';
import { refuse } from './refusals.ts';
import { aimRefusal, isWithin } from './sight.ts';
import { bears, bonus, credit } from './special-rules.ts';
import type { Board, Figure, Umpire } from './state.ts';
import { INCH } from '../../field/length.ts';

const NONE: readonly Power[] = [];

export function powerFor(content: Content, figure: Figure, action: string | null): Power | undefined {
  return profileOf(content, figure).powers.find((power) => power.action === action);
}

/** M6: what a mage may still try in this turn. */
export function powersLeft(content: Content, board: Board, figure: Figure): readonly Power[] {
  const { powers } = profileOf(content, figure);
  return powers.length > 0 && board.tries < content.settings.powersATurn && !idleRefusal(figure)
    ? powers
    : NONE;
}

export function needOf(content: Content, mage: Figure, { entry }: Power): number {
  return entry.need - bonus(content, mage, 'casting');
}

/** M6: the target, and those of its side within the power's radius. */
export function affectedBy({ figures }: Board, { radius }: Power, target: Figure): Figure[] {
  if (radius === 0) return [target];
  return figures.filter((other) => other.seat === target.seat && isWithin(target, other, radius));
}

export function suits({ entry }: Power, mage: Figure, target: Figure): boolean {
  if (entry.target === 'self') return target.id === mage.id;
  return (entry.target === 'friend') === (target.seat === mage.seat);
}

/** M6: a power needs range and sight, as a shot does, but may be tried in melee. */
export function powerRefusal(
  content: Content,
  board: Board,
  mage: Figure,
  power: Power,
  target: Figure,
): Refusal | null {
  if (powersLeft(content, board, mage).length === 0) return idleRefusal(mage) ?? refuse('noPowerLeft', 'M6');
  if (!suits(power, mage, target))
    return refuse('wrongTarget', 'M6', { about: { target: power.entry.target } });
  if (
    power.entry.effects.every((effect) => effect.do === 'summon') &&
    roomToSummon(content, board, mage) === 0
  )
    return refuse('tooManySummoned', 'M6', { about: { most: content.settings.mostSummoned } });
  return aimRefusal(content, board, mage, target, power.range, 'M6');
}

/** M6: its owner moves it at once. It draws no parting blow, and may arrive as a charge. */
function shift(umpire: Umpire, figure: Figure, inches: number): void {
  const { content, state: board } = umpire;
  const { legs, target } = umpire.ask({
    kind: 'move',
    key: 'shift',
    side: content.sides[figure.seat]!,
    rule: 'M6',
    piece: figure.id,
    legs: LEGS,
    reach: inches * INCH,
    actions: ['stay', 'walk'],
    about: { figure: nameOf(content, figure.id), length: inches },
  });
  if (legs.length === 0) return;
  figure.gait = gaitAfter(board, figure, legs.at(-1)!, 'walk');
  figure.quarry = target;
  relocate(umpire, figure, legs, 'shift');
}

function befall(umpire: Umpire, mage: Figure, power: Power, effect: PowerEffect, figure: Figure): void {
  const { content, state: board } = umpire;
  const { by } = effect;
  switch (effect.do) {
    case 'wound':
      loseLife(umpire, figure, by, mage);
      break;
    case 'strike':
      resolve(umpire, mage, figure, 'power', (workings) => strikeOf(content, figure, by, workings));
      break;
    case 'drain':
      regainLife(umpire, mage, loseLife(umpire, figure, by, mage));
      break;
    case 'heal':
      regainLife(umpire, figure, by);
      break;
    case 'give':
      if (bears(content, figure, effect.rule!)) break;
      figure.charms = [...figure.charms, { rule: effect.rule!, power: power.id, seat: mage.seat }];
      umpire.tell({ type: 'charmed', figure: figure.id, ability: effect.rule! });
      break;
    case 'push': {
      const end = pushedTo(content, board, mage, figure, by * INCH);
      if (end) relocate(umpire, figure, [end], 'push');
      break;
    }
    case 'shift':
      shift(umpire, figure, by);
      break;
    case 'summon':
      summon(umpire, mage, figure, effect.figure!, by);
  }
}

/** M6: one roll decides it. Its effects then fall in order on each figure, but it summons only beside its target. */
export function cast(umpire: Umpire, mage: Figure, power: Power, target: Figure): void {
  const { content, state: board } = umpire;
  const need = needOf(content, mage, power);
  const affected = affectedBy(board, power, target);
  board.tries++;
  credit(umpire, mage, 'casting');
  const works = rollPower(umpire.chance(content.sides[mage.seat]!, 'power'), need);
  umpire.tell({
    type: 'casts',
    figure: mage.id,
    power: power.id,
    target: target.id,
    targets: idsOf(affected),
    need,
    works,
  });
  if (!works) return;
  for (const effect of power.entry.effects) {
    if (effect.do === 'summon') befall(umpire, mage, power, effect, target);
    else
      for (const figure of affected)
        if (figure.life > 0 && mage.life > 0) befall(umpire, mage, power, effect, figure);
  }
}

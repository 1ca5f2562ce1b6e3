import { aheadOf, rightOf, touching, within } from '../../../field/body.ts';
import { nearestOf } from '../../../field/range.ts';
import { attackOf, attackRefusal } from '../attacks.ts';
import { profileOf } from '../pack/content.ts';
import { STEP } from '../formations.ts';
import { lossesOf } from '../losses.ts';
import { movedTo } from '../movement.ts';
import { charges } from '../routes.ts';
import type { Unit } from '../state.ts';
import { bonus, enemyTouching, enemyWithin, isUseless, prefers, rangeOf, reachOf } from '../troops.ts';
import { isMate, leadOver } from './line.ts';
import { roughGap, type Survey } from './survey.ts';
import { attackWorth } from './worth.ts';

const ADVANCE = 0.05;
const REFORM = 0.1;
const FLEE = 0.12;
/** A unit with a friend just ahead of it has little to gain by trying to move. */
const QUEUED = 0.3;
const LAGGING = 1.4;
const SCREENING = 2;
const LEADING = 0.5;
const SHOT_AFTER_MOVING = 0.7;
/** Useless skirmishers run until the enemy is this far off. */
const SAFE = 18 * STEP;
const GUARD_WAITS_UNTIL_TURN = 10;

/** The best attack that a unit has from where it stands. */
export function standingWorth({ content, board, enemies }: Survey, unit: Unit, dice: number): number {
  const range = rangeOf(content, unit);
  let most = 0;
  for (const enemy of enemies) {
    if (
      !(range > 0 ? within(unit, enemy, range) : touching(unit, enemy)) ||
      attackRefusal(content, board.units, unit, enemy)
    )
      continue;
    most = Math.max(most, attackWorth(content, board.units, attackOf(board, unit, enemy, false), dice));
  }
  return most;
}

function chargeWorth({ content, board, enemies }: Survey, unit: Unit, dice: number): number {
  let most = 0;
  for (const enemy of enemies) {
    for (const pose of charges(content, board.units, unit, enemy))
      most = Math.max(
        most,
        attackWorth(content, board.units, attackOf(board, movedTo(unit, pose), enemy, true), dice),
      );
  }
  return most;
}

function isQueued({ board }: Survey, unit: Unit): boolean {
  return (
    unit.formation !== 'dispersed' &&
    board.units.some((other) => {
      if (other.seat !== unit.seat) return false;
      const ahead = aheadOf(unit, other);
      return (
        ahead > 0 &&
        ahead < (unit.depth + other.depth) / 2 + 2 * STEP &&
        Math.abs(rightOf(unit, other)) < unit.width * 0.7
      );
    })
  );
}

/** Those that have fallen behind their division go first, and those that are out in front wait for them. */
function eagerness(survey: Survey, unit: Unit): number {
  if (isQueued(survey, unit)) return QUEUED;
  // A screen gets out of its friends' way first.
  if (unit.formation === 'dispersed' && survey.board.turn === 1) return SCREENING;
  const reach = reachOf(survey.content, unit);
  let leads = false;
  for (const mate of survey.board.units) {
    if (!isMate(survey.content, unit, mate)) continue;
    const lead = leadOver(unit, mate);
    if (lead < -reach / 2) return LAGGING;
    leads ||= lead > reach / 2;
  }
  return leads ? LEADING : 1;
}

export function isSpared({ content, board, seat, habits }: Survey, unit: Unit): boolean {
  if (!habits.sparesGuard || bonus(content, unit, 'poolDice') <= 0 || board.turn >= GUARD_WAITS_UNTIL_TURN)
    return false;
  return (
    4 * lossesOf(content, board, seat).length < content.hosts[seat].profiles.length &&
    !enemyWithin(board.units, unit, reachOf(content, unit))
  );
}

/** What it is worth to activate a unit now, with so many dice to attack with. */
export function urgencyOf(survey: Survey, unit: Unit, dice: number): number {
  const { content, board, enemies } = survey;
  const nearest = nearestOf(unit, enemies);
  if (!nearest || isSpared(survey, unit)) return 0;
  const gap = roughGap(unit, nearest);
  if (isUseless(content, unit)) return gap < SAFE ? FLEE * (1 - gap / SAFE) + ADVANCE / 2 : 0;
  const reach = reachOf(content, unit);
  const range = rangeOf(content, unit);
  let worth = prefers(content, unit, unit.formation) ? ADVANCE * eagerness(survey, unit) : REFORM;
  if (gap > reach + range + unit.width) return worth;
  const standing = standingWorth(survey, unit, dice);
  if (enemyTouching(board.units, unit)) return standing + ADVANCE / 2;
  if (range > 0 && standing === 0 && gap < reach + range && !enemyTouching(board.units, nearest))
    worth +=
      SHOT_AFTER_MOVING * attackWorth(content, board.units, attackOf(board, unit, nearest, true), dice);
  const skirmishes =
    unit.formation === 'dispersed' && profileOf(content, unit).entry.formation === 'dispersed';
  const blow = Math.max(standing, skirmishes ? 0 : chargeWorth(survey, unit, dice));
  return Math.max(worth, blow + Math.min(worth, ADVANCE));
}

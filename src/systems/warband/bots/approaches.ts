import { compass } from '../../../field/angle.ts';
import { AROUND, gapFrom } from '../../../field/discs.ts';
import { bearing, toward, travel, type Point } from '../../../field/point.ts';
import { isStrong } from '../actions.ts';
import { recoilOf } from '../clash.ts';
import { meleeSides } from '../melee.ts';
import { hasWay, movedTo } from '../movement.ts';
import { isTaken, routeOnto } from '../routes.ts';
import { shotSides } from '../shooting.ts';
import { addMove } from './appraisal.ts';
import { addBlow, supportWorth } from './attacks.ts';
import { groundWorth } from './position.ts';
import { TOLL } from './odds.ts';
import type { Piece } from './piece.ts';
import type { Options, Plan } from './plan.ts';
import { inContact, nearestTo, type Survey } from './survey.ts';

/** Standing where an enemy would recoil from a friend, who has yet to strike or has not. */
const TRAP = { set: 2, late: 0.5 };
/** Engaging an enemy who would otherwise finish a fallen friend. */
const GUARD = 3;
/** Between equals, the shorter way. */
const A_MOVE = 0.1;
/** In degrees from the enemy, which is near within so many of its moves. */
const SIDESTEPS = [25, -25, 90, -90, 130, -130];
const NEAR = 3;

/** W5: with no room to recoil, a figure falls. What that adds to an attack, for the target and against the attacker. */
export function corneringGain({ survey, piece }: Options, { to, legs, action, target }: Plan): number {
  const melee = action === 'melee' || action === 'powerBlow';
  if (!target || !(melee || action === 'shoot' || action === 'aimedShot')) return 0;
  const { content, board, odds, temper } = survey;
  if (content.settings.cornered !== 'falls') return 0;
  const there = movedTo(piece.figure, legs?.at(-1) ?? to ?? piece.figure);
  const theirs = !hasWay(content, board, target, recoilOf(content, target, there));
  const ours = melee && !hasWay(content, board, there, recoilOf(content, there, target));
  if (!theirs && !ours) return 0;
  const strong = isStrong(action);
  const [attack, defence] = melee
    ? meleeSides(content, board, there, target, { strong, charging: legs !== undefined, ambush: false })
    : shotSides(content, board, there, target, strong);
  const dealt = theirs ? odds.recoil(attack, defence) * survey.piece(target.id).worth : 0;
  const taken = ours ? odds.recoil(defence, attack) * piece.worth : 0;
  return (temper.fall - TOLL.recoils) * (dealt - taken);
}

/** What a figure at a point does for the friends who already touch an enemy. */
function helpAt({ content, friends }: Survey, piece: Piece, at: Point, enemy: Piece): number {
  let help = 0;
  for (const friend of enemy.down ? [] : friends) {
    if (friend === piece || !inContact(friend.figure, enemy.figure)) continue;
    const recoiled = movedTo(enemy.figure, recoilOf(content, enemy.figure, friend.figure));
    if (friend.down) help += enemy.foes === 0 ? GUARD : 0;
    else if (content.settings.cornered === 'falls' && gapFrom(piece.figure, at, recoiled) < 0)
      help += friend.figure.ready ? TRAP.set : TRAP.late;
  }
  return help;
}

/** A plan for each place round an enemy that the figure can really reach. The captain weighs only the nearest. */
export function addApproaches(options: Options, enemy: Piece): void {
  const { survey, piece, plans } = options;
  const { content, board } = survey;
  const { figure } = piece;
  const heading = bearing(enemy.figure, figure);
  const support = supportWorth(survey, piece, enemy);
  for (const turn of AROUND) {
    const at = travel(enemy.figure, compass(heading + turn), (figure.width + enemy.figure.width) / 2 + 1);
    const legs = !isTaken(board, figure, at) && routeOnto(content, board, figure, at, options.moves);
    if (!legs) continue;
    const there = movedTo(figure, at);
    // W6: the standing must be fought before the fallen.
    if (enemy.figure.fallen && survey.enemies.some((other) => !other.down && inContact(there, other.figure)))
      continue;
    legs.at(-1)!.facing = bearing(at, enemy.figure);
    const moves = legs.length;
    const score =
      groundWorth(survey, piece, at) + support + helpAt(survey, piece, at, enemy) - A_MOVE * moves;
    // A weak figure may do better to lend its weight, and leave the blow to a friend.
    plans.push({ score, to: null, into: enemy.figure, moves, legs, action: 'finish', target: null });
    if (!options.offered.includes('melee') || moves === options.actions) continue;
    addBlow(options, there, enemy, moves, score);
    plans.at(-1)!.legs = legs;
  }
}

/** More places to stand than the captain weighs: all round once the enemy is near, and back toward a leader. */
export function addSidesteps(options: Options): void {
  const { survey, piece } = options;
  const { figure, reach } = piece;
  const enemy = nearestTo(piece, survey.enemies);
  if (!enemy || piece.foes > 0 || gapFrom(figure, figure, enemy.figure) >= NEAR * enemy.reach) return;
  const heading = bearing(figure, enemy.figure);
  for (const turn of SIDESTEPS) {
    for (const length of [reach - 1, reach >> 1])
      addMove(options, travel(figure, compass(heading + turn), length));
  }
  const leader = survey.friends.find((friend) => friend !== piece && friend.profile.leader)?.figure;
  const gap = leader ? Math.floor(gapFrom(figure, figure, leader)) : 0;
  if (gap > 0) addMove(options, toward(figure, leader!, Math.min(reach - 1, gap)));
}

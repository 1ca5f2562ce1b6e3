import { gapFrom } from '../../../field/discs.ts';
import { CONTACT, type Length } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import { standsOn } from '../../../field/terrain.ts';
import { MEDIUM } from '../pack/content.ts';
import { CHARGING, PLAIN, STRONG } from './estimates.ts';
import type { Piece } from './piece.ts';
import { gapToNearest, type Survey } from './survey.ts';

/** What a Medium nearer to the fight is worth at first, and how much more in each turn, so that no stand-off lasts. */
const EAGERNESS = 1.5;
const IMPATIENCE = 0.3;
/** The weight of danger, which fades turn by turn for the same reason. */
const CAUTION = 0.5;
const DARING = 0.05;
const LEAST_CAUTION = 0.1;
/** How likely an enemy is to strike this very figure, by the moves that it needs first. */
const STRUCK = [0.6, 0.35, 0.12];
const SHOT_AT = 0.2;
const LED = 1.5;
const LEADING = 0.6;
const HEIGHT = 0.7;
/** Objectives count only at the end, so they draw figures in the last turns. */
const LAST_TURNS = 3;

export function eagerness({ board }: Survey): number {
  return EAGERNESS + IMPATIENCE * board.turn;
}

/** How far from the nearest enemy a figure does its best work. */
export function standOff({ content }: Survey, piece: Piece): Length {
  if (piece.bow > 0) return piece.bow;
  if (piece.profile.level > 0 && piece.figure.spells.length > 0)
    return content.sticks[Math.max(MEDIUM, piece.profile.level)]!;
  return piece.profile.leader ? content.sticks[MEDIUM] : 0;
}

/** The objective to make for, once the end is near. */
export function objectiveFor({ content, board }: Survey, { figure }: Piece): Point | undefined {
  if (board.turn <= content.settings.turns - LAST_TURNS) return undefined;
  let nearest: Point | undefined;
  for (const objective of content.objectives) {
    if (!nearest || distance(figure, objective) < distance(figure, nearest)) nearest = objective;
  }
  return nearest;
}

/** What the enemy should gain against a figure at a point in its next turn. Those who can reach it gang up. */
export function dangerAt({ enemies, estimates, content }: Survey, piece: Piece, at: Point): number {
  let danger = 0;
  let gang = 0;
  for (const enemy of enemies) {
    if (enemy.down) continue;
    const gap = gapFrom(piece.figure, at, enemy.figure);
    const moves = gap <= 2 * CONTACT ? 0 : Math.ceil(gap / enemy.reach);
    if (moves > 0 && enemy.foes > 0) continue;
    let threat = 0;
    if (moves < STRUCK.length) {
      const how = moves === 0 ? STRONG : moves === 1 ? STRONG | CHARGING : CHARGING;
      const others = moves === 0 && at !== piece.figure ? enemy.foes : 0;
      threat = STRUCK[moves]! * estimates.melee(enemy, piece, how, Math.min(1, gang), others);
      if (moves <= 1) gang++;
    }
    if (moves > 0 && enemy.bow > 0 && gap <= enemy.bow * content.settings.rangeLengths) {
      threat = Math.max(threat, SHOT_AT * estimates.shot(enemy, piece, PLAIN, Math.ceil(gap / enemy.bow)));
    }
    if (threat > 0) danger += threat;
  }
  return danger;
}

function commandAt({ friends, content }: Survey, piece: Piece, at: Point): number {
  const { figure, profile } = piece;
  let worth = 0;
  for (const friend of friends) {
    if (friend === piece || !(profile.leader || friend.profile.leader)) continue;
    if (gapFrom(figure, at, friend.figure) > content.reach.command) continue;
    if (!profile.leader) return profile.animal ? 0 : LED;
    worth += LEADING;
  }
  return worth;
}

/** What it is worth to a figure to end its activation at a point. Only differences between points mean anything. */
export function groundWorth(survey: Survey, piece: Piece, at: Point): number {
  const { content } = survey;
  const objective = objectiveFor(survey, piece);
  const remaining = objective
    ? distance(at, objective) - content.reach.objective
    : gapToNearest(piece.figure, at, survey.enemies) - standOff(survey, piece);
  const lag = (eagerness(survey) * Math.max(0, remaining)) / content.sticks[MEDIUM];
  const height = standsOn(content.field, at, 'high') ? HEIGHT : 0;
  const caution = Math.max(LEAST_CAUTION, CAUTION - DARING * survey.board.turn);
  return commandAt(survey, piece, at) + height - lag - caution * dangerAt(survey, piece, at);
}

import { gapFrom } from '../../../field/discs.ts';
import { CONTACT } from '../../../field/length.ts';
import { toward } from '../../../field/point.ts';
import { healRefusal } from '../actions.ts';
import { ails } from '../losses.ts';
import { meleeRefusal, meleeSides } from '../melee.ts';
import { movedTo } from '../movement.ts';
import { lengthsOf, shotRefusal, shotSides } from '../shooting.ts';
import { has } from '../special-rules.ts';
import type { Figure } from '../state.ts';
import { FACT } from '../vocabulary.ts';
import { gainOf, PLAIN, STRONG } from './estimates.ts';
import { groundWorth } from './position.ts';
import { TOLL } from './odds.ts';
import type { Piece } from './piece.ts';
import { addOnTheSpot, type Options } from './plan.ts';
import { inContact, type Survey } from './survey.ts';

/** A second attack is worth less than the first, which may leave it no target. */
const SECOND_ATTACK = 0.6;
/** The side that strikes in its own turn has figures left to finish an enemy that falls. */
const INITIATIVE = 0.5;
/** What shutting down a shooter or a caster is worth. */
const PINNING = 1.5;

/** What getting back on its feet is worth to a figure: most when an enemy stands over it. */
export function rescueWorth(piece: Piece): number {
  return piece.worth * TOLL.falls * (piece.foes > 0 ? 1.2 : 0.6);
}

/** What touching an enemy brings to the friends who are fighting it, or spares those that it would shoot. */
export function supportWorth({ estimates }: Survey, piece: Piece, enemy: Piece): number {
  if (enemy.down) return 0;
  if (enemy.foes === 0) return enemy.bow > 0 || enemy.profile.level > 0 ? PINNING : 0;
  return (
    estimates.melee(piece, enemy, PLAIN, enemy.foes, 0) -
    estimates.melee(piece, enemy, PLAIN, enemy.foes - 1, 0)
  );
}

export function addBlow(options: Options, there: Figure, enemy: Piece, moves: number, ground: number): void {
  const { survey, piece, plans } = options;
  const { content, board, odds } = survey;
  const active = board.active!;
  const left = options.actions - moves;
  const blow = { strong: false, charging: moves > 0 || active.charging, ambush: active.ambush };
  const flurry = left > 1 && has(content, board, there, 'flurry', FACT.inMelee);
  let gain = -Infinity;
  if (left < content.settings.strongActions || flurry) {
    gain = gainOf(content, board, odds, meleeSides(content, board, there, enemy.figure, blow), piece, enemy);
    if (flurry) gain *= 1 + SECOND_ATTACK;
  }
  let action: 'melee' | 'powerBlow' = 'melee';
  if (left >= content.settings.strongActions) {
    blow.strong = true;
    const strong = gainOf(
      content,
      board,
      odds,
      meleeSides(content, board, there, enemy.figure, blow),
      piece,
      enemy,
    );
    if (strong > gain) action = 'powerBlow';
    gain = Math.max(gain, strong);
  }
  const into = moves > 0 ? enemy.figure : null;
  plans.push({ score: ground + gain + INITIATIVE, to: null, into, moves, action, target: enemy.figure });
}

/** Blows at the enemies that it touches, and charges at those that it can reach. */
export function addMelees(options: Options, mayCharge: boolean): void {
  const { survey, piece, plans } = options;
  const { figure } = piece;
  const mayStrike = options.offered.includes('melee');
  for (const enemy of survey.enemies) {
    if (inContact(figure, enemy.figure)) {
      if (mayStrike && !meleeRefusal(survey.content, survey.board, figure, enemy.figure))
        addBlow(options, figure, enemy, 0, options.here);
      continue;
    }
    const gap = gapFrom(figure, figure, enemy.figure);
    const moves = Math.ceil(gap / piece.reach);
    if (!mayCharge || piece.foes > 0 || moves > options.moves) continue;
    const at = toward(figure, enemy.figure, Math.round(gap));
    const ground = groundWorth(survey, piece, at) + supportWorth(survey, piece, enemy);
    if (mayStrike && moves < options.actions) addBlow(options, movedTo(figure, at), enemy, moves, ground);
    else plans.push({ score: ground, to: null, into: enemy.figure, moves, action: 'finish', target: null });
  }
}

function addShot(options: Options, there: Figure, enemy: Piece, moves: number): void {
  const { survey, piece } = options;
  const { content, board, odds } = survey;
  if (shotRefusal(content, board, there, enemy.figure)) return;
  const aimed =
    options.actions - moves >= content.settings.strongActions &&
    !has(content, board, there, 'flurry', FACT.atRange);
  const gain = gainOf(
    content,
    board,
    odds,
    shotSides(content, board, there, enemy.figure, aimed),
    piece,
    enemy,
  );
  const ground = moves > 0 ? groundWorth(survey, piece, there) : options.here;
  const action = aimed ? 'aimedShot' : 'shoot';
  if (gain > 0)
    options.plans.push({
      score: ground + gain,
      to: moves > 0 ? there : null,
      into: null,
      moves,
      action,
      target: enemy.figure,
    });
}

/** Shots from where it stands, and the best of those that one move brings into a shorter range. */
export function addShots(options: Options): void {
  const { survey, piece } = options;
  if (piece.foes > 0 || !options.offered.includes('shoot')) return;
  const { figure, bow } = piece;
  const most = lengthsOf(survey.content, survey.board, figure);
  let closer: Piece | undefined;
  let closerGain = 0;
  let stride = 0;
  for (const enemy of survey.enemies) {
    if (enemy.foes > 0) continue;
    const gap = gapFrom(figure, figure, enemy.figure);
    const lengths = Math.ceil(gap / bow);
    if (lengths <= most) addShot(options, figure, enemy, 0);
    const needed = gap - (lengths - 1) * bow + CONTACT;
    if (lengths < 2 || lengths > most + 1 || needed > piece.reach) continue;
    const gain = survey.estimates.shot(piece, enemy, STRONG, lengths - 1);
    if (gain <= closerGain) continue;
    closer = enemy;
    closerGain = gain;
    stride = Math.ceil(needed);
  }
  if (closer && options.actions > 1 && options.moves > 0)
    addShot(options, movedTo(figure, toward(figure, closer.figure, stride)), closer, 1);
}

/** Healing, where it stands or after one move. */
export function addHealing(options: Options): void {
  if (!options.offered.includes('heal')) return;
  const { survey, piece } = options;
  const { content, board } = survey;
  const { figure } = piece;
  for (const friend of survey.friends) {
    if (!ails(friend.figure)) continue;
    const gain = friend.down ? rescueWorth(friend) : friend.worth * TOLL.drained;
    const needed = Math.ceil(gapFrom(figure, figure, friend.figure)) - content.reach.heal + CONTACT;
    if (!healRefusal(content, board, figure, friend.figure))
      addOnTheSpot(options, gain, 'heal', friend.figure);
    else if (
      piece.foes === 0 &&
      options.actions > 1 &&
      options.moves > 0 &&
      needed > 0 &&
      needed <= piece.reach
    ) {
      const to = toward(figure, friend.figure, needed);
      options.plans.push({
        score: groundWorth(survey, piece, to) + gain,
        to,
        into: null,
        moves: 1,
        action: 'heal',
        target: friend.figure,
      });
    }
  }
}

import { gapFrom } from '../../../field/discs.ts';
import { distance } from '../../../field/point.ts';
import { LONG, MEDIUM, SHORT } from '../pack/content.ts';
import { reserveSize } from '../figures.ts';
import { mostPower } from '../magic/power.ts';
import { has } from '../special-rules.ts';
import { rescueWorth, supportWorth } from './attacks.ts';
import { CHARGING, PLAIN, STRONG } from './estimates.ts';
import { eagerness, objectiveFor, standOff } from './position.ts';
import { BANKED, POWER } from './magic.ts';
import type { Piece } from './piece.ts';
import { gapToNearest, inContact, type Survey } from './survey.ts';

/** Any action can at least better a figure's position. */
const SHUFFLE = 0.2;

/** Notes that so many actions, or more, can bring a gain. */
function offer(gains: number[], actions: number, gain: number): void {
  for (let count = actions; count < gains.length; count++) if (gain > gains[count]!) gains[count] = gain;
}

function offerMelees(survey: Survey, piece: Piece, gains: number[], mostMoves: number): void {
  const { estimates } = survey;
  const { figure } = piece;
  for (const enemy of survey.enemies) {
    if (inContact(figure, enemy.figure)) {
      const helpers = enemy.foes - 1;
      const hinderers = piece.foes - (enemy.down ? 0 : 1);
      if (enemy.figure.fallen && hinderers > 0) continue;
      offer(gains, 1, estimates.melee(piece, enemy, PLAIN, helpers, hinderers));
      offer(
        gains,
        survey.content.settings.strongActions,
        estimates.melee(piece, enemy, STRONG, helpers, hinderers),
      );
    } else if (piece.foes === 0) {
      const moves = Math.ceil(gapFrom(figure, figure, enemy.figure) / piece.reach);
      if (moves > mostMoves) continue;
      const support = supportWorth(survey, piece, enemy);
      offer(gains, moves, support);
      if (moves + 1 < gains.length)
        offer(gains, moves + 1, support + estimates.melee(piece, enemy, CHARGING, enemy.foes, 0));
      if (moves + survey.content.settings.strongActions < gains.length)
        offer(
          gains,
          moves + survey.content.settings.strongActions,
          support + estimates.melee(piece, enemy, CHARGING | STRONG, enemy.foes, 0),
        );
    }
  }
}

function offerShots({ enemies, estimates, content, temper }: Survey, piece: Piece, gains: number[]): void {
  for (const enemy of enemies) {
    const lengths = Math.ceil(gapFrom(piece.figure, piece.figure, enemy.figure) / piece.bow);
    if (enemy.foes > 0 || lengths < 1 || lengths > content.settings.rangeLengths) continue;
    offer(gains, 1, temper.shot * estimates.shot(piece, enemy, PLAIN, lengths));
    offer(gains, content.settings.strongActions, temper.shot * estimates.shot(piece, enemy, STRONG, lengths));
  }
}

function offerSpells({ content }: Survey, { figure, profile }: Piece, gains: number[], gap: number): void {
  const most = mostPower(content, figure);
  const size = reserveSize(content, profile);
  const busy = gap <= 2 * content.sticks[profile.level > 0 ? LONG : SHORT];
  for (let actions = 0; actions < gains.length; actions++) {
    const dice = actions + figure.reserve;
    offer(
      gains,
      actions,
      busy ? POWER * Math.min(most, dice) : BANKED * (Math.min(size, dice) - figure.reserve),
    );
  }
}

function offerHealing({ friends, content }: Survey, piece: Piece, gains: number[]): void {
  for (const friend of friends) {
    if (!friend.down) continue;
    const beyond = gapFrom(piece.figure, piece.figure, friend.figure) - content.reach.heal;
    if (beyond <= (piece.foes > 0 ? 0 : piece.reach)) offer(gains, beyond > 0 ? 2 : 1, rescueWorth(friend));
  }
}

function offerMarches(survey: Survey, piece: Piece, gains: number[], gap: number, mostMoves: number): void {
  const { sticks } = survey.content;
  const objective = objectiveFor(survey, piece);
  const remaining = objective
    ? distance(piece.figure, objective) - survey.content.reach.objective
    : gap - Math.max(sticks[MEDIUM], standOff(survey, piece));
  for (let moves = 1; moves <= mostMoves; moves++) {
    const covered = Math.max(0, Math.min(remaining, moves * piece.reach));
    offer(gains, moves, SHUFFLE + (eagerness(survey) * covered) / sticks[MEDIUM]);
  }
}

/** About what a figure would gain from each number of actions, from none up. It finds no route and checks no sight. */
export function prospectsOf(survey: Survey, piece: Piece): number[] {
  const { content, board } = survey;
  const { figure } = piece;
  const { activationDice, breakFreeActions } = content.settings;
  const gains: number[] = [];
  for (let actions = 0; actions <= activationDice; actions++) gains.push(0);
  if (piece.down) {
    offer(gains, (figure.transfixed ? breakFreeActions : 0) + (figure.fallen ? 1 : 0), rescueWorth(piece));
    return gains;
  }
  const gap = gapToNearest(figure, figure, survey.enemies);
  const mostMoves = has(content, board, figure, 'slow') ? content.settings.slowMoves : activationDice;
  offerMelees(survey, piece, gains, mostMoves);
  if (piece.foes === 0) offerMarches(survey, piece, gains, gap, mostMoves);
  if (piece.foes === 0 && piece.bow > 0) offerShots(survey, piece, gains);
  if (figure.spells.length > 0) offerSpells(survey, piece, gains, gap);
  if (has(content, board, figure, 'heals')) offerHealing(survey, piece, gains);
  return gains;
}

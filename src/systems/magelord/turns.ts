import { idsOf } from '../../engine/pieces.ts';
import type { Move } from '../../engine/questions.ts';
import { otherSeat } from '../../engine/seats.ts';
import { toInches } from '../../field/length.ts';
import { hasAttackLeft, likeliestTarget, mannerOf, strike, targetsOf } from './attacks.ts';
import { checkCommand } from './command.ts';
import { nameOf, profileOf, type Content } from './pack/content.ts';
import { paceOf } from './legality.ts';
import { allowanceOf, LEGS } from './movement.ts';
import { go } from './moving.ts';
import { cast, powerFor, powerRefusal, powersLeft, suits } from './powers.ts';
import { findFigure, type Board, type Figure, type Umpire } from './state.ts';
import { resultIfBeaten, resultOnPoints } from './victory.ts';

/** Offered beside the figures that can attack. A figure's id always holds a dot, so it is never one. */
export const ALL = 'all';

/** M1, M3: a side's turn opens with command. The powers that it cast in its last have run their course. */
export function command(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const { playing } = board;
  if (playing === board.first) board.turn++;
  board.tries = 0;
  for (const figure of board.figures) {
    if (figure.charms.length > 0) figure.charms = figure.charms.filter(({ seat }) => seat !== playing);
    figure.ready = figure.seat === playing;
  }
  umpire.tell({ type: 'turn', turn: board.turn, side: content.sides[playing]! });
  checkCommand(umpire);
  board.phase = 'movement';
  umpire.schedule({ name: 'choose' });
}

export function canAttack(content: Content, board: Board, figure: Figure): boolean {
  return hasAttackLeft(figure) && targetsOf(content, board, figure).length > 0;
}

function canCast(content: Content, board: Board, figure: Figure): boolean {
  return powersLeft(content, board, figure).some((power) =>
    board.figures.some(
      (target) => suits(power, figure, target) && !powerRefusal(content, board, figure, power, target),
    ),
  );
}

/** Whether a figure has anything left to do in the present phase. */
export function isDue(content: Content, board: Board, figure: Figure): boolean {
  if (!figure.ready) return false;
  if (board.phase === 'movement') return allowanceOf(content, figure, 'walk') > 0;
  return canAttack(content, board, figure) || canCast(content, board, figure);
}

/** M1: figures go in any order, until all have or their player ends the phase. */
export function choose(umpire: Umpire): void {
  const { content, state: board } = umpire;
  board.active = null;
  const result = resultIfBeaten(content, board);
  if (result) {
    umpire.finish(result);
    return;
  }
  const moving = board.phase === 'movement';
  const due = board.figures.filter((figure) => isDue(content, board, figure));
  const together = !moving && due.some((figure) => canAttack(content, board, figure));
  const choice =
    due.length <= 1
      ? (due[0]?.id ?? null)
      : umpire.ask({
          kind: 'one',
          of: 'piece',
          key: moving ? 'mover' : 'attacker',
          side: content.sides[board.playing]!,
          rule: 'M1',
          options: together ? [...idsOf(due), ALL] : idsOf(due),
          pass: true,
          harmless: true,
        });
  if (choice === null || choice === ALL) umpire.schedule({ name: choice === ALL ? 'allAttack' : 'endPhase' });
  else {
    board.active = choice;
    umpire.schedule({ name: moving ? 'move' : 'attack' });
  }
}

export function moveQuestion(content: Content, figure: Figure): Move {
  const reach = allowanceOf(content, figure, 'walk');
  return {
    kind: 'move',
    key: 'move',
    side: content.sides[figure.seat]!,
    rule: figure.astray ? 'M3' : 'M4',
    piece: figure.id,
    legs: LEGS,
    reach,
    actions: ['stay', 'walk', 'run'],
    about: {
      figure: nameOf(content, figure.id),
      astray: String(figure.astray),
      walk: toInches(reach),
      run: toInches(allowanceOf(content, figure, 'run')),
    },
  };
}

/** M4. */
export function move(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const figure = findFigure(board, board.active)!;
  const answer = umpire.ask(moveQuestion(content, figure));
  figure.ready = false;
  figure.quarry = answer.target;
  if (answer.legs.length > 0) go(umpire, figure, answer.legs, paceOf(answer));
  umpire.schedule({ name: 'choose' });
}

function attackWith(umpire: Umpire, figure: Figure, target: Figure): void {
  figure.attacked = true;
  strike(umpire, figure, target, mannerOf(figure, target));
}

/** M5, M6: a mage has both its attack and its power, in either order. */
export function attack(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const figure = findFigure(board, board.active)!;
  const answer = umpire.ask({
    kind: 'move',
    key: 'attack',
    side: content.sides[figure.seat]!,
    rule: 'M5',
    piece: figure.id,
    legs: 0,
    reach: 0,
    actions: ['hold', 'attack', ...profileOf(content, figure).powers.map(({ action }) => action)],
    about: {
      figure: nameOf(content, figure.id),
      casts: String(powersLeft(content, board, figure).length > 0),
    },
  });
  const target = findFigure(board, answer.target);
  const power = powerFor(content, figure, answer.action);
  if (!target) figure.ready = false;
  else if (power) cast(umpire, figure, power, target);
  else attackWith(umpire, figure, target);
  umpire.schedule({ name: 'choose' });
}

/** M5: each figure that can attacks its likeliest target, a step at a time. */
export function allAttack(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const figure = board.figures.find((each) => each.ready && canAttack(content, board, each));
  const goesOn = figure && !resultIfBeaten(content, board);
  if (goesOn) attackWith(umpire, figure, likeliestTarget(content, board, figure)!);
  umpire.schedule({ name: goesOn ? 'allAttack' : 'choose' });
}

/** M1, M6: movement gives way to attack, and attack to the other side's turn. */
export function endPhase(umpire: Umpire): void {
  const { content, state: board } = umpire;
  if (board.phase === 'movement') {
    board.phase = 'attack';
    for (const figure of board.figures) figure.ready = figure.seat === board.playing;
    umpire.schedule({ name: 'choose' });
    return;
  }
  for (const figure of board.figures) {
    figure.astray = figure.ready = figure.attacked = false;
    figure.gait = 'still';
    figure.quarry = null;
  }
  board.phase = 'command';
  if (board.playing !== board.first && board.turn >= content.settings.turns)
    umpire.finish(resultOnPoints(content, board));
  else {
    board.playing = otherSeat(board.playing);
    umpire.schedule({ name: 'command' });
  }
}

import { nameOf, profileOf, type Content } from './pack/content.ts';
import { faceNeeded } from './dice.ts';
import { fieldNow, woodAt } from './ground.ts';
import { callForMorale } from './losses.ts';
import { castDeclared, declare } from './magic/classic.ts';
import { engaged, mayMoveFreely } from './movement.ts';
import { needOf, testQuality } from './quality.ts';
import { bonusAt, noteRules } from './special-rules.ts';
import { findFigure, type Activation, type Board, type Figure, type Umpire } from './state.ts';

const BEST_NEED = faceNeeded(0);

export function diceOptions({ settings }: Content): number[] {
  const options: number[] = [];
  for (let dice = 1; dice <= settings.activationDice; dice++) options.push(dice);
  return options;
}

export function activationOf(content: Content, board: Board, figure: Figure, actions: number): Activation {
  const ambush =
    content.settings.woodAmbush &&
    woodAt(fieldNow(content, board), figure) !== undefined &&
    !engaged(board, figure);
  return {
    figure: figure.id,
    actions,
    moves: 0,
    free: false,
    attacked: false,
    cast: false,
    charging: false,
    ambush,
  };
}

/** W2: each success is an action, and two failures pass the turn once it has acted. Gives the failures. */
export function rollForActions(
  umpire: Umpire,
  figure: Figure,
  dice: number,
  bonus: number,
  group: string[],
): number {
  const tested = testQuality(umpire, figure, 'activation', dice, 'activation', bonus);
  if (umpire.heard) {
    umpire.tell({ type: 'activates', actions: dice - tested.failures, group, ...tested });
    if (profileOf(umpire.content, figure).animal) noteRules(umpire, figure, 'animal');
  }
  if (tested.failures >= umpire.content.settings.turnoverFailures) umpire.state.board.turnover = true;
  return tested.failures;
}

/** W12: a Sorcerer buys a bonus, and the rest of its band pays with a morale test for each point when it has acted. */
function bargain(umpire: Umpire, figure: Figure, need: number): number {
  const { board } = umpire.state;
  const most = Math.min(need - BEST_NEED, bonusAt(umpire.content, board, figure, 'bargains'));
  if (most <= 0) return 0;
  const { side, id: piece } = figure;
  const friends = board.figures.filter((other) => other.side === side && other !== figure);
  if (friends.length === 0) return 0;
  const bonus = umpire.ask({
    kind: 'number',
    key: 'bargain',
    side,
    piece,
    rule: 'W12',
    routine: true,
    least: 0,
    most,
  });
  if (bonus === 0) return 0;
  umpire.tell({ type: 'bargains', figure: piece, bonus });
  noteRules(umpire, figure, 'bargains');
  for (let test = 0; test < bonus; test++) callForMorale(umpire, 'bargain', friends);
  return bonus;
}

/** W2, W4: one, two or three dice; or, far from the enemy, one move and no roll. */
export function activate(umpire: Umpire, { figure: piece }: { figure: string }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const figure = findFigure(board, piece)!;
  const spell = declare(umpire, figure);
  const need = needOf(content, board, figure, 'activation');
  const bonus = bargain(umpire, figure, need);
  const options: (number | 'free')[] = diceOptions(content);
  if (!spell && bonus === 0 && mayMoveFreely(content, board, figure)) options.push('free');
  const about = { figure: nameOf(content, piece), need: need - bonus };
  const dice = umpire.ask({
    kind: 'one',
    key: 'dice',
    side: figure.side,
    piece,
    rule: 'W2',
    of: 'word',
    options,
    about,
  });

  figure.ready = false;
  umpire.schedule({ name: 'act' });
  if (dice === 'free') {
    board.active = activationOf(content, board, figure, content.settings.freeMoves);
    board.active.free = true;
    umpire.tell({ type: 'movesFreely', figure: piece });
    return;
  }
  const failures = rollForActions(umpire, figure, dice, bonus, []);
  board.active = activationOf(content, board, figure, dice - failures);
  if (spell) castDeclared(umpire, figure, board.active, spell, failures);
}

/** W9: a figure that waited for others starts to act, or goes on, if it is still there. */
export function takeUp(umpire: Umpire, { activation }: { activation: Activation }): void {
  const { board } = umpire.state;
  if (!findFigure(board, activation.figure)) return;
  board.active = { ...activation };
  umpire.schedule({ name: 'act' });
}

import type { Move, MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { toInches } from '../../field/length.ts';
import { sightBlocker } from '../../field/terrain.ts';
import { attackRefusal, shooterRefusal, type Holder } from './attacks.ts';
import { partyOf } from './conditions.ts';
import { profileOf, type Content, type AttackKind } from './pack/content.ts';
import { handInPlay, handOf, look, useAbilities, type Hand } from './hands.ts';
import { fight } from './melee.ts';
import {
  afterMoves,
  cardsToLeave,
  enemyTouching,
  moverOf,
  movesOf,
  movesRefusal,
  type Mover,
} from './movement.ts';
import { move } from './moving.ts';
import { deedActions, deedOf, mayDoDeed, openActivation, paced, powerAmong } from './options/activation.ts';
import { shoot } from './shooting.ts';
import { findUnit, idsOf, readyUnits, type Board, type Umpire, type Unit, type View } from './state.ts';
import { dressLine, onFlankOf } from './versions/flanks.ts';
import { carryPrize, tendPrize } from './versions/prize.ts';
import { endIfBroken } from './victory.ts';

export type Action = 'finish' | 'reserve' | AttackKind;

export const ACTIONS: readonly Action[] = ['finish', 'reserve', 'melee', 'shoot'];

/** A9: every unit activates once a turn. */
export function choose(umpire: Umpire, { side }: { side: string }): void {
  const { board } = umpire.state;
  const options = idsOf(readyUnits(board, side));
  const id = umpire.ask({ kind: 'one', key: 'choose', side, rule: 'A9', of: 'piece', options });
  activate(umpire, findUnit(board, id)!, false);
}

function enemiesOutflanked(content: Content, board: Board, unit: Unit): string[] {
  const behind: string[] = [];
  for (const other of board.units)
    if (other.side !== unit.side && onFlankOf(content, other, unit)) behind.push(other.id);
  return behind;
}

/** Its number of moves is declared now, so that nothing is betrayed by when the activation ends. */
export function activate(umpire: Umpire, unit: Unit, momentum: boolean): void {
  const { content } = umpire;
  const { board } = umpire.state;
  unit.behind = enemiesOutflanked(content, board, unit);
  umpire.tell({ type: 'activates', unit: unit.id });
  look(umpire, unit);
  const party = partyOf(content, unit, handInPlay(umpire, unit));
  useAbilities(umpire, party, 'moves');
  board.active = {
    unit: unit.id,
    movesMade: 0,
    movesLeft: Math.max(
      0,
      movesOf(content, party) - (board.prize?.bearer === unit.id ? content.settings.burden : 0),
    ),
    attacked: false,
    momentum,
  };
  openActivation(umpire, party);
  umpire.schedule({ name: 'act' });
}

/** A16: melee if in contact, shooting if free and able. */
function reservable(content: Content, units: readonly Unit[], holder: Holder): AttackKind | null {
  if (enemyTouching(units, holder.unit.side, holder.unit)) return 'melee';
  return shooterRefusal(content, units, holder) ? null : 'shoot';
}

/** Whether a unit with no move left may have a use for its attack, going only by what everyone can see. */
function mayUseAttack(content: Content, board: Board, unit: Unit): boolean {
  if (enemyTouching(board.units, unit.side, unit)) return true;
  if (profileOf(content, unit).range === 0) return false;
  return board.units.some((other) =>
    other.side === unit.side
      ? other !== unit && other.status === 'ready'
      : !sightBlocker(content.field, unit, other),
  );
}

function endActivation(umpire: Umpire, unit: Unit): void {
  if (unit.status === 'ready') unit.status = 'done';
  umpire.state.board.active = null;
  if (!endIfBroken(umpire)) umpire.schedule({ name: 'momentum', side: unit.side, after: unit.id });
}

function actQuestion(
  { content, unit, moves, reach }: Mover,
  attacked: boolean,
  deeds: readonly string[],
): Move {
  const about = {
    unit: profileOf(content, unit).name,
    moves,
    reach: toInches(reach),
    attacked: String(attacked),
    power: powerAmong(deeds),
  };
  return {
    kind: 'move',
    key: 'act',
    side: unit.side,
    piece: unit.id,
    rule: 'A9',
    legs: moves,
    reach,
    actions: deeds.length > 0 ? [...ACTIONS, ...deeds] : ACTIONS,
    about,
  };
}

/** A30, A32: what follows from where the units stand. */
function takeStock(content: Content, board: Board): void {
  if (content.guardsFlanks) dressLine(content, board);
  if (board.prize) carryPrize(board);
}

/** A9: its moves and one attack, before, between or after them. With nothing left, the activation ends itself. */
export function act(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const active = board.active!;
  const unit = findUnit(board, active.unit)!;
  takeStock(content, board);
  const mayDo = mayDoDeed(content, board, unit);
  if (active.movesLeft === 0 && !mayDo && (active.attacked || !mayUseAttack(content, board, unit))) {
    endActivation(umpire, unit);
    return;
  }

  const party = partyOf(content, unit, handInPlay(umpire, unit));
  const mover = paced(moverOf(content, board.units, party, active.movesLeft), active);
  const deeds = mayDo ? deedActions(content, board, unit, umpire.state.hands[unit.slot]!) : [];
  const answer = umpire.ask(actQuestion(mover, active.attacked, deeds));
  const { legs, action, target } = answer;
  if (legs.length > 0) {
    move(umpire, party, mover, legs);
    takeStock(content, board);
  }
  if (action === 'shoot' || action === 'melee') {
    active.attacked = true;
    (action === 'shoot' ? shoot : fight)(umpire, unit, findUnit(board, target)!);
  } else if (action === 'reserve') {
    const kind = reservable(content, board.units, party)!;
    unit.status = kind;
    umpire.tell({ type: 'reserves', unit: unit.id, kind });
  } else if (action !== null && action !== 'finish') deedOf(action)!.perform(umpire, unit, answer);
  if (board.prize && tendPrize(umpire, unit)) return;

  const goesOn = action !== 'finish' && unit.status === 'ready' && board.units.includes(unit);
  if (!goesOn) endActivation(umpire, unit);
  else if (!endIfBroken(umpire)) umpire.schedule({ name: 'act' });
}

/** The active unit, as its own player sees it, who may have added up its hand already. */
export function activeIn(content: Content, view: View, hand?: Hand): { holder: Holder; mover: Mover } {
  const { board } = view;
  const unit = findUnit(board, board.active!.unit)!;
  const party = partyOf(content, unit, hand ?? handOf(content, unit, view.hands[unit.slot]!));
  const mover = moverOf(content, board.units, party, board.active!.movesLeft);
  return { holder: party, mover: paced(mover, board.active!) };
}

export function actRefusal(content: Content, view: View, answer: MoveAnswer): Refusal | null {
  const { legs, action, target } = answer;
  const { board } = view;
  const attacks = action === 'shoot' || action === 'melee';
  const deed = action === null || ACTIONS.includes(action as Action) ? undefined : deedOf(action);
  if (!attacks && !deed && target !== null) return { reason: 'notOffered', rule: 'A9' };
  if (legs.length === 0 && action === 'finish') return null;
  const { holder, mover } = activeIn(content, view);
  const refusal = movesRefusal(mover, legs);
  if (refusal || action === null || action === 'finish') return refusal;

  if (board.active!.attacked && !deed) return { reason: 'alreadyAttacked', rule: 'A9' };
  if (legs[0] && cardsToLeave(mover, legs[0]) > 0) return { reason: 'payFirst', rule: 'A13' };
  const arrived = { unit: afterMoves(board.units, holder.unit, legs), hand: holder.hand };
  if (deed) return deed.refusal(content, view, arrived.unit, answer);
  if (!attacks) {
    if (board.active!.movesMade + legs.length === 0) return { reason: 'reserveBeforeMove', rule: 'A16' };
    return reservable(content, board.units, arrived) ? null : { reason: 'nothingToReserve', rule: 'A16' };
  }
  const enemy = findUnit(board, target);
  if (!enemy || enemy.side === holder.unit.side) return { reason: 'notAnEnemy', rule: 'A14' };
  return attackRefusal(content, board.units, arrived, action, enemy);
}

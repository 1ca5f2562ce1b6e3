import { inches } from '../../../field/length.ts';
import type { Content } from '../pack/content.ts';
import { verbOf, type Deed } from '../deeds.ts';
import { LEND, lending, recallSpells } from '../fantasy/spells.ts';
import type { Party } from '../hands.ts';
import { moverOf, type Mover } from '../movement.ts';
import type { Activation, Board, Umpire, Unit } from '../state.ts';
import { risking, spending } from '../versions/feats.ts';
import { passing } from '../versions/passing.ts';
import { forcedMarch } from './forced-march.ts';
import { PLAY, stratagems } from './stratagems.ts';
import { isHidden } from './terrain.ts';

const DEEDS: readonly Deed[] = [forcedMarch, stratagems, lending, passing, risking, spending];

export function deedOf(action: string): Deed | undefined {
  const verb = verbOf(action);
  return DEEDS.find((deed) => deed.verb === verb);
}

/** Whether the active unit might have a deed left to do, going only by what everyone can see. */
export function mayDoDeed(content: Content, board: Board, unit: Unit): boolean {
  for (const deed of DEEDS) if (deed.open(content, board, unit)) return true;
  return false;
}

export function deedActions(content: Content, board: Board, unit: Unit, cards: readonly number[]): string[] {
  return DEEDS.flatMap((deed) =>
    deed.open(content, board, unit) ? deed.actions(content, board, unit, cards) : [],
  );
}

/** For the prompt: `lend` if the unit has a spell to lend, else `play` if it has a stratagem, else `none`. */
export function powerAmong(actions: readonly string[]): string {
  if (actions.length === 0) return 'none';
  return [LEND, PLAY].find((verb) => actions.some((action) => verbOf(action) === verb)) ?? 'none';
}

/** A12, A29, A31: what is settled as a unit activates. */
export function openActivation(umpire: Umpire, party: Party): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const { unit } = party;
  if (board.loans) recallSpells(umpire, unit);
  if (content.settings.moveLengthSet === 'onActivation')
    board.active!.reach = moverOf(content, board.units, party, 0).reach;
  if (!isHidden(content, unit)) return;
  board.active!.hidden = true;
  umpire.tell({ type: 'breaksCover', unit: unit.id });
}

/** A12, A29: the active unit, with the length of move that its activation gives it. */
export function paced(mover: Mover, { reach, hidden }: Activation): Mover {
  if (reach === undefined && !hidden) return mover;
  const bonus = hidden ? inches(mover.content.settings.hiddenMoveBonus) : 0;
  return { ...mover, reach: (reach ?? mover.reach) + bonus };
}

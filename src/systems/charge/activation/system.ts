import type { PlayingCard } from '../../../dice/playing-cards.ts';
import { openRollOff } from '../../../engine/contests.ts';
import { otherSeat, type Seat } from '../../../engine/seats.ts';
import type { Content } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import type { TurnEnding } from '../events.ts';
import type { Board, Umpire, Unit } from '../state.ts';
import type { Command } from './command.ts';

/** One way to decide who acts. The rest of the game knows no more of it than this. */
export interface ActivationSystem {
  start(content: Content): Command;
  /** Once the armies are deployed. */
  beforeBattle?(umpire: Umpire): void;
  /** It ends by scheduling `command`, or by stopping the turn. */
  beginTurn(umpire: Umpire): void;
  /** Whenever nobody is acting: it activates some units, hands over, or stops the turn. */
  proceed(umpire: Umpire): void;
  /** The other side's answer to an activation, where the system has scheduled `react`. */
  react?(umpire: Umpire, movers: readonly Unit[]): void;
  /** Whether a side has something to spend on an attack. */
  hasBonus?(board: Board, seat: Seat): boolean;
  spendBonus?(umpire: Umpire, seat: Seat): void;
  /** C19: what a destroyed unit does to its army's command. */
  loseUnit?(umpire: Umpire, seat: Seat): void;
  /** C19: gives up to so many dice to the morale pool. Without it, they come from a supply. */
  surrenderDice?(board: Board, seat: Seat, dice: number): number;
  /** Every card that it plays with. */
  deck?(content: Content): PlayingCard[];
}

/** Ends the phase, and gives the next to the other side. */
export function handOver(umpire: Umpire): void {
  const { board } = umpire.state;
  board.playing = otherSeat(board.playing);
  umpire.schedule({ name: 'command' });
  umpire.schedule({ name: 'endPhase' });
}

export function stopTurn(umpire: Umpire, why: TurnEnding): void {
  umpire.tell({ type: 'turnStops', why });
  umpire.schedule({ name: 'endTurn' });
  umpire.schedule({ name: 'endPhase' });
}

export function takeInitiative(umpire: Umpire, seat: Seat): void {
  umpire.state.board.playing = seat;
  umpire.tell({ type: 'initiative', side: umpire.content.sides[seat] });
  umpire.schedule({ name: 'command' });
}

export function rollOff(umpire: Umpire): Seat {
  return openRollOff(umpire, 'rollOff', SIDES);
}

import { activationOf } from './activation/index.ts';
import { moraleOf } from './morale/index.ts';
import { findUnit, type Umpire } from './state.ts';
import { judge, resultAtNightfall } from './victory.ts';

export function takeCommand(umpire: Umpire): void {
  activationOf(umpire.content).beforeBattle?.(umpire);
  umpire.schedule({ name: 'newTurn' });
}

export function newTurn(umpire: Umpire): void {
  const { board } = umpire.state;
  board.turn++;
  for (const unit of board.units) {
    unit.activations = 0;
    unit.reacted = unit.shaken = false;
  }
  umpire.tell({ type: 'turn', turn: board.turn });
  activationOf(umpire.content).beginTurn(umpire);
}

export function command(umpire: Umpire): void {
  activationOf(umpire.content).proceed(umpire);
}

export function react(umpire: Umpire, { units }: { units: string[] }): void {
  const movers = units.flatMap((id) => findUnit(umpire.state.board, id) ?? []);
  activationOf(umpire.content).react?.(umpire, movers);
}

/** C16, C20: held attacks are lost, and morale may be tested. */
export function endPhase(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const [held] = board.held;
  if (held) {
    umpire.tell({
      type: 'heldLost',
      side: content.sides[findUnit(board, held.unit)!.seat],
      count: board.held.length,
    });
    board.held = [];
  }
  moraleOf(content).phaseEnds?.(umpire);
  judge(umpire);
}

export function endTurn(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  if (board.turn >= content.settings.turns) umpire.finish(resultAtNightfall(content, board));
  else umpire.schedule({ name: 'newTurn' });
}

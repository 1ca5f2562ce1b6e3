import { blowOf, stanceIn } from './blows.ts';
import { applyLosses, strike, workingsFor } from './losses.ts';
import { judgeMelee, pursue, retreat, type Fighter } from './results.ts';
import { announce } from './stages.ts';
import { findUnit, inTurn, type Board, type Clash, type Umpire, type Unit } from './state.ts';

/** B8: a unit fights the enemy that it attacked, or else one to its front, or else the first that struck it. */
function clashOf({ clashes }: Board, { id }: Unit): Clash | undefined {
  return (
    clashes.find(({ attacker }) => attacker === id) ??
    clashes.find(({ defender, face }) => defender === id && face === 'front') ??
    clashes.find(({ defender }) => defender === id)
  );
}

function fightersOn(board: Board): Fighter[] {
  return inTurn(board).flatMap((unit) => {
    const clash = clashOf(board, unit);
    if (!clash) return [];
    const enemy = findUnit(board, clash.attacker === unit.id ? clash.defender : clash.attacker)!;
    return { unit, ours: stanceIn(clash, unit, enemy), theirs: stanceIn(clash, enemy, unit), wounds: 0 };
  });
}

/** B9: units joined by any chain of contacts share one result. */
function meleesOf({ clashes }: Board, fighters: readonly Fighter[]): Fighter[][] {
  let melees = fighters.map((fighter) => [fighter]);
  for (const { attacker, defender } of clashes) {
    const isJoined = (melee: Fighter[]): boolean =>
      melee.some(({ unit }) => unit.id === attacker || unit.id === defender);
    melees = [...melees.filter((melee) => !isJoined(melee)), melees.filter(isJoined).flat()];
  }
  return melees.map((joined) => fighters.filter((fighter) => joined.includes(fighter)));
}

/** B7 to B9: everyone strikes, everyone takes losses, and then every melee is decided. */
function round(umpire: Umpire, first: boolean): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const melees = meleesOf(board, fightersOn(board));
  if (melees.length > 0) announce(umpire, first ? 'melee' : 'secondMelee');
  for (const fighter of melees.flat()) {
    const { unit, ours, theirs } = fighter;
    const workings = workingsFor(umpire);
    const blow = blowOf(content, ours, theirs, workings);
    unit.fought = true;
    if (blow.dice > 0) fighter.wounds = strike(umpire, 'strikes', unit, theirs.unit, blow, workings);
  }
  applyLosses(umpire);
  if (melees.length > 0) announce(umpire, first ? 'results' : 'secondResults');
  board.clashes = [];
  const outcomes = melees.map((melee) => retreat(umpire, melee, judgeMelee(umpire, melee)));
  for (const unit of board.units) unit.charge = null;
  if (first) for (const outcome of outcomes) pursue(umpire, outcome);
}

export function melee(umpire: Umpire): void {
  round(umpire, true);
}

/** B7: only pursuers that caught their enemy fight it, and nobody pursues again. */
export function secondMelee(umpire: Umpire): void {
  round(umpire, false);
}

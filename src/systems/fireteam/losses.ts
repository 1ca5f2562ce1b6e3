import { testMental } from './control.ts';
import { headOf, unitAt, type Board, type Figure, type Umpire, type Unit } from './state.ts';

/** What one volley has cost each unit: whether it took the leader. */
export type Toll = Map<Unit, boolean>;

/** Says whether it was its unit's leader. */
export function takeOff(board: Board, figure: Figure, routed: boolean): boolean {
  const unit = unitAt(board, figure.slot)!;
  const { slot, place, x, y } = figure;
  const leader = unit.led && figure === headOf(unit);
  if (leader) unit.led = false;
  unit.figures.splice(unit.figures.indexOf(figure), 1);
  if (unit.figures.length === 0) board.units.splice(board.units.indexOf(unit), 1);
  board.lost.push({ slot, place, x, y, routed });
  // F4: a power ends with its caster.
  if (place === 0) {
    board.darkness = board.darkness.filter(({ caster }) => caster !== slot);
    board.links = board.links.filter(({ caster }) => caster !== slot);
  }
  return leader;
}

export function remove(umpire: Umpire, figure: Figure, by: Unit, routed = false): boolean {
  const unit = unitAt(umpire.state, figure.slot)!;
  const leader = takeOff(umpire.state, figure, routed);
  umpire.tell({
    type: 'falls',
    unit: unit.id,
    figure: figure.id,
    by: by.id,
    leader,
    routed,
    left: unit.figures.length,
  });
  return leader;
}

/** F3: a unit that has lost its leader, or a figure that leaves it at half strength or less, tests once or routs. */
export function testShaken(umpire: Umpire, toll: Toll, by: Unit): void {
  for (const [unit, lostLeader] of toll) {
    const left = unit.figures.length;
    const shaken = lostLeader || 2 * left <= umpire.content.kinds[unit.slot]!.entry.figures;
    if (left === 0 || !shaken || testMental(umpire, unit, 'routTest')) continue;
    for (const figure of unit.figures.toReversed()) remove(umpire, figure, by, true);
  }
}

import { SEATS, type Seat } from '../../../engine/seats.ts';
import { activationOf } from '../activation/index.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { linePassed, LINES, rollFailures } from '../dice.ts';
import type { Umpire, Unit } from '../state.ts';
import { bonus, credit } from '../troops.ts';
import { routThose, type MoraleSystem } from './system.ts';

/** C20: each line reaches one value further, and fatigue is worth one line. */
const ROUTS_AT = 6;

function poolDiceOf(content: Content, unit: Unit): number {
  return Math.max(
    0,
    content.settings.poolBase - profileOf(content, unit).entry.value + bonus(content, unit, 'poolDice'),
  );
}

/** C19. */
function feedPool(umpire: Umpire, seat: Seat, units: readonly Unit[]): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const owed = units.reduce((sum, unit) => sum + poolDiceOf(content, unit), 0);
  const dice = activationOf(content).surrenderDice?.(board, seat, owed) ?? owed;
  board.armies[seat].pool += dice;
  for (const unit of units) credit(umpire, unit, 'poolDice');
  if (dice > 0)
    umpire.tell({ type: 'feedsPool', side: content.sides[seat], dice, pool: board.armies[seat].pool });
}

/** C20: those that rout feed the pool, but start no new test. */
function test(umpire: Umpire, seat: Seat): void {
  const { content } = umpire;
  const side = content.sides[seat];
  const dice = umpire.state.board.armies[seat].pool;
  const failures = rollFailures(umpire.chance(side, 'morale'), dice, content.settings.poolNeed, 'blue');
  const line = linePassed(failures, content.hosts[seat].profiles.length);
  umpire.tell({ type: 'poolTest', side, dice, failures, line });
  if (line === 'none') return;
  const fails = (unit: Unit, strain: number): boolean =>
    profileOf(content, unit).entry.value + LINES.indexOf(line) + Number(strain > 0) >= ROUTS_AT;
  feedPool(umpire, seat, routThose(umpire, seat, fails));
}

/** C19, C20: each loss adds dice to a pool, which is rolled when the phase ends. */
export const pool: MoraleSystem = {
  unitDestroyed(umpire, unit) {
    umpire.state.board.armies[unit.seat].bloodied = true;
    feedPool(umpire, unit.seat, [unit]);
  },

  phaseEnds(umpire) {
    for (const seat of SEATS) {
      const army = umpire.state.board.armies[seat];
      if (army.bloodied) test(umpire, seat);
      army.bloodied = false;
    }
  },
};

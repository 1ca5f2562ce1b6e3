import type { Seat } from '../../../engine/seats.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { colourOf, rollColour } from '../dice.ts';
import { lossesOf } from '../losses.ts';
import type { Board } from '../state.ts';
import { routThose, type MoraleSystem } from './system.ts';

/** C21: the full morale values of the units that an army has lost, routed ones included. */
export function moraleLost(content: Content, board: Board, seat: Seat): number {
  return lossesOf(content, board, seat).reduce((sum, loss) => sum + profileOf(content, loss).entry.morale, 0);
}

/** C21, C22: each destroyed unit is tested for at once, on dice that worsen with the army's losses. */
export const colours: MoraleSystem = {
  unitDestroyed(umpire, fallen) {
    const { content } = umpire;
    const { settings } = content;
    const { seat } = fallen;
    const side = content.sides[seat];
    const lost = moraleLost(content, umpire.state.board, seat);
    const colour = colourOf(settings, content.hosts[seat].totalMorale, lost);
    const dice = profileOf(content, fallen).entry.morale;
    const failures = rollColour(umpire.chance(side, 'morale'), settings, colour, dice);
    umpire.tell({ type: 'colourTest', side, dice, failures, colour, lost });
    routThose(umpire, seat, (unit, strain) => profileOf(content, unit).entry.morale - strain <= failures);
  },
};

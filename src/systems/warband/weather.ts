import { rollDie } from './dice.ts';
import type { Umpire } from './state.ts';

/** The word by which a scenario leaves its weather to a die. */
export const ROLLED = 'roll';

/** W20: a face that the pack gives no weather is calm. */
export function rollWeather(umpire: Umpire, side: string): void {
  const face = rollDie(umpire.chance(side, 'weather'));
  const weather =
    Object.entries(umpire.content.pack.weather).find(([, { roll }]) => roll === face)?.[0] ?? null;
  umpire.state.board.weather = weather;
  umpire.tell({ type: 'weather', weather });
}

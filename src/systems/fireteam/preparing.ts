import type { Content } from './pack/content.ts';
import { kitOf, type Figure, type Umpire, type Unit } from './state.ts';

export type Preparation = 'ready' | 'charge';

/** F11, F13: the figures that have a point to spend on readying a weapon, or on charging a power. */
export function preparersOf(content: Content, unit: Unit, verb: Preparation, reacting = false): Figure[] {
  return unit.figures.filter((figure) => {
    const { bulk, power } = kitOf(content, figure);
    const wanting = verb === 'ready' ? figure.readied < bulk : figure.charged < (power?.bulk ?? 0);
    return wanting && (reacting ? figure.reserve : figure.actions) > 0;
  });
}

export function prepareArms(umpire: Umpire, unit: Unit, verb: Preparation, reacting = false): void {
  const figures = preparersOf(umpire.content, unit, verb, reacting);
  for (const figure of figures) {
    figure[reacting ? 'reserve' : 'actions']--;
    figure[verb === 'ready' ? 'readied' : 'charged']++;
  }
  if (figures.length > 0)
    umpire.tell({ type: verb === 'ready' ? 'readies' : 'charges', unit: unit.id, figures: figures.length });
}

import type { Content } from './pack/content.ts';
import { rollTest, type Test } from './dice.ts';
import type { Term } from './events.ts';
import { askGameMaster } from './game-master.ts';
import type { Settings } from './settings/index.ts';
import { ALLIES, ENEMY, isDown, isFighting, those, type Step, type Umpire, type View } from './state.ts';
import type { Outcome } from './terms.ts';
import { senseTest } from './tiredness.ts';

/** H6 */
export function tideOf({ tide }: Settings, outcome: Outcome): Term[] {
  return outcome === 'standoff' ? [] : [{ why: outcome, add: outcome === 'victory' ? tide : -tide }];
}

/** H6: against the enemy's difficulty. */
export function searchTest(content: Content, view: View, hero: number): Test {
  const tide = tideOf(content.settings, view.clash?.outcome ?? 'standoff');
  return senseTest(content, view, hero, view.armies[ENEMY].difficulty, ...tide);
}

/** Those who lie where they fell. */
export function stranded(view: View): number[] {
  return those(view, (hero) => hero.place === 'melee' && isDown(hero));
}

/** Those who can seek or join an opportunity. */
export function available(view: View): number[] {
  return those(view, (hero) => isFighting(hero) && !hero.carrying);
}

/** H3: the friend stays in the melee, and neither seeks nor joins an opportunity this turn. */
function carry(umpire: Umpire, hero: number, by: number): void {
  const { party } = umpire.state;
  party[hero]!.place = 'rear';
  party[by]!.carrying = umpire.content.settings.carryingCosts;
  umpire.tell({ type: 'carried', hero, by });
}

/** H6: one opportunity a turn, led by the best roll, or of equals the first in the party. */
export function heroic(umpire: Umpire, step: Step & { name: 'heroic' }): void {
  const { content, state } = umpire;
  const seeking = content.settings.opportunities;
  if (available(state).length === 0 || (!seeking && stranded(state).length === 0)) return;
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  for (const [hero, by] of Object.entries(entry.carriers ?? {})) carry(umpire, Number(hero), by);
  if (!seeking) return;

  const finders: { hero: number; total: number }[] = [];
  for (const hero of available(state)) {
    const chance = umpire.chance(content.sides[ALLIES], 'sense');
    const tested = rollTest(chance, searchTest(content, state, hero), entry.called?.[hero]);
    umpire.tell({ type: 'search', hero, ...tested });
    if (tested.passed) finders.push({ hero, total: tested.total });
  }
  const leaders = finders.sort((a, b) => b.total - a.total).slice(0, content.settings.opportunitiesATurn);
  for (const { hero } of leaders.toReversed()) umpire.schedule({ name: 'offer', leader: hero });
  if (leaders.length === 0) umpire.tell({ type: 'noOpportunity' });
}

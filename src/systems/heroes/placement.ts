import type { Content } from './pack/content.ts';
import { rollTest, type Test } from './dice.ts';
import { askGameMaster } from './game-master.ts';
import { ALLIES, isDown, type Step, type Umpire, type View } from './state.ts';
import { senseTest } from './tiredness.ts';

export function retreatTest(content: Content, view: View, hero: number): Test {
  return senseTest(content, view, hero, content.settings.rearDifficulty);
}

/** H10: leaving the melee takes a test, and coming back is free. */
export function placement(umpire: Umpire, step: Step & { name: 'placement' }): void {
  const { content, state } = umpire;
  if (state.party.every(isDown)) return;
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  for (const index of entry.moving ?? []) {
    const hero = state.party[index]!;
    if (hero.place === 'rear') {
      hero.place = 'melee';
      umpire.tell({ type: 'returned', hero: index });
      continue;
    }
    const chance = umpire.chance(content.sides[ALLIES], 'sense');
    const tested = rollTest(chance, retreatTest(content, state, index), entry.called?.[index]);
    if (tested.passed) hero.place = 'rear';
    umpire.tell({ type: 'retreat', hero: index, ...tested });
  }
}

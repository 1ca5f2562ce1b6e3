import { loseSize, shiftMorale } from './losses.ts';
import { breach, shiftSupplies } from './siege.ts';
import { ALLIES, ENEMY, type Umpire } from './state.ts';
import { RANGES, type Effect } from './terms.ts';

const EFFECTS: Readonly<Record<Exclude<Effect, 'none'>, (umpire: Umpire, leader: number) => void>> = {
  enemyShaken: (umpire) => shiftMorale(umpire, ENEMY, -1),
  enemyThinned: (umpire) => loseSize(umpire, ENEMY, 1),
  enemyHungry: (umpire) => shiftSupplies(umpire, ENEMY, -1),
  generalHindered({ state, content }) {
    const army = state.armies[ENEMY];
    army.artOfWar = Math.max(RANGES.skill[0], army.artOfWar - content.settings.hindrance);
  },
  groundDenied({ state }) {
    state.armies[ENEMY].denied = true;
  },
  wallsBreached: (umpire) => breach(umpire, ENEMY),
  wallsMended({ state, content }) {
    const army = state.armies[ALLIES];
    army.walls = Math.max(army.walls, content.armies[ALLIES].walls);
    army.battered = 0;
  },
  alliesHeartened: (umpire) => shiftMorale(umpire, ALLIES, 1),
  alliesFed: (umpire) => shiftSupplies(umpire, ALLIES, 1),
  alliesShaken: (umpire) => shiftMorale(umpire, ALLIES, -1),
  alliesThinned: (umpire) => loseSize(umpire, ALLIES, 1),
  alliesHungry: (umpire) => shiftSupplies(umpire, ALLIES, -1),
  leaderHindered({ state, content }, leader) {
    state.party[leader]!.modifier -= content.settings.hindrance;
  },
};

/** H7 */
export function applyEffect(umpire: Umpire, effect: Effect, leader: number): void {
  if (effect === 'none') return;
  umpire.tell({ type: 'effect', effect });
  EFFECTS[effect](umpire, leader);
}

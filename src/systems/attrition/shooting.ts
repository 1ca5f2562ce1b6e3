import { declareAttack, rollAttack } from './attacks.ts';
import { cardsLost, takeHits, type Blow } from './losses.ts';
import { removeUnit, routIfSpent, testMorale } from './morale.ts';
import type { Umpire, Unit } from './state.ts';

export function shoot(umpire: Umpire, shooter: Unit, target: Unit): void {
  const attack = declareAttack(umpire, shooter, 'shoot', target); // A14, A16
  const hits = rollAttack(umpire, attack); // A15
  const blow: Blow = {
    kind: 'shoot',
    victim: attack.target,
    enemies: attack.attackers,
    hits,
    margin: 0,
    flank: attack.flank,
  };
  const absorbed = takeHits(umpire, blow); // A17 to A19
  if (absorbed.gold) removeUnit(umpire, target, 'destroyed');
  else if (cardsLost(absorbed) > 0 && !routIfSpent(umpire, target)) testMorale(umpire, blow); // A22
}

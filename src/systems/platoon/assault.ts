import { bonus } from '../../content/sums.ts';
import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { INCH } from '../../field/length.ts';
import { pathLength } from '../../field/path.ts';
import type { Content } from './pack/content.ts';
import { needFor, rollDamage, SIDES } from './dice.ts';
import type { Term } from './events.ts';
import { loseMen, remove } from './losses.ts';
import { relocate } from './movement.ts';
import { routeAway } from './routes.ts';
import { shoot } from './shooting.ts';
import { canShoot, shotOf } from './shots.ts';
import type { Board, Umpire, Unit } from './state.ts';
import { FACT } from './vocabulary.ts';

/** P11: it has not acted, and has the attacker in its sights where the Run begins. */
export function mayDefend(content: Content, board: Board, attacker: Unit, defender: Unit): boolean {
  return (
    content.settings.defensiveFire &&
    defender.order === null &&
    canShoot(content, board, shotOf(content, defender, attacker, 'defence'))
  );
}

/** P11: firing first spends the defender's die. */
export function defend(umpire: Umpire, attacker: Unit, defender: Unit): void {
  const { content, state: board } = umpire;
  if (!mayDefend(content, board, attacker, defender)) return;
  const answer = umpire.ask({
    kind: 'one',
    of: 'word',
    key: 'defend',
    side: content.sides[defender.seat]!,
    rule: 'P11',
    piece: defender.id,
    about: { unit: content.profiles[defender.slot]!.name, attacker: content.profiles[attacker.slot]!.name },
    options: ['fire'],
    pass: true,
    routine: true,
  });
  if (answer === null) return;
  defender.order = 'fire';
  umpire.tell({ type: 'defends', unit: defender.id, target: attacker.id });
  shoot(umpire, defender, attacker, 'defence');
}

/** P11: a die for each man, or for each of a vehicle's weapons. */
export function assaultDice({ kinds }: Content, unit: Unit): number {
  const { vehicle, entry } = kinds[unit.slot]!;
  return vehicle ? entry.weapons.length * unit.men : unit.men;
}

/** P11: what each of its dice needs. */
export function assaultNeed(
  { kinds }: Content,
  unit: Unit,
  enemy: Unit,
  attacking: boolean,
  terms?: Term[],
): number {
  const theirs = kinds[enemy.slot]!;
  const facts =
    (attacking ? FACT.attacking : 0) |
    (theirs.vehicle ? FACT.againstVehicle : FACT.againstMen) |
    (unit.pins > 0 ? FACT.pinned : 0);
  return needFor(
    theirs.damageValue,
    bonus(kinds[unit.slot]!, 'assault', facts, terms) + bonus(theirs, 'damageValue', 0, terms, -1),
  );
}

export function canHarm(content: Content, unit: Unit, enemy: Unit, attacking: boolean): boolean {
  return assaultDice(content, unit) > 0 && assaultNeed(content, unit, enemy, attacking) <= SIDES;
}

/** P11: hits are automatic. It gives the casualties. */
function strike(umpire: Umpire, unit: Unit, enemy: Unit, attacking: boolean): number {
  const { content } = umpire;
  if (!canHarm(content, unit, enemy, attacking)) return 0;
  const terms = termsFor(umpire);
  const dice = assaultDice(content, unit);
  const need = assaultNeed(content, unit, enemy, attacking, terms);
  const casualties = Math.min(
    enemy.men,
    rollDamage(umpire.chance(content.sides[unit.seat]!, 'assault'), dice, need),
  );
  umpire.tell({ type: 'strikes', unit: unit.id, target: enemy.id, dice, need, casualties });
  creditAbilities(umpire, unit, terms);
  if (content.kinds[enemy.slot]!.vehicle) enemy.men -= casualties;
  else loseMen(umpire, enemy, casualties, unit);
  return casualties;
}

/** P11: who has won a round, if anyone. A unit with no men left has lost, whatever it did first. */
export function roundWinner(
  dealt: number,
  taken: number,
  attackers: number,
  defenders: number,
): 'attacker' | 'defender' | null {
  if (defenders === 0) return 'attacker';
  if (attackers === 0) return 'defender';
  return dealt === taken ? null : dealt > taken ? 'attacker' : 'defender';
}

function fallBack(umpire: Umpire, unit: Unit, enemy: Unit): void {
  const { content, state: board } = umpire;
  const path = unit.immobilised
    ? undefined
    : routeAway(content, board, unit, enemy, content.settings.fallBack * INCH);
  unit.pins = 0;
  if (!path) return;
  umpire.tell({ type: 'moves', unit: unit.id, pace: 'back', path, length: pathLength(unit, path) });
  relocate(board, unit, path[path.length - 1]!);
}

/** P11: the attacker strikes first, and rounds go on until one side has caused more casualties. */
export function assault(umpire: Umpire, attacker: Unit, defender: Unit): void {
  const { content } = umpire;
  umpire.tell({ type: 'assaults', unit: attacker.id, target: defender.id });
  while (canHarm(content, attacker, defender, true) || canHarm(content, defender, attacker, false)) {
    const dealt = strike(umpire, attacker, defender, true);
    const taken = strike(umpire, defender, attacker, false);
    const side = roundWinner(dealt, taken, attacker.men, defender.men);
    if (side === null) continue;
    const [winner, loser] = side === 'attacker' ? [attacker, defender] : [defender, attacker];
    winner.pins = 0;
    remove(umpire, loser, 'overrun', winner);
    return;
  }
  umpire.tell({ type: 'standOff', unit: attacker.id, target: defender.id });
  fallBack(umpire, attacker, defender);
  fallBack(umpire, defender, attacker);
}

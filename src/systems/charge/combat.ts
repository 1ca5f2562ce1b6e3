import type { Degrees } from '../../field/angle.ts';
import type { Length } from '../../field/length.ts';
import { bearing } from '../../field/point.ts';
import { activationOf } from './activation/index.ts';
import {
  blowOf,
  disorderFrom,
  factsAgainst,
  inDisorder,
  isRiddenDown,
  standsFirm,
  type Attack,
} from './attacks.ts';
import { fatigueFrom, rollFailures } from './dice.ts';
import type { Term } from './events.ts';
import { STEP } from './formations.ts';
import { removeUnit } from './losses.ts';
import { moraleOf } from './morale/index.ts';
import { slide } from './routes.ts';
import type { Umpire, Unit } from './state.ts';
import { bonus, credit, isUseless, limitOf } from './troops.ts';

/** C18: a feigned flight goes this many times as far as giving ground. */
const FEINT = 2;

/** C17, C19, C22. */
function destroyIfSpent(umpire: Umpire, unit: Unit): boolean {
  const { content } = umpire;
  if (unit.fatigue < limitOf(content, unit)) return false;
  umpire.tell({ type: 'destroyed', unit: unit.id });
  removeUnit(umpire, unit, 'destroyed');
  activationOf(content).loseUnit?.(umpire, unit.seat);
  moraleOf(content).unitDestroyed(umpire, unit);
  return true;
}

function shift(
  umpire: Umpire,
  unit: Unit,
  heading: Degrees,
  length: Length,
  why: 'givesGround' | 'feigns' | 'lured',
): boolean {
  const to = slide(umpire.content, umpire.state.board.units, unit, heading, length, unit.facing);
  if (!to) return false;
  Object.assign(unit, to);
  umpire.tell({ type: 'shifts', unit: unit.id, to, why });
  return true;
}

function fallIntoDisorder(umpire: Umpire, unit: Unit, loose: Unit): void {
  const { x, y, depth, formation } = loose;
  Object.assign(unit, { x, y, depth, formation });
  umpire.tell({ type: 'disordered', unit: unit.id });
}

/** C18: true if the target fled, and drew its attacker after it. */
function feignFlight(umpire: Umpire, attack: Attack): boolean {
  const { content } = umpire;
  const { unit, target } = attack;
  const facts = factsAgainst(content, attack, unit);
  if (attack.kind !== 'melee' || bonus(content, target, 'feignsFlight', facts) <= 0) return false;
  const away = bearing(unit, target);
  const length = content.settings.fallBack * STEP;
  if (!shift(umpire, target, away, FEINT * length, 'feigns')) return false;
  credit(umpire, target, 'feignsFlight', facts);
  shift(umpire, unit, away, length, 'lured');
  const loose = inDisorder(content, umpire.state.board.units, attack, unit);
  if (loose) fallIntoDisorder(umpire, unit, loose);
  destroyIfSpent(umpire, unit);
  return true;
}

/** C17: what a hit does to its target. */
function suffer(umpire: Umpire, attack: Attack, fatigue: number): void {
  const { content } = umpire;
  const { unit, target, kind, flank } = attack;
  const steady = target.formation === 'close';
  const firm = standsFirm(content, attack, target);
  const loose = disorderFrom(content, umpire.state.board.units, attack);
  target.fatigue += fatigue;
  umpire.tell({
    type: 'tires',
    unit: target.id,
    fatigue,
    total: target.fatigue,
    useless: isUseless(content, target),
  });
  if (loose) fallIntoDisorder(umpire, target, loose);
  credit(umpire, target, 'limit');
  if (destroyIfSpent(umpire, target) || feignFlight(umpire, attack)) return;
  if (firm && (!steady || (kind === 'melee' && flank)))
    credit(umpire, target, 'standsFirm', factsAgainst(content, attack, unit));
  if (!steady && !firm)
    shift(umpire, target, bearing(unit, target), content.settings.fallBack * STEP, 'givesGround');
}

function creditAttack(umpire: Umpire, attack: Attack): void {
  const { content } = umpire;
  const { unit, target } = attack;
  for (const point of ['allowance', 'fatigueDealt'] as const)
    credit(umpire, unit, point, factsAgainst(content, attack, target));
  credit(umpire, target, 'enemyAllowance', factsAgainst(content, attack, unit));
  if (attack.kind === 'shoot') for (const point of ['bows', 'range'] as const) credit(umpire, unit, point);
  if (isRiddenDown(content, attack)) credit(umpire, unit, 'mounted');
}

/** C15, C16: only the attacker does harm. */
export function strike(umpire: Umpire, attack: Attack, dice: number): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const { kind, unit, target, flank, held } = attack;
  const allowanceTerms: Term[] = [];
  const fatigueTerms: Term[] = [];
  const blow = blowOf(content, board.units, attack, allowanceTerms, fatigueTerms);
  if (held > 0) board.held = board.held.filter((kept) => kept.target !== target.id);
  if (umpire.heard) creditAttack(umpire, attack);
  const failures = rollFailures(
    umpire.chance(content.sides[unit.seat], 'attack'),
    dice,
    content.settings.attackNeed,
  );
  const fatigue = fatigueFrom(content.settings, blow, failures);
  const { allowance } = blow;
  umpire.tell({
    type: 'attacks',
    kind,
    unit: unit.id,
    target: target.id,
    flank,
    held,
    dice,
    allowance,
    failures,
    fatigue,
    allowanceTerms,
    fatigueTerms,
  });
  if (fatigue > 0) suffer(umpire, attack, fatigue);
  else feignFlight(umpire, attack);
}

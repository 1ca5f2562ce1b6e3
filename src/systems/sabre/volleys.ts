import { bonus, term } from '../../content/sums.ts';
import { turnBetween } from '../../field/angle.ts';
import { gapToPoint, gapToSegment, offsetFrom, rightOf, within } from '../../field/body.ts';
import { bearing } from '../../field/point.ts';
import { coverOf, sightBlocker, standsOn } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { bounded } from './dice.ts';
import type { Attack, Workings } from './events.ts';
import { filesOf } from './formations.ts';
import { isEngaged, type Board, type Unit } from './state.ts';
import type { FiringStage } from './terms.ts';
import { factsOf, LINING } from './troops.ts';
import { FACT } from './vocabulary.ts';

/** B4, B5, B7: whether a unit shoots in a step of the combat phase. Orders are face up by then. */
export function firesIn({ kinds }: Content, unit: Unit, stage: FiringStage): boolean {
  const { weapon } = kinds[unit.slot]!;
  if (!weapon || unit.shot || unit.fought || unit.nerve === 'fleeing') return false;
  if (stage === 'defence') return unit.order === 'defend';
  return stage === 'pistols'
    ? unit.charge !== null && weapon.onTheCharge
    : unit.order !== null || !unit.moved;
}

/** B10: close order shoots ahead, and open order all round. */
export function isInArc({ settings }: Content, unit: Unit, target: Unit): boolean {
  if (unit.formation === 'open') return true;
  const nearest = offsetFrom(
    unit,
    Math.max(-unit.width / 2, Math.min(unit.width / 2, rightOf(unit, target))),
    unit.depth / 2,
  );
  return Math.abs(turnBetween(unit.facing, bearing(nearest, target))) <= settings.fireArc;
}

/** B10: from centre to centre. Units are in the way too, except of arrows and from a hill. */
function sees({ field, kinds }: Content, { units }: Board, unit: Unit, target: Unit): boolean {
  if (sightBlocker(field, unit, target)) return false;
  if (kinds[unit.slot]!.weapon!.overhead || standsOn(field, unit, 'high')) return true;
  for (const other of units)
    if (other.slot !== unit.slot && other.slot !== target.slot && gapToSegment(other, unit, target) <= 0)
      return false;
  return true;
}

/** B10: nobody shoots into a melee, or out of one, but a unit may shoot at those that it is about to fight. */
export function canShoot(content: Content, board: Board, unit: Unit, target: Unit): boolean {
  const { weapon } = content.kinds[unit.slot]!;
  if (
    !weapon ||
    target.seat === unit.seat ||
    !within(unit, target, weapon.long) ||
    !isInArc(content, unit, target)
  )
    return false;
  if (!isEngaged(board, unit)) return !isEngaged(board, target) && sees(content, board, unit, target);
  return board.clashes.some(({ attacker, defender }) =>
    attacker === unit.id ? defender === target.id : defender === unit.id && attacker === target.id,
  );
}

/** B10: each file measures its own range. In close order only the front rank fires. */
export function volleyOf(content: Content, unit: Unit, target: Unit, workings?: Workings): Attack {
  const { settings, kinds, field } = content;
  const [kind, theirs] = [kinds[unit.slot]!, kinds[target.slot]!];
  const { entry } = kind;
  const weapon = kind.weapon!;
  const facts =
    factsOf(content, unit) |
    (theirs.horse ? FACT.againstHorse : FACT.againstFoot) |
    (unit.charge ? FACT.charging : 0);
  const files = filesOf(entry, unit.bases);
  const open = unit.formation === 'open';
  const ranks =
    open || unit.bases === files
      ? Infinity
      : Math.max(1, 1 + bonus(kind, 'firingRanks', facts, workings?.dice));
  let [dice, long] = [0, 0];
  for (let file = 0; file < files; file++) {
    const muzzle = offsetFrom(unit, ((file + 0.5) / files - 0.5) * unit.width, open ? 0 : unit.depth / 2);
    const range = gapToPoint(target, muzzle) - (open ? unit.depth / 2 : 0);
    if (range > weapon.long) continue;
    const shots = entry.shooting * Math.min(ranks, Math.ceil((unit.bases - file) / files));
    dice += shots;
    if (range > weapon.short) long += shots;
  }
  const cover = coverOf(field, target, unit, LINING);
  const skill =
    term(workings?.skill, 'own', entry.skill) +
    term(workings?.skill, 'weapon', weapon.aim) +
    term(workings?.skill, 'moved', unit.moved ? 0 - weapon.unwieldy : 0) +
    term(workings?.skill, 'disorder', unit.nerve === 'steady' ? 0 : 0 - settings.disorderPenalty) +
    term(
      workings?.skill,
      'cover',
      cover === 'none'
        ? 0
        : 0 - (cover === 'light' ? settings.lightCoverPenalty : settings.heavyCoverPenalty),
    ) +
    term(workings?.skill, 'openOrder', target.formation === 'open' ? 0 - settings.openPenalty : 0) +
    bonus(kind, 'aim', facts, workings?.skill);
  const armour = settings.shootingSaves
    ? term(workings?.armour, 'own', theirs.entry.armour) +
      term(workings?.armour, 'weapon', 0 - weapon.pierce) +
      bonus(
        theirs,
        'armour',
        factsOf(content, target) | FACT.underFire | (kind.horse ? FACT.againstHorse : FACT.againstFoot),
        workings?.armour,
      )
    : 0;
  return { dice, long, skill: bounded(settings, skill), armour: bounded(settings, armour, 0) };
}

/** A charger shoots only at its own target. */
export function targetsOf(content: Content, board: Board, unit: Unit): Unit[] {
  return board.units.filter(
    (target) =>
      (!unit.charge || unit.charge.target === target.id) &&
      canShoot(content, board, unit, target) &&
      volleyOf(content, unit, target).dice > 0,
  );
}

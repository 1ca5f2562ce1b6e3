import { creditAbilities } from '../../engine/credit.ts';
import { compass } from '../../field/angle.ts';
import { bearing } from '../../field/point.ts';
import { rollAmount, rollDamage, type Effect } from './dice.ts';
import type { Arm } from './kinds.ts';
import { suffer, type Harm } from './losses.ts';
import { armsOf, barTo, shotOf, type Shot } from './shots.ts';
import type { Umpire, Unit } from './state.ts';
import type { Manner } from './terms.ts';
import { pierce } from './vehicles.ts';
import { canDamage, damageNeed, rollHits, volleyOf, type Volley } from './volleys.ts';

/** P3: men with no order yet may go Down, and their die leaves the bag. */
function offerCover(umpire: Umpire, shooter: Unit, target: Unit): void {
  const { kinds, profiles, sides } = umpire.content;
  if (target.order !== null || kinds[target.slot]!.vehicle) return;
  const answer = umpire.ask({
    kind: 'one',
    of: 'word',
    key: 'duck',
    side: sides[target.seat]!,
    rule: 'P3',
    piece: target.id,
    about: { unit: profiles[target.slot]!.name, shooter: profiles[shooter.slot]!.name },
    options: ['down'],
    pass: true,
    routine: true,
  });
  if (answer === null) return;
  target.order = 'down';
  umpire.tell({ type: 'ducks', unit: target.id });
}

/** P7, P8: one kind of weapon rolls to hit and then to damage. */
function fireVolley(umpire: Umpire, shot: Shot, arm: Arm, harm: Harm): Volley {
  const { content } = umpire;
  const { shooter, target, manner } = shot;
  const side = content.sides[shooter.seat]!;
  const { vehicle } = content.kinds[target.slot]!;
  const workings = umpire.heard ? { hit: [], damage: [] } : undefined;
  const volley = volleyOf(content, shot, arm, workings);
  const hits = rollHits((purpose) => umpire.chance(side, purpose), volley);
  const casualties = vehicle ? null : rollDamage(umpire.chance(side, 'damage'), hits, damageNeed(volley));
  if (workings) {
    const { method, shots, need, damageValue } = volley;
    umpire.tell({
      type: 'fires',
      unit: shooter.id,
      target: target.id,
      weapon: arm.weapon,
      manner,
      method,
      shots,
      need,
      hitTerms: workings.hit,
      hits,
      damageValue,
      damageTerms: workings.damage,
      casualties,
    });
    creditAbilities(umpire, shooter, [...workings.hit, ...workings.damage]);
  }
  if (hits === 0) return volley;
  harm.casualties += casualties ?? 0;
  if (vehicle && canDamage(volley)) harm.effects.push(...pierce(umpire, shooter, target, volley, hits));
  // P6: a unit gives its pins once, however many of its weapons hit.
  const pins =
    volley.pins === null ? content.settings.hitPins : rollAmount(umpire.chance(side, 'pins'), volley.pins);
  harm.pins = Math.max(harm.pins, pins);
  return volley;
}

/** Men turn to face what they shoot at, and a vehicle turns its turret. */
function takeAim(umpire: Umpire, shooter: Unit, target: Unit): void {
  const { vehicle, entry } = umpire.content.kinds[shooter.slot]!;
  if (!vehicle) shooter.facing = bearing(shooter, target);
  else if (!entry.turretless) shooter.traverse = compass(bearing(shooter, target) - shooter.facing);
}

/** Every weapon that can bear fires at the one target, and then it takes its pins and losses. */
export function shoot(umpire: Umpire, shooter: Unit, target: Unit, manner: Manner): void {
  const { content, state: board } = umpire;
  board.aimed = { shooter: shooter.id, manner };
  offerCover(umpire, shooter, target);
  board.aimed = null;
  const shot = shotOf(content, shooter, target, manner);
  const harm = { casualties: 0, pins: 0, effects: [] as Effect[] };
  let lobbed = false;
  for (const arm of armsOf(content, shooter)) {
    if (barTo(content, board, shot, arm) !== null) continue;
    if (fireVolley(umpire, shot, arm, harm).method === 'indirect') lobbed = true;
  }
  const rounds = shooter.ranging?.target === target.id ? shooter.ranging.rounds : 0;
  shooter.ranging = lobbed ? { target: target.id, rounds: rounds + 1 } : null;
  takeAim(umpire, shooter, target);
  suffer(umpire, target, harm, shooter);
}

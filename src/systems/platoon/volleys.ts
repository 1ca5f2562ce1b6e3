import { bonus, term } from '../../content/sums.ts';
import type { Chance } from '../../dice/chance.ts';
import { INCH } from '../../field/length.ts';
import type { Content } from './pack/content.ts';
import { needFor, rollAmount, rollToHit, SIDES } from './dice.ts';
import type { Term, VolleyEvent } from './events.ts';
import type { Arm } from './kinds.ts';
import type { Amount } from './settings/amounts.ts';
import { faceToward, factsOf, mayLob, type Shot } from './shots.ts';

/** All the shots of one kind of weapon, as numbers to roll against. */
export interface Volley {
  method: VolleyEvent['method'];
  shots: number;
  need: number;
  /** For each shot that lands. */
  hits: Amount;
  /** `null` for the usual pin. */
  pins: Amount | null;
  damageValue: number;
  /** All that is added to a damage die. */
  penetration: number;
}

/** Lists in which to itemise the two sums. */
export interface Workings {
  hit: Term[];
  damage: Term[];
}

/** P7. */
function aimedNeed(content: Content, shot: Shot, arm: Arm, facts: number, terms?: Term[]): number {
  const { settings, kinds } = content;
  const { shooter, target, range, cover } = shot;
  const own = kinds[shooter.slot]!;
  const theirs = kinds[target.slot]!;
  let added = term(terms, 'pins', 0 - shooter.pins * settings.pinPenalty);
  if (range <= settings.pointBlank * INCH) added += term(terms, 'pointBlank', settings.pointBlankBonus);
  if (2 * range > arm.range) added += term(terms, 'longRange', -settings.rangePenalty);
  if (own.entry.experience === 'recruit') added += term(terms, 'recruits', -settings.recruitPenalty);
  if (shot.manner === 'advance' && !arm.handy) added += term(terms, 'moving', -settings.movingPenalty);
  if (!theirs.vehicle && target.order === 'down') added += term(terms, 'down', -settings.downPenalty);
  if (!theirs.vehicle && target.men <= settings.smallTarget)
    added += term(terms, 'small', -settings.smallPenalty);
  if (cover === 'light') added += term(terms, 'softCover', -settings.softCoverPenalty);
  if (cover === 'heavy') added += term(terms, 'hardCover', -settings.hardCoverPenalty);
  return needFor(
    settings.hitNeed,
    added + bonus(own, 'hit', facts, terms) + bonus(theirs, 'toBeHit', facts, terms),
  );
}

/** P9: nothing counts but the rounds already fired. */
function indirectNeed({ settings }: Content, { shooter: { ranging }, target }: Shot, terms?: Term[]): number {
  const rounds = ranging?.target === target.id ? ranging.rounds : 0;
  return needFor(settings.indirectNeed, term(terms, 'ranging', rounds * settings.rangingStep));
}

/** P9: a howitzer fires whichever way is easier, and ranges in if they are alike. */
function methodOf(content: Content, shot: Shot, arm: Arm, facts: number): Volley['method'] {
  if (arm.fire !== 'either') return arm.fire;
  if (!mayLob(shot, arm)) return 'direct';
  return !shot.seen || indirectNeed(content, shot) <= aimedNeed(content, shot, arm, facts)
    ? 'indirect'
    : 'direct';
}

/** P8: shells that fall from above find no weaker face, and lose nothing by distance. */
function againstArmour({ settings }: Content, shot: Shot, arm: Arm, terms?: Term[]): number {
  const face = faceToward(shot.at, shot.from);
  const angle =
    face === 'front' ? 0 : term(terms, face, face === 'side' ? settings.sideBonus : settings.rearBonus);
  return 2 * shot.range > arm.range ? angle + term(terms, 'longRange', -settings.spentPenalty) : angle;
}

export function volleyOf(content: Content, shot: Shot, arm: Arm, workings?: Workings): Volley {
  const own = content.kinds[shot.shooter.slot]!;
  const theirs = content.kinds[shot.target.slot]!;
  const facts = own.modifiers.length + theirs.modifiers.length > 0 ? factsOf(content, shot) : 0;
  const method = methodOf(content, shot, arm, facts);
  // P9: a gun with both kinds of round keeps its solid shot for vehicles.
  const blast = theirs.vehicle && arm.penetration > 0 && method !== 'indirect' ? null : arm.blast;
  const terms = workings?.damage;
  let penetration = term(terms, 'weapon', blast ? blast.penetration : arm.penetration);
  if (theirs.armoured && method !== 'indirect') penetration += againstArmour(content, shot, arm, terms);
  penetration += bonus(own, 'penetration', facts, terms) + bonus(theirs, 'damageValue', facts, terms, -1);
  let need = 0;
  if (method === 'direct') need = aimedNeed(content, shot, arm, facts, workings?.hit);
  if (method === 'indirect') need = indirectNeed(content, shot, workings?.hit);
  return {
    method,
    shots: arm.count * arm.shots,
    need,
    // A shell strikes armour once, however many men it would have caught.
    hits: method === 'flame' ? content.settings.flameHits : blast && !theirs.armoured ? blast.hits : '1',
    pins: blast ? blast.pins : null,
    damageValue: theirs.damageValue,
    penetration,
  };
}

export function damageNeed({ damageValue, penetration }: Volley): number {
  return needFor(damageValue, penetration);
}

export function canDamage(volley: Volley): boolean {
  return damageNeed(volley) <= SIDES;
}

/** P7, P9: the hits that a volley scores. `dice` gives the chance for each purpose. */
export function rollHits(
  dice: (purpose: 'hit' | 'blast') => Chance,
  { method, shots, need, hits }: Volley,
): number {
  const landed = method === 'flame' ? shots : rollToHit(dice('hit'), shots, need);
  return landed === 0 || hits === '1' ? landed : rollAmount(dice('blast'), hits, landed);
}

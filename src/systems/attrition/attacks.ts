import { sum } from '../../dice/chance.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { gap, gapToSegment, touching, within } from '../../field/body.ts';
import { inches, toInches, type Length } from '../../field/length.ts';
import { sightBlocker } from '../../field/terrain.ts';
import { partyOf } from './conditions.ts';
import { profileOf, type Content, type AttackKind } from './pack/content.ts';
import { rollHits } from './dice.ts';
import { bonusAt, handInPlay, handOf, useAbilities, type Hand, type Party } from './hands.ts';
import { enemyTouching } from './movement.ts';
import { commitCards } from './options/before-the-roll.ts';
import type { Settings } from './settings/index.ts';
import { idsOf, type Umpire, type Unit, type View } from './state.ts';
import { ARC_NAMES, inArc } from './versions/arcs.ts';
import { onFlankOf } from './versions/flanks.ts';
import { FACT } from './vocabulary.ts';

/** A unit and its hand. */
export interface Holder {
  unit: Unit;
  hand: Hand;
}

/** One attack, before any die is rolled. The activating unit is the first attacker. */
export interface Attack {
  kind: AttackKind;
  attackers: Party[];
  target: Party;
  flank: boolean;
}

/** A14: how far a unit shoots; zero with no missile weapon. */
export function rangeOf(content: Content, { unit, hand }: Holder): Length {
  const { range } = profileOf(content, unit);
  if (range === 0) return 0;
  return Math.max(
    0,
    range + inches(bonusAt(partyOf(content, unit, hand, null, FACT.shooting | FACT.attacking), 'range')),
  );
}

/** A13, A14: what stops a unit from shooting at anything at all. */
export function shooterRefusal(
  content: Content,
  units: readonly Unit[],
  { unit, hand }: Holder,
): Refusal | null {
  if (profileOf(content, unit).range === 0) return { reason: 'noWeapon', rule: 'A14' };
  if (sum(hand.shoot) === 0) return { reason: 'noShootingIcons', rule: 'A15' };
  const engaged = enemyTouching(units, unit.side, unit);
  return engaged ? { reason: 'shootsInContact', rule: 'A13', piece: engaged.id } : null;
}

/** A14: melee needs contact; shooting needs a missile weapon, range and sight. */
export function attackRefusal(
  content: Content,
  units: readonly Unit[],
  attacker: Holder,
  kind: AttackKind,
  target: Unit,
): Refusal | null {
  const { unit } = attacker;
  const measuring = (reason: string, about?: Refusal['about']): Refusal => {
    const measured = { from: { x: unit.x, y: unit.y }, to: { x: target.x, y: target.y } };
    return about ? { reason, rule: 'A14', about, measured } : { reason, rule: 'A14', measured };
  };
  if (kind === 'melee')
    return touching(unit, target) ? null : measuring('noContact', { gap: toInches(gap(unit, target)) });
  const refusal = shooterRefusal(content, units, attacker);
  if (refusal) return refusal;
  const [apart, range] = [gap(unit, target), rangeOf(content, attacker)];
  if (apart > range) return measuring('outOfRangeOfWeapon', { gap: toInches(apart), range: toInches(range) });
  const { arc } = profileOf(content, unit).gold;
  if (arc && !inArc(arc, unit, target))
    return { ...measuring('outOfArc', { arc: ARC_NAMES[arc] }), rule: 'A33' };
  if (sightBlocker(content.field, unit, target)) return measuring('noSight');
  const screen = content.settings.unitsBlockSight ? unitBetween(units, unit, target) : undefined;
  return screen ? { ...measuring('unitInTheWay'), piece: screen.id } : null;
}

/** A14, for those who need no reason. A target that is out of reach is dismissed at a glance. */
export function canAttack(
  content: Content,
  units: readonly Unit[],
  attacker: Holder,
  kind: AttackKind,
  target: Unit,
): boolean {
  if (kind === 'melee') return touching(attacker.unit, target);
  return (
    within(attacker.unit, target, rangeOf(content, attacker)) &&
    !attackRefusal(content, units, attacker, kind, target)
  );
}

/** A14: a third unit whose base lies across the line of sight. */
function unitBetween(units: readonly Unit[], unit: Unit, target: Unit): Unit | undefined {
  return units.find(
    (other) => other.id !== unit.id && other.id !== target.id && gapToSegment(other, unit, target) <= 0,
  );
}

/** A19: past the line of the target's front edge, both when its activation started and now. */
export function outflanks(content: Content, unit: Unit, target: Unit): boolean {
  return unit.behind.includes(target.id) && onFlankOf(content, target, unit);
}

export function attackOf(
  content: Content,
  kind: AttackKind,
  attackers: readonly Holder[],
  target: Holder,
): Attack {
  const moment = kind === 'shoot' ? FACT.shooting : FACT.melee;
  const shared = moment | FACT.attacking | FACT.fromFront | (attackers.length > 1 ? FACT.joint : 0);
  const parties: Party[] = [];
  let flank = false;
  for (let index = 0; index < attackers.length; index++) {
    const { unit, hand } = attackers[index]!;
    const behind = outflanks(content, unit, target.unit) ? FACT.onFlank : 0;
    const charging = kind === 'melee' && unit.charged ? FACT.charging : 0;
    parties.push(partyOf(content, unit, hand, target.unit, shared | behind | charging));
    if (behind) flank = true;
  }
  const facts = moment | FACT.defending | (flank ? FACT.fromFlank : FACT.fromFront);
  return {
    kind,
    attackers: parties,
    target: partyOf(content, target.unit, target.hand, attackers[0]!.unit, facts),
    flank,
  };
}

/** A10, A16: hits that an attack gains without rolling. */
export function extraHits(
  settings: Settings,
  attackers: number,
  momentum: boolean,
): { momentum: number; joint: number } {
  return { momentum: momentum ? settings.momentumHits : 0, joint: (attackers - 1) * settings.jointHits };
}

/** A16: the units that reserved this kind of attack and can still make it on the target. Their player has seen their hands. */
export function reservesAgainst(
  content: Content,
  { board, hands }: Pick<View, 'board' | 'hands'>,
  kind: AttackKind,
  target: Unit,
): Holder[] {
  const able: Holder[] = [];
  for (const unit of board.units) {
    if (unit.side === target.side || unit.status !== kind) continue;
    const holder = { unit, hand: handOf(content, unit, hands[unit.slot]!) };
    if (canAttack(content, board.units, holder, kind, target)) able.push(holder);
  }
  return able;
}

function callReserves(umpire: Umpire, unit: Unit, kind: AttackKind, target: Unit): Unit[] {
  const { content } = umpire;
  const able = reservesAgainst(content, umpire.state, kind, target).map((holder) => holder.unit);
  if (able.length === 0) return able;
  const about = { target: profileOf(content, target).name };
  const options = idsOf(able);
  const joining = umpire.ask({
    kind: 'several',
    key: 'join',
    side: unit.side,
    piece: target.id,
    rule: 'A16',
    routine: true,
    of: 'piece',
    options,
    least: 0,
    most: options.length,
    about,
  });
  return able.filter(({ id }) => joining.includes(id));
}

export function declareAttack(umpire: Umpire, unit: Unit, kind: AttackKind, target: Unit): Attack {
  const { content } = umpire;
  const joiners = callReserves(umpire, unit, kind, target);
  for (const joiner of joiners) joiner.status = 'done';
  const holder = (some: Unit): Holder => ({ unit: some, hand: handInPlay(umpire, some) });
  const attack = attackOf(content, kind, [unit, ...joiners].map(holder), holder(target));
  umpire.tell({
    type: 'attacks',
    unit: unit.id,
    target: target.id,
    kind,
    joiners: idsOf(joiners),
    flank: attack.flank,
  });
  for (const party of umpire.heard && kind === 'shoot' ? attack.attackers : []) {
    if (gap(party.unit, target) > profileOf(content, party.unit).range) useAbilities(umpire, party, 'range');
  }
  if (!content.settings.sureHits && !content.settings.bluff) return attack;
  const committed = commitCards(umpire, kind, [unit, ...joiners, target]);
  return attackOf(content, kind, committed.slice(0, -1), committed.at(-1)!);
}

/** A16: the attackers' hits are pooled. */
export function rollAttack(umpire: Umpire, { kind, attackers }: Attack): number {
  let hits = 0;
  for (const party of attackers) hits += rollHits(umpire, party, kind);
  const { unit, momentum } = umpire.state.board.active!;
  const extra = extraHits(umpire.content.settings, attackers.length, momentum);
  if (extra.momentum > 0) umpire.tell({ type: 'extraHits', unit, cause: 'momentum', hits: extra.momentum });
  if (extra.joint > 0) umpire.tell({ type: 'extraHits', unit, cause: 'joint', hits: extra.joint });
  return hits + extra.momentum + extra.joint;
}

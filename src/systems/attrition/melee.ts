import { inches } from '../../field/length.ts';
import { declareAttack, rollAttack } from './attacks.ts';
import { GREEN } from './pack/content.ts';
import { rollHits } from './dice.ts';
import { giveUp } from './discards.ts';
import { fallBack } from './falling-back.ts';
import { useAbilities, type Party } from './hands.ts';
import { takeHits, type Blow } from './losses.ts';
import { removeUnit, routIfSpent, testMorale } from './morale.ts';
import type { Settings } from './settings/index.ts';
import type { Umpire, Unit } from './state.ts';

export type Victor = 'attacker' | 'tie' | 'defender';

/** A20: the side with more hits wins. */
export function victor(attackerHits: number, defenderHits: number): Victor {
  if (attackerHits === defenderHits) return 'tie';
  return attackerHits > defenderHits ? 'attacker' : 'defender';
}

/** A20: what the loser absorbs. */
export function hitsOnLoser(settings: Settings, winnerHits: number, loserHits: number): number {
  return settings.loserAbsorbs === 'all' ? winnerHits : winnerHits - loserHits;
}

/** A20: one unit of a side that won or tied discards a green card, if any has one. */
export function tire(umpire: Umpire, parties: readonly Party[]): void {
  const { winnerDiscards } = umpire.content.settings;
  const options = parties.filter(({ unit }) => unit.counts[GREEN] > 0).map(({ unit }) => unit.id);
  if (options.length === 0 || winnerDiscards === 0) return;
  const { side } = parties[0]!.unit;
  const id = umpire.ask({ kind: 'one', key: 'tire', side, rule: 'A20', routine: true, of: 'piece', options });
  const party = parties.find(({ unit }) => unit.id === id)!;
  giveUp(umpire, party.unit, winnerDiscards + useAbilities(umpire, party, 'winnerDiscards'), 'fought', GREEN);
  routIfSpent(umpire, party.unit);
}

/** A21: the loser absorbs the hits, falls back and tests its morale. */
function lose(umpire: Umpire, blow: Blow): void {
  const { unit } = blow.victim;
  if (takeHits(umpire, blow).gold) removeUnit(umpire, unit, 'destroyed');
  else if (!routIfSpent(umpire, unit)) {
    fallBack(umpire, unit, blow.enemies[0]!.unit, inches(umpire.content.settings.fallBack));
    testMorale(umpire, blow);
  }
}

/** A20: both sides roll. In a joint melee the defender rolls once, and only the activating unit can lose (A16). */
export function fight(umpire: Umpire, attacker: Unit, defender: Unit): void {
  const attack = declareAttack(umpire, attacker, 'melee', defender);
  const attackerHits = rollAttack(umpire, attack);
  const defenderHits = rollHits(umpire, attack.target, 'melee');
  umpire.tell({
    type: 'melee',
    attacker: attacker.id,
    defender: defender.id,
    hits: [attackerHits, defenderHits],
  });

  const outcome = victor(attackerHits, defenderHits);
  if (outcome !== 'defender') tire(umpire, attack.attackers);
  if (outcome !== 'attacker') tire(umpire, [attack.target]);
  if (outcome === 'tie') return;

  const won = outcome === 'attacker';
  const [more, fewer] = won ? [attackerHits, defenderHits] : [defenderHits, attackerHits];
  if (!won) attacker.status = 'done';
  lose(umpire, {
    kind: 'melee',
    victim: won ? attack.target : attack.attackers[0]!,
    enemies: won ? attack.attackers : [attack.target],
    hits: hitsOnLoser(umpire.content.settings, more, fewer),
    margin: more - fewer,
    flank: won && attack.flank,
  });
}

import { Memo } from '../../bots/memo.ts';
import { probabilities } from '../../dice/distribution.ts';
import { enumerate, meanOf } from '../../dice/enumerate.ts';
import { assaultDice, assaultNeed, roundWinner } from './assault.ts';
import type { Content } from './pack/content.ts';
import { rollAmount, rollDamage, rollEffects, rollMargin, rollOrderTest, rollToHit, SIDES } from './dice.ts';
import { moraleOf } from './morale.ts';
import { AMOUNT_NAMES, type Amount } from './settings/amounts.ts';
import type { Settings } from './settings/index.ts';
import type { Board, Unit } from './state.ts';
import { wrecks } from './vehicles.ts';

// Every number here comes from running the rules' own dice functions over all the ways that they can fall.
// Each depends only on its key, so every battle may share them.

/** Every need past a 6 is alike. */
const HARDEST = SIDES + 1;
const NEEDS = Array.from({ length: HARDEST + 1 }, (_, need) => need);
const TO_HIT = NEEDS.map((need) => meanOf((chance) => rollToHit(chance, 1, need)));
const TO_DAMAGE = NEEDS.map((need) => meanOf((chance) => rollDamage(chance, 1, need)));
const TO_OBEY = Array.from({ length: 2 * SIDES + 1 }, (_, morale) =>
  meanOf((chance) => rollOrderTest(chance, morale, 1) === 'obeys'),
);
const MEANS = new Map(
  (Object.keys(AMOUNT_NAMES) as Amount[]).map((amount) => [
    amount,
    meanOf((chance) => rollAmount(chance, amount)),
  ]),
);
const CASUALTIES = new Map<number, Float64Array>();
const VEHICLES = new Memo(10);
const ASSAULTS = new Memo(14);
const RADIX = 32;

export function chanceToHit(need: number): number {
  return TO_HIT[Math.min(need, HARDEST)]!;
}

export function chanceToDamage(need: number): number {
  return TO_DAMAGE[Math.min(need, HARDEST)]!;
}

export function obedience(content: Content, board: Board, unit: Unit): number {
  return unit.pins === 0 ? 1 : TO_OBEY[Math.max(0, Math.min(moraleOf(content, board, unit), 2 * SIDES))]!;
}

export function meanAmount(amount: Amount): number {
  return amount === '1' ? 1 : MEANS.get(amount)!;
}

/** The chance that one hit wrecks a vehicle outright. */
export function chanceToWreck(settings: Settings, damageValue: number, penetration: number): number {
  const { glancingPenalty, crushingMargin, stunnedUpTo, immobilisedUpTo, burningUpTo } = settings;
  const table =
    (((glancingPenalty * RADIX + crushingMargin) * RADIX + stunnedUpTo) * RADIX + immobilisedUpTo) * RADIX +
    burningUpTo;
  const known = VEHICLES.get(damageValue, penetration, table);
  if (!Number.isNaN(known)) return known;
  return VEHICLES.set(
    damageValue,
    penetration,
    table,
    meanOf((chance) =>
      wrecks(rollEffects(chance, settings, rollMargin(chance, damageValue, penetration)), false),
    ),
  );
}

function casualtyChances(dice: number, need: number): Float64Array {
  const key = dice * RADIX + need;
  let chances = CASUALTIES.get(key);
  if (!chances)
    CASUALTIES.set(key, (chances = probabilities(enumerate((chance) => rollDamage(chance, dice, need)))));
  return chances;
}

/** `each` is the dice that each defender rolls. A round with no casualties is simply fought again. */
function chanceToWin(
  attackers: number,
  attack: number,
  defenders: number,
  defence: number,
  each: number,
): number {
  const key = (attack * RADIX + defence) * RADIX + each;
  const known = ASSAULTS.get(attackers, defenders, key);
  if (!Number.isNaN(known)) return known;
  let wins = 0;
  let idle = 0;
  for (const [rolled, first] of casualtyChances(attackers, attack).entries()) {
    const dealt = Math.min(defenders, rolled);
    for (const [answered, second] of casualtyChances((defenders - dealt) * each, defence).entries()) {
      const taken = Math.min(attackers, answered);
      const winner = roundWinner(dealt, taken, attackers - taken, defenders - dealt);
      if (winner === 'attacker') wins += first * second;
      else if (winner === null && dealt === 0) idle += first * second;
      else if (winner === null)
        wins += first * second * chanceToWin(attackers - taken, attack, defenders - dealt, defence, each);
    }
  }
  return ASSAULTS.set(attackers, defenders, key, idle === 1 ? 0 : wins / (1 - idle));
}

/** P11: the chance that so many of the attacker's men win, once they have arrived. */
export function chanceToOverrun(
  content: Content,
  attacker: Unit,
  defender: Unit,
  men = attacker.men,
): number {
  const attack = Math.min(HARDEST, assaultNeed(content, attacker, defender, true));
  const defence = Math.min(HARDEST, assaultNeed(content, defender, attacker, false));
  return chanceToWin(men, attack, defender.men, defence, assaultDice(content, defender) / defender.men);
}

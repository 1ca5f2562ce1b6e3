import { blowOf, fatigueToDestroy, type Attack } from '../attacks.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { fatigueFrom } from '../dice.ts';
import { failureChances } from '../odds.ts';
import type { Unit } from '../state.ts';
import { limitOf } from '../troops.ts';

/** Scores are in units: 1 is about an ordinary unit destroyed. */
const DESTROYED = 1.25;
/** The first point of fatigue blunts a unit's attacks and exposes it to morale. */
const FIRST_FATIGUE = 0.2;
const WORN_OUT = 0.6;
const FOR_QUALITY = 0.2;
const FOR_GENERAL = 0.2;

export function unitWorth(content: Content, unit: { slot: number }): number {
  const { entry, general } = profileOf(content, unit);
  return 1 + FOR_QUALITY * (3 - entry.value) + (general ? FOR_GENERAL : 0);
}

/** How much of a unit's worth is gone at some fatigue. */
export function wear(fatigue: number, limit: number): number {
  if (fatigue >= limit) return DESTROYED;
  return fatigue === 0 ? 0 : FIRST_FATIGUE + (WORN_OUT * fatigue) / limit;
}

/** The harm that an attack can expect to do, by the rules' own sums and dice. */
export function attackWorth(content: Content, units: readonly Unit[], attack: Attack, dice: number): number {
  const { target } = attack;
  const blow = blowOf(content, units, attack);
  const chances = failureChances(dice, content.settings.attackNeed);
  const limit = target.fatigue + fatigueToDestroy(content, units, attack);
  const before = wear(target.fatigue, limitOf(content, target));
  let harm = 0;
  for (let failures = 0; failures < chances.length && failures <= blow.allowance; failures++)
    harm +=
      chances[failures]! *
      (wear(target.fatigue + fatigueFrom(content.settings, blow, failures), limit) - before);
  return harm * unitWorth(content, target);
}

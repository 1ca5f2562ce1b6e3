import type { Content } from './pack/content.ts';
import { plainDice, roll } from './dice.ts';
import { applyEffect } from './effects.ts';
import type { EntryOf } from './entries.ts';
import { askGameMaster } from './game-master.ts';
import { available } from './heroic.ts';
import { opportunitySchema } from './pack/schema.ts';
import { reward } from './rewards.ts';
import { ALLIES, isDown, type Exploit, type Step, type Umpire, type View } from './state.ts';
import { inHealth, wound } from './wounds.ts';

const PERCENTILE = { dice: 1, sides: 100 };

/** H8: what the game master has prepared and not yet offered. */
export function inReserve({ prepared, settings }: Content, { played }: View): string[] {
  const times = prepared.map((id) => played.filter((other) => other === id).length);
  const round = settings.opportunitiesReturn ? Math.min(...times) : 0;
  return prepared.filter((_, index) => times[index] === round);
}

export function takingPart({ leader, friends }: Exploit): number[] {
  return [leader, ...friends];
}

/** H6: unless the game master says otherwise, all who can join do. */
export function offer(umpire: Umpire, step: Step & { name: 'offer' }): void {
  const { content, state } = umpire;
  // Its finder may have fallen in an earlier one of the same turn.
  if (content.settings.opportunitiesATurn > 1 && isDown(state.party[step.leader]!)) return;
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  const chosen = entry.opportunity;
  const opportunity =
    typeof chosen === 'string' ? { ...content.opportunities[chosen]! } : opportunitySchema.parse(chosen);
  if (typeof chosen === 'string') state.played.push(chosen);
  const leader = entry.leader ?? step.leader;
  const friends = (entry.friends ?? available(state)).filter((hero) => hero !== leader);
  state.exploit = { opportunity, leader, friends, round: 1 };
  const { name, objective, score } = opportunity;
  umpire.tell({ type: 'offered', name, objective, score, leader, friends });
  umpire.schedule({ name: 'opportunity' });
}

/** H7. One that is left to the dice also rolls the wounds that the game master has not given. */
function settle(umpire: Umpire, exploit: Exploit, entry: EntryOf<'opportunity'>): void {
  const { settings, sides } = umpire.content;
  const { name, score, onSuccess, onFailure } = exploit.opportunity;
  const byDice = entry.success === undefined;
  const success =
    entry.success ?? umpire.chance(sides[ALLIES], 'opportunity').total(PERCENTILE) <= settings.successChance;
  const bonus = (success ? score : -score) * settings.scoreWorth;
  umpire.state.armies[ALLIES].bonus += bonus;
  umpire.tell({ type: 'settled', name, success, bonus, round: exploit.round, byDice });

  const peril = plainDice(settings, byDice ? settings.perilDice : 0);
  for (const hero of takingPart(exploit)) {
    const given = entry.wounds?.[hero];
    if (given === 0 || (given === undefined && peril.dice === 0)) continue;
    const lost = given ?? inHealth(settings, roll(umpire.chance(sides[ALLIES], 'damage'), peril));
    wound(umpire, hero, lost, (health) => umpire.tell({ type: 'wounded', hero, lost, health }));
  }
  applyEffect(umpire, success ? onSuccess : onFailure, exploit.leader);
  reward(umpire, exploit, success);
}

/** H7: it is played in the group's own game, and only its rounds and its end are entered here. */
export function opportunity(umpire: Umpire, step: Step & { name: 'opportunity' }): void {
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  const exploit = umpire.state.exploit!;
  if (entry.type === 'round') {
    exploit.round = entry.round;
    umpire.schedule(step);
    return;
  }
  umpire.state.exploit = null;
  settle(umpire, exploit, entry);
}

import type { Toll } from './aftermath.ts';
import { hitsOnLoser, victor } from './melee.ts';
import { moraleNumber } from './morale.ts';
import type { Settings } from './settings/index.ts';
import type { Chances } from './spread.ts';

/** A20: one way to lose a melee. */
interface Defeat {
  hits: number;
  margin: number;
  chance: number;
}

/** Every pair of rolls in a melee, from the attacker's side. */
export interface Clash {
  rolled: Chances<number>;
  replies: Chances<number>;
  wins: Defeat[];
  losses: Defeat[];
  tie: number;
}

/** Neighbouring defeats that bring the same hits and the same test of morale are merged. */
function defeats(settings: Settings, winner: Chances<number>, loser: Chances<number>): Defeat[] {
  const found: Defeat[] = [];
  let last: Defeat | undefined;
  let lastNumber = 0;
  for (const { value: more, chance: first } of winner) {
    for (let index = 0; index < loser.length; index++) {
      const { value: fewer, chance: second } = loser[index]!;
      if (victor(more, fewer) !== 'attacker') continue;
      const hits = hitsOnLoser(settings, more, fewer);
      const number = moraleNumber(settings, more - fewer, false);
      if (last?.hits !== hits || number !== lastNumber)
        found.push((last = { hits, margin: more - fewer, chance: 0 }));
      last.chance += first * second;
      lastNumber = number;
    }
  }
  return found;
}

export function clashOf(settings: Settings, rolled: Chances<number>, replies: Chances<number>): Clash {
  let tie = 0;
  for (const { value: hits, chance } of rolled)
    tie += chance * (replies.find(({ value }) => victor(hits, value) === 'tie')?.chance ?? 0);
  return {
    rolled,
    replies,
    wins: defeats(settings, rolled, replies),
    losses: defeats(settings, replies, rolled),
    tie,
  };
}

/** A21, A22: the chances that a side is beaten and stays, and that it is beaten and routs. */
export function fatesOf(
  beaten: readonly Defeat[],
  tollOf: (hits: number) => Toll,
): { stays: number; routs: number } {
  let stays = 0;
  let routs = 0;
  for (const { hits, margin, chance } of beaten) {
    const staying = tollOf(hits).stays(margin);
    stays += chance * staying;
    routs += chance * (1 - staying);
  }
  return { stays, routs };
}

import { Memo } from '../../bots/memo.ts';
import { probability } from '../../dice/distribution.ts';
import { enumerate } from '../../dice/enumerate.ts';
import type { Content } from './pack/content.ts';
import { handicapFor } from './control.ts';
import { beats, MOST_DICE, rollPool, type Handicap, type Pool } from './pools.ts';
import type { Board, Figure } from './state.ts';
import { attackPool, coverAgainst, defencePool, factsOf } from './sums.ts';
import { struckBy, type Attack, type Intent } from './volleys.ts';

type Totals = readonly { total: number; chance: number }[];

const HANDICAPS: Readonly<Record<Handicap, number>> = { none: 0, fives: 1, negative: 2 };
const TOTALS = new Map<number, Totals>();
const CHANCES = new Memo(12);

function codeOf({ dice, keep }: Pool, handicap: Handicap): number {
  return (dice * (MOST_DICE + 1) + keep) * 3 + HANDICAPS[handicap];
}

/** From the rule's own roll, so that it cannot disagree with play. */
function totalsOf(pool: Pool, handicap: Handicap = 'none'): Totals {
  let totals = TOTALS.get(codeOf(pool, handicap));
  if (!totals) {
    const odds = enumerate((chance) => rollPool(chance, pool, handicap));
    totals = odds.outcomes.map(({ value, weight }) => ({
      total: value,
      chance: probability(weight, odds.total),
    }));
    TOTALS.set(codeOf(pool, handicap), totals);
  }
  return totals;
}

/** The chance that a pool is beaten by a total that has been rolled. */
function chanceBeaten(pool: Pool, attack: number): number {
  return totalsOf(pool).reduce((sum, { total, chance }) => sum + (beats(attack, total) ? chance : 0), 0);
}

export function chanceToBeat(attack: Pool, handicap: Handicap, defence: Pool): number {
  const [a, b] = [codeOf(attack, handicap), codeOf(defence, 'none')];
  const known = CHANCES.get(a, b, 0);
  if (!Number.isNaN(known)) return known;
  return CHANCES.set(
    a,
    b,
    0,
    totalsOf(attack, handicap).reduce(
      (sum, { total, chance }) => sum + chance * chanceBeaten(defence, total),
      0,
    ),
  );
}

/** F3, F8. */
export function chanceToPass(pool: Pool, need: number): number {
  return 1 - chanceBeaten(pool, need);
}

/** One attack's pools: its own, and the Defence of each figure that it strikes. */
export interface Contest {
  pool: Pool;
  handicap: Handicap;
  struck: { figure: Figure; defence: Pool }[];
}

export function contestOf(content: Content, board: Board, intent: Intent, attack: Attack): Contest {
  let aimed = 0;
  const struck = struckBy(content, board, attack).map((figure) => {
    const cover = coverAgainst(content, attack, figure);
    const facts = factsOf(attack.arm, cover, intent);
    if (figure === attack.target) aimed = facts;
    return { figure, defence: defencePool(content, figure, cover, facts) };
  });
  return {
    pool: attackPool(content, attack, attack.supporters.length, aimed),
    handicap: handicapFor(content, board, intent.unit, attack.figure),
    struck,
  };
}

/** The chance that each figure that a volley strikes is killed. */
export function perilsOf(
  content: Content,
  board: Board,
  intent: Intent,
  attacks: readonly Attack[],
): Map<Figure, number> {
  const perils = new Map<Figure, number>();
  for (const attack of attacks) {
    if (attack.arm.effect !== 'bolt') continue;
    const { pool, handicap, struck } = contestOf(content, board, intent, attack);
    for (const { figure, defence } of struck) {
      const before = perils.get(figure) ?? 0;
      perils.set(figure, before + (1 - before) * chanceToBeat(pool, handicap, defence));
    }
  }
  return perils;
}

/** The exact chance of each number of the target's figures being killed, before any rout. */
export function killOdds(
  content: Content,
  board: Board,
  intent: Intent,
  attacks: readonly Attack[],
): number[] {
  const { figures } = intent.target;
  // By the set of those that have fallen, one bit each.
  let odds = new Float64Array(1 << figures.length);
  odds[0] = 1;
  for (const attack of attacks) {
    const { pool, handicap, struck } = contestOf(content, board, intent, attack);
    const aimed = 1 << figures.indexOf(attack.target);
    const next = odds.map((chance, fallen) => (fallen & aimed ? chance : 0));
    for (const { total, chance } of totalsOf(pool, handicap)) {
      const given = odds.map((before, fallen) => (fallen & aimed ? 0 : before * chance));
      for (const { figure, defence } of struck.filter((victim) => figures.includes(victim.figure))) {
        const [bit, peril] = [1 << figures.indexOf(figure), chanceBeaten(defence, total)];
        for (let fallen = 0; fallen < given.length; fallen++) {
          if (fallen & bit) continue;
          given[fallen | bit]! += given[fallen]! * peril;
          given[fallen]! *= 1 - peril;
        }
      }
      given.forEach((share, fallen) => (next[fallen]! += share));
    }
    odds = next;
  }
  const kills = Array<number>(figures.length + 1).fill(0);
  odds.forEach(
    (chance, fallen) => (kills[figures.filter((_, index) => fallen & (1 << index)).length]! += chance),
  );
  return kills;
}

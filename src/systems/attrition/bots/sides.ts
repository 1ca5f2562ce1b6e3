import type { Attack } from '../attacks.ts';
import { strikeOf } from '../dice.ts';
import { bonusAt, type Party } from '../hands.ts';
import { GREEN, type AttackKind, type Triple } from '../pack/content.ts';
import { FACT } from '../vocabulary.ts';
import type { HitOdds, Rating, Stance } from './ratings.ts';
import type { Force } from './force.ts';
import type { Tables } from './tables.ts';

function newStance(tables: Tables, { worth }: Rating, party: Party, kind: AttackKind, facts: number): Stance {
  const { settings } = tables;
  const { counts } = party.unit;
  const { morale } = party.hand;
  const discards = Math.min(counts[GREEN], settings.winnerDiscards + bonusAt(party, 'winnerDiscards'));
  return {
    kind,
    facts,
    strike: strikeOf(settings, party, kind),
    odds: null,
    losses: tables.lossesOf(counts, kind),
    hitsTaken: bonusAt(party, 'hitsTaken'),
    morale: morale[0] + morale[1] + morale[2] + bonusAt(party, 'morale'),
    enemyMorale: bonusAt(party, 'enemyMorale'),
    tiring: discards <= 0 ? 0 : (discards * worth[GREEN]) / counts[GREEN],
  };
}

/** It is kept with the rating, unless cards have been committed (A26, A27) and the hand is no longer the one rated. */
function stanceOf(tables: Tables, { rating }: Force, party: Party, kind: AttackKind): Stance {
  const facts = party.facts & (party.hand.asksAbout | FACT.fromFlank);
  if (party.hand !== rating.hand) return newStance(tables, rating, party, kind, facts);
  for (let index = 0; index < rating.stances.length; index++) {
    const stance = rating.stances[index]!;
    if (stance.facts === facts && stance.kind === kind) return stance;
  }
  const stance = newStance(tables, rating, party, kind, facts);
  rating.stances.push(stance);
  return stance;
}

/** One side of an attack. Only its first unit can suffer. */
export class Side {
  readonly force: Force;
  readonly stance: Stance;
  /** Hits added to its roll. */
  bonus: number;
  enemyMorale: number;
  private pooled: Triple | null = null;

  constructor(force: Force, stance: Stance) {
    this.force = force;
    this.stance = stance;
    this.bonus = stance.strike.bonus;
    this.enemyMorale = stance.enemyMorale;
  }

  /** Joining units are taken to need the same faces as the first. */
  join({ strike, enemyMorale }: Stance): void {
    const icons = this.pooled ?? this.stance.strike.icons;
    this.pooled = [icons[0] + strike.icons[0], icons[1] + strike.icons[1], icons[2] + strike.icons[2]];
    this.bonus += strike.bonus;
    this.enemyMorale += enemyMorale;
  }

  odds(tables: Tables): HitOdds {
    const { icons, shift } = this.stance.strike;
    return this.pooled ? tables.hits(this.pooled, shift) : (this.stance.odds ??= tables.hits(icons, shift));
  }
}

export function attackingSide(tables: Tables, { kind, attackers }: Attack, forces: readonly Force[]): Side {
  const side = new Side(forces[0]!, stanceOf(tables, forces[0]!, attackers[0]!, kind));
  for (let index = 1; index < forces.length; index++)
    side.join(stanceOf(tables, forces[index]!, attackers[index]!, kind));
  return side;
}

export function defendingSide(tables: Tables, { kind, target }: Attack, force: Force): Side {
  return new Side(force, stanceOf(tables, force, target, kind));
}

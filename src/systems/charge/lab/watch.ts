import type { Tally, Watcher } from '../../../contract/measures.ts';
import type { Result } from '../../../engine/rules.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import type { Text } from '../../../text/language.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import type { AttackEvent, Event } from '../events.ts';
import { lossesOf } from '../losses.ts';
import { findUnit, type Board, type Charge, type State, type Unit } from '../state.ts';

/** C2. */
export const VALUE_GROUPS: Readonly<Record<string, Text>> = {
  'value.2': { en: 'Elite (value 2)', fr: 'Élite (valeur 2)' },
  'value.3': { en: 'Regulars (value 3)', fr: 'Réguliers (valeur 3)' },
  'value.4': { en: 'Levies (value 4)', fr: 'Levées (valeur 4)' },
};

/** What is being counted of one army. */
class Account {
  /** In this turn: the units that it began with, and those that have acted. */
  fielded = 0;
  readonly acted = new Set<string>();
  /** Enemy activations since its own last. */
  waited = 0;
  hasRouted = false;
  /** The turn in which half its units were gone. */
  halvedIn = Infinity;
}

/** Counts what the author asked about: who gets to act, who waits, and how an army comes apart. */
class Scribe implements Watcher<Charge> {
  private readonly content: Content;
  private readonly tally: Tally;
  private readonly accounts = [new Account(), new Account()] as const;
  private attack: AttackEvent | undefined;
  /** Of the latest morale test: when it came, who took it, and whether the army had yet to see a rout. */
  private stage: 'routsEarly' | 'routsLate' = 'routsEarly';
  private standing: Unit[] = [];
  private isFirstRout = false;

  constructor(content: Content, tally: Tally) {
    this.content = content;
    this.tally = tally;
  }

  hear(event: Event, { board }: State): void {
    const { tally } = this;
    switch (event.type) {
      case 'turn':
        this.openTurn(board);
        return;
      case 'turnStops':
        this.closeTurn();
        return;
      case 'initiative':
      case 'turnsUp':
        tally.goesFirst(event.side);
        return;
      case 'activates':
        this.activates(findUnit(board, event.unit)!, event.reaction);
        return;
      case 'holds':
        tally.share('heldReleased', 0, 1);
        return;
      case 'attacks':
        this.attack = event;
        tally.share('flankAttacks', Number(event.flank), 1);
        if (event.held > 0) tally.share('heldReleased', event.held, 0);
        tally.fights(this.content.sides[findUnit(board, event.unit)!.seat], findUnit(board, event.target)!);
        return;
      case 'tires':
        tally.harms(this.attack!.unit, event.unit, event.fatigue);
        return;
      case 'poolTest':
      case 'colourTest':
        this.tests(board, seatOf(this.content, event.side));
        return;
      case 'destroyed':
      case 'routs':
        this.loses(board, findUnit(board, event.unit)!, event.type === 'routs');
        return;
      default:
    }
  }

  end({ board }: State, { winner, reason }: Result): void {
    const { content, tally } = this;
    if (winner === null || reason !== 'broken') return;
    const loser = otherSeat(seatOf(content, winner));
    const units = content.hosts[loser].profiles.length;
    const destroyed = lossesOf(content, board, loser).filter(({ fate }) => fate === 'destroyed').length;
    tally.share('destroyedAtBreak', destroyed, units);
    tally.share('lostAfterPursuit', destroyed + board.armies[loser].caught, units);
    tally.share('lastStand', Number(board.turn > this.accounts[loser].halvedIn + 1), 1);
  }

  private openTurn({ units }: Board): void {
    for (const seat of SEATS) {
      this.accounts[seat].fielded = units.filter((unit) => unit.seat === seat).length;
      this.accounts[seat].acted.clear();
    }
  }

  /** A turn that the end of the battle cuts short is not counted. */
  private closeTurn(): void {
    for (const seat of SEATS) {
      const { acted, fielded } = this.accounts[seat];
      this.tally.share('activated', acted.size, fielded, this.content.sides[seat]);
      this.tally.share('idleTurns', Number(acted.size === 0), 1, this.content.sides[seat]);
    }
  }

  /** A reaction ends a player's wait, but is not the unit's activation. */
  private activates({ id, seat }: Unit, reaction: boolean): void {
    const other = otherSeat(seat);
    this.accounts[seat].waited = 0;
    if (reaction) return;
    this.accounts[seat].acted.add(id);
    this.tally.most('longestWait', ++this.accounts[other].waited, this.content.sides[other]);
  }

  /** Routs follow at once, and are added to the test that is opened here. */
  private tests(board: Board, seat: Seat): void {
    const gone = lossesOf(this.content, board, seat).length;
    this.stage = 4 * gone < this.content.hosts[seat].profiles.length ? 'routsEarly' : 'routsLate';
    this.standing = board.units.filter((unit) => unit.seat === seat);
    this.tally.share(this.stage, 0, this.standing.length);
    this.isFirstRout = !this.accounts[seat].hasRouted;
  }

  private loses(board: Board, unit: Unit, routed: boolean): void {
    const { content, tally } = this;
    const account = this.accounts[unit.seat];
    tally.falls(unit.id, unit);
    if (2 * (lossesOf(content, board, unit.seat).length + 1) >= content.hosts[unit.seat].profiles.length)
      account.halvedIn = Math.min(account.halvedIn, board.turn);
    if (!routed) return;
    tally.share(this.stage, 1, 0);
    if (!this.isFirstRout) return;
    const groupOf = (one: Unit): string => `value.${profileOf(content, one).entry.value}`;
    if (!account.hasRouted) for (const one of this.standing) tally.share('firstToRout', 0, 1, groupOf(one));
    account.hasRouted = true;
    tally.share('firstToRout', 1, 0, groupOf(unit));
  }
}

export function watch(content: Content, tally: Tally): Watcher<Charge> {
  return new Scribe(content, tally);
}

import type { Tally, Watcher } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import type { Content } from '../pack/content.ts';
import type { Event } from '../events.ts';
import { findUnit, type Attrition, type Unit } from '../state.ts';
import { watchOptions } from './watch-options.ts';

type Attack = Event & { type: 'attacks' };

/** Damage is counted in cards. That of a joint attack goes to the unit that led it. */
export function watch(content: Content, tally: Tally): Watcher<Attrition> {
  const entries = content.scenario.sides.flatMap(({ units }) => units);
  const qualities = entries.map(({ quality }) => `quality.${quality}`);
  const cardsLost = entries.map(() => 0);
  let attack: Attack | undefined;
  /** A unit is off the board by the time its removal is told, which is always straight after its last hurt. */
  const lastSeen = new Map<string, Unit>();
  const foeOf = (unit: string): string | null =>
    attack?.target === unit ? attack.unit : attack?.unit === unit ? attack.target : null;
  tally.add('momentum', 0);
  const hearOptions = watchOptions(content, tally);

  return {
    hear(event, { board }) {
      hearOptions(event, board);
      switch (event.type) {
        case 'goesFirst':
          tally.goesFirst(event.side);
          return;
        case 'keepsMomentum':
          tally.add('momentum', 1);
          return;
        case 'attacks':
          attack = event;
          tally.share('flankAttacks', event.flank ? 1 : 0, 1);
          tally.share('jointAttacks', event.joiners.length > 0 ? 1 : 0, 1);
          tally.fights(findUnit(board, event.unit)!.side, findUnit(board, event.target)!);
          return;
        case 'absorbs':
          lastSeen.set(event.unit, findUnit(board, event.unit)!);
          if (attack?.kind === 'shoot') tally.share('idleVolleys', sum(event.lost) === 0 ? 1 : 0, 1);
          return;
        case 'loses': {
          const unit = findUnit(board, event.unit)!;
          lastSeen.set(unit.id, unit);
          cardsLost[unit.slot]! += sum(event.lost);
          const struck = event.cause === 'hits' || event.cause === 'beaten';
          tally.harms(struck ? foeOf(unit.id) : null, unit.id, sum(event.lost));
          return;
        }
        case 'morale': {
          const unit = findUnit(board, event.unit)!;
          lastSeen.set(unit.id, unit);
          tally.share('testsPassed', event.passed ? 1 : 0, 1, qualities[unit.slot]);
          return;
        }
        case 'removed': {
          const unit = lastSeen.get(event.unit);
          if (unit) tally.mean('lossesAtTheEnd', cardsLost[unit.slot]!, qualities[unit.slot]);
          tally.falls(event.unit, unit);
          return;
        }
        default:
      }
    },
    end({ board }) {
      for (const [slot, { id }] of entries.entries())
        tally.share('standing', board.lost.includes(id) ? 0 : 1, 1, qualities[slot]);
    },
  };
}

import type { Line } from '../../../contract/presenter.ts';
import { teller } from '../../../contract/telling/lines.ts';
import type { Event } from '../events.ts';
import type { Fate } from '../terms.ts';
import type { Phrases } from './phrases.ts';

const RULE_OF_FATE: Readonly<Record<Fate, string>> = {
  killed: 'P8',
  broken: 'P6',
  routed: 'P8',
  overrun: 'P11',
  wrecked: 'P10',
  abandoned: 'P10',
  trapped: 'P10',
};

export function narrate(phrases: Phrases, event: Event): Line | null {
  const { words, pack } = phrases;
  const line = teller(phrases, event);
  switch (event.type) {
    case 'ability':
      return null;
    case 'turn':
      return { text: words.say('log.turn', { turn: event.turn }), weight: 'heading' };
    case 'deploys':
      return line('minor', 'P1');
    case 'extraTurn':
      return line('major', 'P1');
    case 'draws':
      return { ...line('minor', 'P2'), drawn: [{ colour: phrases.dice(event.side), count: 1 }] };
    case 'keeps':
      return line('minor', 'P2');
    case 'ordered':
    case 'rallies':
    case 'ducks':
    case 'ambushes':
    case 'losesTarget':
      return line('major', 'P3');
    case 'orderTest':
    case 'moraleTest': {
      const told =
        event.type === 'orderTest'
          ? line('major', 'P6', { order: words.say('order', { order: event.order }) })
          : line('major', event.why === 'fire' ? 'P10' : 'P8');
      return {
        ...told,
        details: [{ text: words.say('log.morale', { terms: phrases.terms(event.terms) }), rule: 'P5' }],
      };
    }
    case 'blunders':
      return line('major', 'P6');
    case 'pinned':
      return line('minor', 'P6', {}, event.pins === event.total ? 'log.firstPinned' : 'log.pinned');
    case 'moves': {
      const { unit: piece, path, length } = event;
      return {
        ...line('minor', 'P4', { length: phrases.length(length) }, length === 0 ? 'log.pivots' : 'log.moves'),
        cue: { kind: 'move', piece, path },
      };
    }
    case 'fires':
      return {
        ...line('major', event.method === 'direct' ? 'P7' : 'P9', {
          weapon: pack.weapons[event.weapon]!.name,
          casualties: event.casualties ?? 0,
        }),
        details: phrases.workings(event),
        cue: { kind: 'shot', piece: event.unit, target: event.target },
      };
    case 'pierces': {
      const effects = words.list(
        [...new Set(event.effects)].map((effect) => words.say('effect', { effect })),
      );
      return line('major', 'P10', { effects }, event.effects.length > 0 ? 'log.pierces' : 'log.glances');
    }
    case 'loses':
      return { ...line('minor', 'P8'), cue: { kind: 'loss', piece: event.unit, count: event.men } };
    case 'boards':
    case 'leaves':
    case 'bailsOut':
      return line(event.type === 'bailsOut' ? 'major' : 'minor', 'P10');
    case 'defends':
    case 'assaults':
    case 'standOff':
      return line('major', 'P11');
    case 'strikes':
      return { ...line('major', 'P11'), cue: { kind: 'clash', piece: event.unit, target: event.target } };
    case 'removed':
      return { ...line('major', RULE_OF_FATE[event.fate]), cue: { kind: 'removed', piece: event.unit } };
  }
}

import type { Line } from '../../../contract/presenter.ts';
import { teller } from '../../../contract/telling/lines.ts';
import { toInches } from '../../../field/length.ts';
import type { Event } from '../events.ts';
import { describeRule } from '../faces/describe.ts';
import type { Phrases } from './phrases.ts';

/** Two dice never show less. */
const LOWEST_ROLL = 2;

export function narrate(phrases: Phrases, event: Event): Line | null {
  const { words, pack } = phrases;
  const line = teller(phrases, event);

  switch (event.type) {
    case 'ability':
      return null;
    case 'turn':
      return { text: line('heading', 'M1').text, weight: 'heading', side: event.side };
    case 'rollsOff':
    case 'deploys':
      return line('minor', 'M1');
    case 'goesFirst':
      return line('major', 'M1');
    case 'commands':
      return event.relayed > 0 ? line('minor', 'M3') : null;
    case 'astray':
      return line('major', 'M3');
    case 'moves': {
      const byPower = event.how === 'shift' || event.how === 'push';
      return {
        ...line(byPower ? 'major' : 'minor', byPower ? 'M6' : 'M4', { length: toInches(event.length) }),
        cue: { kind: 'move', piece: event.figure, path: event.path },
      };
    }
    case 'stumbles':
      return line(event.hurt ? 'major' : 'minor', 'M4');
    case 'attacks': {
      const { figure: piece, target, manner } = event;
      return {
        ...line('major', manner === 'parting' ? 'M4' : 'M5', {
          need: Math.max(LOWEST_ROLL, event.defence - event.attack),
        }),
        details: [phrases.sums(event)],
        ...(manner !== 'power' && { cue: { kind: manner === 'shot' ? 'shot' : 'clash', piece, target } }),
      };
    }
    case 'casts': {
      const { figure: piece, power, target, targets, works } = event;
      return {
        ...line('major', 'M6', { power: phrases.power(power), self: String(piece === target) }),
        details: [{ text: phrases.powerText(power), rule: 'M6' }],
        ...(works && { cue: { kind: 'spell', piece, targets } }),
      };
    }
    case 'loses':
      return { ...line('minor', 'M5'), cue: { kind: 'loss', piece: event.figure, count: event.life } };
    case 'charmed': {
      const { name, text } = describeRule(pack, event.ability, words);
      return { ...line('minor', 'M6', { ability: name }), details: [{ text }] };
    }
    case 'heals':
    case 'appears':
      return line('major', 'M6');
    case 'removed':
      return { ...line('major', 'M5'), cue: { kind: 'removed', piece: event.figure } };
  }
}

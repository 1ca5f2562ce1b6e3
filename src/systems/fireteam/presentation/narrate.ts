import type { Line } from '../../../contract/presenter.ts';
import { teller } from '../../../contract/telling/lines.ts';
import type { Event } from '../events.ts';
import { poolText } from '../pools.ts';
import { RULE_OF_OCCASION } from '../openings.ts';
import type { Phrases } from './phrases.ts';

export function narrate(phrases: Phrases, event: Event): Line | null {
  const { words, settings } = phrases;
  const line = teller(phrases, event, {
    ...('arm' in event && { arm: phrases.arm(event.arm, 'use' in event ? event.use : 'cast') }),
    ...('pool' in event && { pool: poolText(event.pool) }),
  });
  switch (event.type) {
    case 'ability':
      return null;
    case 'turn':
      return { text: words.say('log.turn', { turn: event.turn }), weight: 'heading' };
    case 'deploys':
    case 'leads':
      return line('minor', 'F2');
    case 'scores':
    case 'declares':
      return line('major', 'F2');
    case 'promotes':
      return line('minor', 'F3');
    case 'moves': {
      const [{ piece, ...pose }, ...group] = event.places as [(typeof event.places)[number]];
      const rule = event.reacting ? 'F12' : settings.edition === 2 ? 'F2' : 'F11';
      return {
        ...line('minor', rule, { length: phrases.length(event.length) }),
        cue: { kind: 'move', piece, path: [pose], group },
      };
    }
    case 'reserves':
      return line('major', settings.edition === 2 ? 'F6' : 'F11');
    case 'alerts':
      return line('major', 'F7');
    case 'readies':
      return line('minor', 'F13');
    case 'charges':
      return line('minor', 'F11');
    case 'recovers':
    case 'suppresses':
      return line('minor', 'F14');
    case 'reacts':
      return line('major', RULE_OF_OCCASION[event.occasion]);
    case 'alertTest':
    case 'routTest': {
      const lender = phrases.unit(event.by);
      const details =
        lender === phrases.unit(event.unit) ? [] : [{ text: words.say('log.lent', { lender }), rule: 'F8' }];
      return { ...line('major', event.type === 'alertTest' ? 'F8' : 'F3'), details };
    }
    case 'foiled':
      return line('major', 'F4');
    case 'darkness':
    case 'link':
      return { ...line('major', 'F4'), cue: { kind: 'spell', piece: event.figure, targets: [event.target] } };
    case 'template':
      return {
        ...line('major', 'F14', { attack: phrases.total(event.attack) }),
        details: phrases.working('log.attackPool', event.attack, event.handicap),
        cue: { kind: 'shot', piece: event.figure, target: event.target, template: event.radius },
      };
    case 'attacks': {
      const { attack, defence, supporters } = event;
      const totals = {
        attack: phrases.total(attack),
        defence: phrases.total(defence),
        total: attack.total,
        supporters: supporters.length,
      };
      const resisted = phrases.working('log.defencePool', defence);
      if (event.caught) return { ...line('minor', 'F14', totals, 'log.caught'), details: resisted };
      return {
        ...line('minor', supporters.length > 0 ? 'F4' : 'F2', totals),
        details: [...phrases.working('log.attackPool', attack, event.handicap), ...resisted],
        cue: { kind: event.use === 'fight' ? 'clash' : 'shot', piece: event.figure, target: event.target },
      };
    }
    case 'falls': {
      const weight = event.routed && event.left > 0 ? 'minor' : 'major';
      return { ...line(weight, event.routed ? 'F3' : 'F2'), cue: { kind: 'removed', piece: event.figure } };
    }
  }
}

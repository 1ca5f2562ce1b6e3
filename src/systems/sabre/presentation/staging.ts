import type { Line, Retouch } from '../../../contract/presenter.ts';
import { bodyAt } from '../../../field/body.ts';
import { profileOf } from '../pack/content.ts';
import type { Event, Guise } from '../events.ts';
import { figuresOf } from '../faces/figures.ts';
import { STAGES } from '../terms.ts';
import type { Phrases } from './phrases.ts';
import { pipsOf } from './piece.ts';

function retouchOf({ content }: Phrases, piece: string, now: Guise): Retouch {
  const figures = figuresOf(profileOf(content, piece).kind.entry, now);
  return { piece, body: bodyAt(now, now, now.facing), figures, pips: pipsOf(now.bases, now.wounds) };
}

/** B3, B7: while a turn is acted out, counters turn over and bases go at the very line that says so. */
export function stagingOf(phrases: Phrases, event: Event): Pick<Line, 'retouches' | 'step'> {
  switch (event.type) {
    case 'stage':
      return {
        step: {
          names: STAGES.map((phase) => phrases.words.say('phase', { phase })),
          current: STAGES.indexOf(event.stage),
        },
      };
    case 'delayed':
    case 'arrives':
      return { step: null };
    case 'orders':
      return { retouches: event.units.map((piece) => ({ piece, order: 'faceDown' })) };
    case 'sealed':
    case 'shows':
      return { retouches: [{ piece: event.unit, order: event.order }] };
    case 'tests':
      return event.trial === 'charge' && !event.passed
        ? { retouches: [{ piece: event.unit, order: null }] }
        : {};
    case 'shaken':
      return { retouches: [{ ...retouchOf(phrases, event.unit, event.now), order: null }] };
    default:
      return 'now' in event && event.now.bases > 0
        ? { retouches: [retouchOf(phrases, event.unit, event.now)] }
        : {};
  }
}

import type { Line } from '../../../contract/presenter.ts';
import { teller } from '../../../contract/telling/lines.ts';
import type { Event, Manner, Trial } from '../events.ts';
import { STAGES } from '../terms.ts';
import type { Phrases } from './phrases.ts';
import { stagingOf } from './staging.ts';

const RULE_OF_MANNER: Readonly<Record<Manner, string>> = {
  move: 'B6',
  charge: 'B7',
  fallBack: 'B9',
  flight: 'B9',
  pursuit: 'B9',
  aside: 'B2',
};
const RULE_OF_TRIAL: Readonly<Record<Trial, string>> = {
  rally: 'B3',
  charge: 'B7',
  fire: 'B10',
  melee: 'B9',
};

function resultLine(
  phrases: Phrases,
  { units, scores: [high, low], terms }: Extract<Event, { type: 'result' }>,
): Line {
  const { words } = phrases;
  const names = units.map((ids) => phrases.units(ids));
  return {
    text: words.say(high === low ? 'log.tie' : 'log.result', {
      winners: names[0]!,
      losers: names[1]!,
      high,
      low,
    }),
    weight: 'major',
    rule: 'B9',
    ...(high > low && { side: phrases.sideOf(units[0][0]!) }),
    details: names.map((name, index) => ({
      text: words.say('log.score', { units: name, terms: phrases.terms(terms[index]!) }),
      rule: 'B9',
    })),
  };
}

function lineOf(phrases: Phrases, event: Event): Line | null {
  const { words } = phrases;
  const line = teller(phrases, event, 'order' in event ? { order: phrases.word(event.order) } : {});
  switch (event.type) {
    case 'ability':
      return null;
    case 'turn':
      return { text: words.say('log.turn', { turn: event.turn }), weight: 'heading' };
    case 'deploys':
      return line('minor', 'B1');
    case 'bids':
      return event.points === 0 ? null : line('minor', 'B2');
    case 'leads':
      return line('minor', 'B2');
    case 'initiative':
      return line('minor', 'B2', {}, event.total === event.against ? 'log.initiativeTied' : 'log.initiative');
    case 'orders':
      return line(
        'minor',
        'B3',
        { count: event.units.length, units: phrases.units(event.units) },
        event.cost + event.units.length === 0 ? 'log.noOrders' : 'log.orders',
      );
    case 'sealed':
    case 'shows':
    case 'transfers':
    case 'rallies':
    case 'reorganises':
      return line('minor', 'B3');
    case 'tests':
      return {
        ...line('major', RULE_OF_TRIAL[event.trial]),
        details: [{ text: words.say('log.morale', { terms: phrases.terms(event.terms) }), rule: 'B9' }],
      };
    case 'moves': {
      const { unit: piece, path, length, manner } = event;
      return {
        ...line('minor', RULE_OF_MANNER[manner], {
          length: phrases.length(length),
          manner: length === 0 ? 'turn' : manner,
        }),
        cue: { kind: 'move', piece, path },
      };
    }
    case 'reforms':
      return line('minor', 'B6', { formation: words.say('formation', { formation: event.now.formation }) });
    case 'charges':
    case 'counterCharges':
      return line('major', 'B4');
    case 'contact':
      return line('minor', 'B8');
    case 'stage':
      return line('major', 'B7', {
        step: STAGES.indexOf(event.stage) + 1,
        steps: STAGES.length,
        stage: words.say('phase', { phase: event.stage }),
      });
    case 'fires':
    case 'strikes': {
      const [rule, kind] = event.type === 'fires' ? (['B10', 'shot'] as const) : (['B8', 'clash'] as const);
      return {
        ...line('major', rule),
        details: phrases.workings(event, event.workings, rule),
        cue: { kind, piece: event.unit, target: event.target },
      };
    }
    case 'suffers':
      return {
        ...line(event.bases > 0 ? 'major' : 'minor', 'B7'),
        cue: { kind: 'loss', piece: event.unit, count: event.wounds },
      };
    case 'result':
      return resultLine(phrases, event);
    case 'shaken':
      return line('major', 'B5');
    case 'removed':
      return { ...line('major', 'B9'), cue: { kind: 'removed', piece: event.unit } };
    case 'hides':
    case 'delayed':
      return line('minor', 'B11');
    case 'arrives':
      return line('major', 'B11');
  }
}

export function narrate(phrases: Phrases, event: Event): Line | null {
  const line = lineOf(phrases, event);
  return line && { ...line, ...stagingOf(phrases, event) };
}

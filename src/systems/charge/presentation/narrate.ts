import type { Line } from '../../../contract/presenter.ts';
import type { SceneDice } from '../../../contract/scene.ts';
import { teller } from '../../../contract/telling/lines.ts';
import type { PlayingCard } from '../../../dice/playing-cards.ts';
import { seatOf } from '../pack/content.ts';
import type { AttackEvent, Event, Term } from '../events.ts';
import type { Phrases } from './phrases.ts';

const RULE_OF_COMMAND = { bag: 'C8', divisions: 'C10', suits: 'C11', hand: 'C12' };
const RULE_OF_INITIATIVE = { bag: 'C6', divisions: 'C9', suits: 'C11', hand: 'C12' };

function faceUp(cards: readonly PlayingCard[]): Line['cards'] {
  return cards.map((face) => ({ face }));
}

function blueAndRed(blue: number, red: number): SceneDice[] {
  return [
    { colour: 'blue', count: blue },
    { colour: 'red', count: red },
  ];
}

function attackDetails(phrases: Phrases, event: AttackEvent): Line['details'] {
  const { words, content } = phrases;
  const flawless: Term[] =
    event.failures === 0 ? [{ cause: 'flawless', add: content.settings.flawlessFatigue }] : [];
  const allowance = words.say('log.allowance', { terms: phrases.terms(event.allowanceTerms) });
  const fatigue = words.say('log.fatigue', { terms: phrases.terms([...event.fatigueTerms, ...flawless]) });
  return [allowance, ...(event.fatigue > 0 ? [fatigue] : [])].map((text) => ({ text, rule: 'C15' }));
}

export function narrate(phrases: Phrases, event: Event): Line | null {
  const { words, content } = phrases;
  const { settings } = content;
  const line = teller(phrases, event, 'card' in event ? { card: phrases.cards([event.card]) } : {});
  const commandRule = RULE_OF_COMMAND[settings.activation];
  switch (event.type) {
    case 'ability':
      return null;
    case 'turn':
      return { text: words.say('log.turn', { turn: event.turn }), weight: 'heading' };
    case 'deploys':
      return line('minor', 'C4');
    case 'focus':
      return line('major', 'C4', { division: phrases.division(event.side, event.division) });
    case 'stakes':
      return line('minor', 'C6');
    case 'rollsOff':
    case 'initiative':
      return line(event.type === 'initiative' ? 'major' : 'minor', RULE_OF_INITIATIVE[settings.activation]);
    case 'givesUp':
    case 'handsOver':
    case 'drops':
    case 'swaps':
    case 'standsDown':
    case 'trades':
      return line('minor', commandRule);
    case 'turnStops':
    case 'stalls':
      return line('major', commandRule);
    case 'draws':
      return {
        ...line('minor', 'C7'),
        drawn: blueAndRed(event.dice - event.reds, event.reds),
        details: [{ text: words.say('log.dice', { terms: phrases.terms(event.terms) }), rule: 'C7' }],
      };
    case 'dealt':
    case 'plays':
      return {
        ...line('reaction' in event && event.reaction ? 'major' : 'minor', commandRule, {
          cards: phrases.cards(event.cards),
        }),
        cards: faceUp(event.cards),
      };
    case 'joker':
      return line('major', 'C13');
    case 'leads':
      return { ...line('minor', 'C9'), cards: faceUp([event.card]) };
    case 'turnsUp':
    case 'keeps':
    case 'wastes':
      return { ...line('minor', 'C11'), cards: faceUp([event.card]) };
    case 'groups':
      return {
        ...line('minor', 'C13', { units: phrases.units(event.units) }),
        side: phrases.sideOf(event.units[0]!),
      };
    case 'activates':
      return event.again && !event.reaction ? line('minor', 'C11', {}, 'log.again') : null;
    case 'moves': {
      const { meets, length, unit: piece, path } = event;
      const told =
        meets === null
          ? line('minor', 'C14', { length: phrases.length(length) }, length === 0 ? 'log.turns' : 'log.moves')
          : line('major', 'C14', { target: phrases.target(meets, piece) }, 'log.charges');
      return { ...told, cue: { kind: 'move', piece, path } };
    }
    case 'forms':
      return line('major', 'C14');
    case 'holds':
    case 'heldLost':
      return line('major', 'C16');
    case 'attacks':
      return {
        ...line('major', 'C15', { lands: String(event.fatigue > 0) }),
        details: attackDetails(phrases, event),
        cue: { kind: event.kind === 'shoot' ? 'shot' : 'clash', piece: event.unit, target: event.target },
      };
    case 'tires':
      return { ...line('major', 'C17'), cue: { kind: 'loss', piece: event.unit, count: event.fatigue } };
    case 'shifts':
      return {
        ...line('minor', event.why === 'givesGround' ? 'C17' : 'C18'),
        cue: { kind: 'move', piece: event.unit, path: [event.to] },
      };
    case 'disordered':
    case 'generalLost':
      return line('major', 'C17');
    case 'destroyed':
      return { ...line('major', 'C17'), cue: { kind: 'removed', piece: event.unit } };
    case 'addsRed':
      return { ...line('minor', 'C19'), drawn: blueAndRed(0, event.reds) };
    case 'feedsPool':
      return line('minor', 'C19');
    case 'poolTest':
      return line('major', 'C20', { units: content.hosts[seatOf(content, event.side)].profiles.length });
    case 'colourTest': {
      const { colour, lost } = event;
      const total = content.hosts[seatOf(content, event.side)].totalMorale;
      const text = words.say('log.colourLosses', { lost, total, need: settings[`${colour}Need`] });
      return {
        ...line('major', 'C22', { colour: words.say('colour', { colour }) }),
        details: [{ text, rule: 'C21' }],
      };
    }
    case 'routs':
      return {
        ...line('major', event.system === 'pool' ? 'C20' : 'C22'),
        cue: { kind: 'removed', piece: event.unit },
      };
    case 'breaks':
    case 'pursues':
      return line('major', 'C23');
  }
}

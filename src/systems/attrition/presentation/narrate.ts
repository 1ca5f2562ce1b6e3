import { signed } from '../../../content/abilities.ts';
import type { Line, Note } from '../../../contract/presenter.ts';
import { lineAbout, minor, type Subject } from '../../../contract/telling/lines.ts';
import { sum } from '../../../dice/chance.ts';
import { toInches } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import type { Params } from '../../../text/words.ts';
import type { Key } from '../messages/index.ts';
import { SHADES, type Triple } from '../pack/content.ts';
import type { Cause, Event } from '../events.ts';
import { COLOURS } from '../pack/schema.ts';
import { narrateOption } from './narrate-options.ts';
import { narrateVersion } from './narrate-versions.ts';
import { faceUp, type Phrases } from './phrases.ts';

type EventOf<Type extends Event['type']> = Event & { type: Type };

const RULE_OF_LOSS: Record<Cause, string> = {
  hits: 'A17',
  beaten: 'A21',
  fought: 'A20',
  leaving: 'A13',
  momentum: 'A10',
  rout: 'A23',
  marching: 'A25',
  feat: 'A32',
  sure: 'A26',
  played: 'A28',
  stratagem: 'A28',
  transformed: 'A28',
};

function narrateMoves(phrases: Phrases, event: EventOf<'moves'>): Line {
  const { words } = phrases;
  const { unit, path, into } = event;
  const cue = { kind: 'move', piece: unit, path } as const;
  if (event.length === 0) {
    const key = path[0]!.facing === path.at(-1)!.facing ? 'stays' : 'turns';
    return { ...minor(lineAbout(phrases, event, key, 'A13')), cue };
  }
  const lengths = path
    .slice(1)
    .map((to, leg) => words.say('length', { length: toInches(distance(path[leg]!, to)) }));
  const details: Note[] = [
    { text: words.say('legs', { count: lengths.length, lengths: words.list(lengths) }), rule: 'A12' },
  ];
  if (event.rough > 0)
    details.push({ text: words.say('rough', { length: toInches(event.rough) }), rule: 'A13' });
  const params = { length: toInches(event.length), target: into === null ? '' : phrases.target(into, unit) };
  return { ...lineAbout(phrases, event, into === null ? 'moves' : 'movesInto', 'A12', params), details, cue };
}

function narrateRoll(phrases: Phrases, event: EventOf<'rolls'>): Line {
  const { words } = phrases;
  const { shift, bonus } = event;
  const details: Note[] = phrases.dice(event.icons, shift).map((text) => ({ text, rule: 'A15' }));
  if (shift !== 0) {
    const text = words.say('shift', { size: Math.abs(shift), sign: shift < 0 ? 'minus' : 'plus' });
    details.push({ text, rule: event.kind === 'melee' ? 'A20' : 'A15' });
  }
  if (bonus !== 0) details.push({ text: words.say('bonus', { amount: signed(bonus) }), rule: 'A4' });
  if (event.sure) details.push({ text: words.say('sureInRoll', { hits: event.sure }), rule: 'A26' });
  const shown = event.cards.length > 0 ? 'shownHand' : 'shownNothing';
  const rule = phrases.content.settings.bluff ? 'A27' : 'A6';
  details.push({ text: words.say(shown, { cards: phrases.cards(event.cards) }), rule });
  return { ...lineAbout(phrases, event, 'rolls', 'A15', { hits: event.hits }), details };
}

function narrateMelee(
  phrases: Phrases,
  { attacker, defender, hits: [ours, theirs] }: EventOf<'melee'>,
): Line {
  if (ours === theirs)
    return { text: phrases.words.say('meleeTied', { hits: ours }), rule: 'A20', weight: 'major' };
  const score = { more: Math.max(ours, theirs), fewer: Math.min(ours, theirs) };
  return lineAbout(phrases, { unit: ours > theirs ? attacker : defender }, 'meleeWon', 'A20', score);
}

function narrateAbsorbing(phrases: Phrases, event: EventOf<'absorbs'>): Line | null {
  const { words } = phrases;
  const { greenAbsorbs: green, blueAbsorbs: blue, redAbsorbs: red, leftoverHits } = phrases.content.settings;
  const { hits, carried, lost, left } = event;
  if (hits === 0 && sum(lost) === 0) return null;
  const each = [green, blue, red] as const;
  const details: Note[] = [{ text: words.say('thresholds', { green, blue, red }), rule: 'A17' }];
  for (const shade of SHADES.filter((some) => lost[some] > 0)) {
    const cards = phrases.colours(SHADES.map((some) => (some === shade ? lost[shade] : 0)) as Triple);
    details.push({ text: words.say('absorbed', { hits: lost[shade] * each[shade], cards }) });
  }
  if (left > 0) details.push({ text: words.say('leftover', { left, fate: leftoverHits }) });
  return { ...lineAbout(phrases, event, 'absorbs', 'A17', { hits, carried, cards: sum(lost) }), details };
}

function narrateMorale(phrases: Phrases, event: EventOf<'morale'>): Line {
  const { words } = phrases;
  const { number, icons } = event;
  const parts = [
    ['moraleMargin', event.margin],
    ['moraleFlank', event.flank],
    ['moraleEnemy', event.enemy],
  ] as const;
  const details = [
    { text: words.say('moraleBase', { count: phrases.content.settings.moraleBase }), rule: 'A22' },
    ...parts
      .filter(([, add]) => add !== 0)
      .map(([key, add]) => ({ text: words.say(key, { amount: signed(add) }) })),
  ];
  const failure = icons === null ? 'moraleFailed' : 'moraleBroken';
  return {
    ...lineAbout(phrases, event, event.passed ? 'moralePassed' : failure, 'A22', {
      number,
      icons: icons ?? 0,
    }),
    details,
  };
}

export function narrate(phrases: Phrases, event: Event): Line | null {
  const line = (key: Key, rule: string, params?: Params): Line =>
    lineAbout(phrases, event as Subject, key, rule, params);
  switch (event.type) {
    // The cards themselves show on the table or in the question that follows.
    case 'activates':
    case 'looks':
    case 'givenCards':
    case 'exposedCards':
      return null;
    case 'turn':
      return { text: phrases.words.say('turn', { turn: event.turn }), weight: 'heading' };
    case 'deploys':
    case 'reshuffles':
      return minor(line(event.type, 'A7'));
    case 'draws':
      return minor(line('draws', 'A11', { count: event.count, objectives: event.objectives }));
    case 'drawnCards':
      return {
        ...minor(line('drawnCards', 'A11', { cards: phrases.cards(event.cards) })),
        cards: faceUp(event.cards),
      };
    case 'gives':
      return minor(line('gives', 'A11', { count: event.count }));
    case 'bids':
      return {
        ...minor(line('bids', 'A8', { count: event.cards.length, icons: event.icons })),
        cards: faceUp(event.cards),
      };
    case 'rollsOff':
      return minor(line('rollsOff', 'A8', { face: event.face }));
    case 'goesFirst':
      return line('goesFirst', 'A8', { spent: event.spent });
    case 'offers':
      return minor(line('offers', 'A10', { cards: event.cards }));
    case 'keepsMomentum':
      return line('keepsMomentum', 'A10');
    case 'moves':
      return narrateMoves(phrases, event);
    case 'reserves':
      return line('reserves', 'A16', { kind: event.kind });
    case 'reserveLost':
      return minor(line('reserveLost', 'A16'));
    case 'attacks': {
      const { unit, target, kind, joiners } = event;
      const params = {
        kind,
        flank: String(event.flank),
        joined: joiners.length,
        joiners: phrases.units(joiners),
      };
      const rule = event.flank ? 'A19' : 'A14';
      return {
        ...line('attacks', joiners.length > 0 ? 'A16' : rule, params),
        cue: { kind: kind === 'shoot' ? 'shot' : 'clash', piece: unit, target },
      };
    }
    case 'ability':
      return {
        ...phrases.modifier(event.unit, event.ability, event.point, event.add),
        side: phrases.sideOf(event.unit),
        weight: 'minor',
      };
    case 'rolls':
      return narrateRoll(phrases, event);
    case 'extraHits':
      return minor(
        line('extraHits', event.cause === 'joint' ? 'A16' : 'A10', { hits: event.hits, cause: event.cause }),
      );
    case 'melee':
      return narrateMelee(phrases, event);
    case 'absorbs':
      return narrateAbsorbing(phrases, event);
    case 'picksFromFlank':
      return minor(line('picksFromFlank', 'A19', { colour: COLOURS[event.shade] }));
    case 'shields':
      if (event.guarded) return minor(line('shieldsGuarded', 'A30', { count: event.count }));
      return minor(line('shields', 'A18', { count: event.count, cover: event.cover }));
    case 'loses': {
      // The line before has shown the card.
      if (event.cause === 'sure' || event.cause === 'played') return null;
      const told = line('loses', RULE_OF_LOSS[event.cause], {
        cause: event.cause,
        cards: phrases.colours(event.lost),
      });
      return { ...told, cue: { kind: 'loss', piece: event.unit, count: sum(event.lost) } };
    }
    case 'lostCards':
      return {
        ...minor(line('lostCards', 'A6', { cards: phrases.cards(event.cards) })),
        cards: faceUp(event.cards),
      };
    case 'fallsBack': {
      const { unit, path, length, fleeing } = event;
      const told = line(length > 0 ? 'fallsBack' : 'hemmedIn', fleeing ? 'A22' : 'A21', {
        length: toInches(length),
        fleeing: String(fleeing),
      });
      return { ...minor(told), cue: { kind: 'move', piece: unit, path } };
    }
    case 'morale':
      return narrateMorale(phrases, event);
    case 'moraleIcons':
      return minor(line('moraleIcons', 'A22', { icons: event.icons }));
    case 'removed':
      return {
        ...line('removed', event.fate === 'destroyed' ? 'A17' : 'A22', { fate: event.fate }),
        cue: { kind: 'removed', piece: event.unit },
      };
    case 'passes':
    case 'risks':
    case 'crosses':
    case 'takesPrize':
    case 'dropsPrize':
      return narrateVersion(phrases, event);
    default:
      return narrateOption(phrases, event);
  }
}

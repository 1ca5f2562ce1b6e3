import { describeChange, worded } from '../../../content/abilities.ts';
import { cardOf } from '../../../contract/cards/face-names.ts';
import type { Line, Note } from '../../../contract/presenter.ts';
import { lineAbout, minor, type Subject } from '../../../contract/telling/lines.ts';
import { toCentimetres } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import type { Params } from '../../../text/words.ts';
import type { AttackKind, Event, Shift, Tested } from '../events.ts';
import type { Key } from '../messages/index.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';
import type { Phrases } from './phrases.ts';

type EventOf<Type extends Event['type']> = Event & { type: Type };

const RULE_OF_ATTACK: Readonly<Record<AttackKind, string>> = {
  melee: 'W5',
  hack: 'W5',
  shot: 'W7',
  spell: 'W16',
};
const RULE_OF_SHIFT: Readonly<Record<Shift, string>> = {
  recoils: 'W5',
  follows: 'W6',
  flees: 'W8',
  regroups: 'W9',
  pushed: 'W16',
  teleported: 'W16',
};
const RULE_OF_CHANGE = {
  stands: 'W3',
  breaksFree: 'W3',
  burnsOut: 'W11',
  falls: 'W5',
  transfixed: 'W11',
  poisoned: 'W10',
  cured: 'W10',
};

/** Rules that show in a roll's arithmetic, or that would be told at every turn. */
const UNREMARKABLE: readonly AbilityPoint[] = [
  'melee',
  'shooting',
  'defence',
  'move',
  'slow',
  'bow',
  'inspires',
  'commands',
  'animal',
  'undead',
];

function tested(phrases: Phrases, event: Tested, key: Key, rule: string, params: Params): Line {
  const { dice, need, failures } = event;
  const details = [{ text: phrases.words.say('log.tested', { dice, need, failures }) }];
  return { ...lineAbout(phrases, event, key, rule, { failures, ...params }), details };
}

function narrateMove(phrases: Phrases, event: EventOf<'moves'>): Line {
  const { words } = phrases;
  const { figure, path, into } = event;
  const lengths = path
    .slice(1)
    .map((to, leg) => words.say('length', { length: toCentimetres(distance(path[leg]!, to)) }));
  const details: Note[] = [
    { text: words.say('log.legs', { count: lengths.length, lengths: words.list(lengths) }) },
  ];
  if (event.broken) details.push({ text: words.say('log.broken'), rule: 'W3' });
  const params = {
    length: toCentimetres(event.length),
    target: into === null ? '' : phrases.target(into, figure),
  };
  const line = lineAbout(phrases, event, into === null ? 'log.moves' : 'log.movesInto', 'W3', params);
  return { ...line, details, cue: { kind: 'move', piece: figure, path } };
}

function narrateClash(phrases: Phrases, { kind, attacker, defender, loser, fate }: EventOf<'clash'>): Line {
  const { words } = phrases;
  const rule = RULE_OF_ATTACK[kind];
  const details: Note[] = [attacker, defender].map(({ figure, die, terms, total }) => ({
    text: words.say('log.throw', { figure: phrases.figure(figure), die, terms: phrases.terms(terms), total }),
  }));
  if (loser === null)
    return {
      ...lineAbout(phrases, attacker, 'log.clashIdle', rule, {
        first: attacker.total,
        second: defender.total,
      }),
      details,
    };
  const [won, lost] = loser === defender.figure ? [attacker, defender] : [defender, attacker];
  const params = {
    winner: phrases.figure(won.figure),
    loser: phrases.target(loser, won.figure),
    more: won.total,
    fewer: lost.total,
  };
  details.push({ text: words.say('log.fate', { fate }), rule: 'W5' });
  return { ...lineAbout(phrases, won, 'log.clashWon', rule, params), details };
}

function narrateCast(phrases: Phrases, event: EventOf<'casts'>): Line {
  const { figure, spell, power, reserve, targets } = event;
  const params = {
    spell: phrases.spell(spell),
    power,
    count: targets.length,
    targets: phrases.targets(targets, figure),
  };
  return {
    ...lineAbout(phrases, event, 'log.casts', 'W14', params),
    details: [
      { text: phrases.words.say('log.power', { power, reserve, rolled: power - reserve }) },
      { text: phrases.spellText(spell, power), rule: 'W16' },
    ],
    cards: [cardOf('spell', spell)],
    cue: { kind: 'spell', piece: figure, targets },
  };
}

function narrateWeather(phrases: Phrases, weather: string | null): Line {
  const { words } = phrases;
  if (weather === null) return { text: words.say('log.clearSky'), rule: 'W20', weight: 'minor' };
  const text = words.say('log.weather', { weather: phrases.weather(weather) });
  return { text, rule: 'W20', weight: 'major', details: [{ text: phrases.weatherText(weather) }] };
}

export function narrate(phrases: Phrases, event: Event): Line | null {
  const { words, content } = phrases;
  const line = (key: Key, rule: string, params?: Params): Line =>
    lineAbout(phrases, event as Subject, key, rule, params);
  switch (event.type) {
    case 'rollsOff':
      return minor(line('log.rollsOff', 'W2', { face: event.face }));
    case 'goesFirst':
    case 'turnover':
      return line(`log.${event.type}`, 'W2');
    case 'weather':
      return narrateWeather(phrases, event.weather);
    case 'rollsSpells': {
      const [first, second] = event.faces;
      return minor(
        line('log.rollsSpells', 'W17', { list: content.pack.lists[event.list]!.name, first, second }),
      );
    }
    case 'learns':
      return {
        ...line('log.learns', 'W17', { spells: phrases.spells(event.spells) }),
        cards: event.spells.map((spell) => cardOf('spell', spell)),
      };
    case 'deploys':
      return minor(line('log.deploys', 'W1', { figures: event.figures }));
    case 'turn':
      return {
        text: words.say('log.turn', { turn: event.turn, side: phrases.side(event.side) }),
        weight: 'heading',
      };
    case 'declares':
    case 'fizzles':
      return line(`log.${event.type}`, 'W11', { spell: phrases.spell(event.spell) });
    case 'bargains':
      return line('log.bargains', 'W12', { bonus: event.bonus });
    case 'activates': {
      const params = { actions: event.actions, figures: phrases.figures(event.group) };
      return event.group.length > 1
        ? tested(phrases, event, 'log.groupActivates', 'W9', params)
        : tested(phrases, event, 'log.activates', 'W2', params);
    }
    case 'movesFreely':
      return null;
    case 'stands':
    case 'breaksFree':
    case 'burnsOut':
    case 'falls':
    case 'transfixed':
    case 'poisoned':
    case 'cured':
      return line(`log.${event.type}`, RULE_OF_CHANGE[event.type]);
    case 'moves':
      return narrateMove(phrases, event);
    case 'shifts':
      return {
        ...line(`log.${event.how}`, RULE_OF_SHIFT[event.how]),
        cue: { kind: 'move', piece: event.figure, path: event.path },
      };
    case 'orders':
      return line('log.orders', 'W9', { order: event.order, members: phrases.figures(event.members) });
    case 'heals':
      return {
        ...line('log.heals', 'W10', { target: phrases.targets([event.target], event.figure) }),
        cue: { kind: 'spell', piece: event.figure, targets: [event.target] },
      };
    case 'attacks': {
      const { figure, target, kind, strong } = event;
      const told = line('log.attacks', RULE_OF_ATTACK[kind], {
        kind,
        strong: String(strong),
      });
      return {
        ...told,
        cue: { kind: kind === 'shot' || kind === 'spell' ? 'shot' : 'clash', piece: figure, target },
      };
    }
    case 'clash':
      return narrateClash(phrases, event);
    case 'wounded':
      return {
        ...line('log.wounded', 'W10', { cause: event.cause, quality: event.quality }),
        cue: { kind: 'loss', piece: event.figure, count: 1 },
      };
    case 'tests':
      return tested(phrases, event, 'log.tests', 'W10', { against: event.against });
    case 'morale': {
      const told = tested(phrases, event, 'log.morale', 'W8', { cause: event.cause });
      return event.failures === 0 ? minor(told) : told;
    }
    case 'removed':
      return {
        ...line('log.removed', event.fate === 'fled' ? 'W8' : 'W5', { fate: event.fate }),
        cue: { kind: 'removed', piece: event.figure },
      };
    case 'ability': {
      if (event.point === null || UNREMARKABLE.includes(event.point)) return null;
      const params = {
        ability: phrases.rule(event.ability),
        change: describeChange(worded(vocabulary, phrases.content.settings), event.point, event.add),
      };
      return minor(line('log.ability', vocabulary.points[event.point].rule, params));
    }
    case 'casts':
      return narrateCast(phrases, event);
    case 'resists':
    case 'channels':
      return tested(phrases, event, `log.${event.type}`, 'W16', {
        spell: phrases.spell(event.spell),
        works: String(event.works),
      });
    case 'banks':
      return line('log.banks', 'W15', { dice: event.dice, reserve: event.reserve });
    case 'enchanted':
      return line('log.enchanted', 'W16', {
        spell: phrases.spell(event.enchantment.spell),
        changes: phrases.changes(event.enchantment),
      });
    case 'spellEnds': {
      const spell = phrases.spell(event.spell);
      if (event.figure !== null) return minor(line('log.spellLeaves', 'W16', { spell }));
      return { text: words.say('log.spellEnds', { spell }), rule: 'W16', weight: 'minor' };
    }
    case 'appears':
      return event.raised === null
        ? line('log.appears', 'W20', { cost: event.cost })
        : line('log.rises', 'W18', { slain: phrases.figure(event.raised) });
    case 'conjures':
      return line('log.conjures', 'W20', { terrain: phrases.terrain(event.terrain) });
  }
}

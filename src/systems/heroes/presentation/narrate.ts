import { signed } from '../../../content/abilities.ts';
import type { Line } from '../../../contract/presenter.ts';
import type { Content } from '../pack/content.ts';
import type { Event, Value } from '../events.ts';
import { PHASE_RULES } from '../game-master.ts';
import type { HeroesWords, Key } from '../messages/index.ts';
import { ALLIES, ENEMY, type Camp } from '../state.ts';
import { EFFECTS, LADDER, MORALES, OUTCOMES, type Outcome } from '../terms.ts';
import { amountText, figure, perilText, sumText, testText, thrownText } from './arithmetic.ts';
import { armyWithin } from './army-name.ts';

const TEST_RULES = { cover: 'H4', search: 'H6', retreat: 'H10' };

export function moraleName(words: HeroesWords, morale: number): string {
  return words.read(MORALES[LADDER[morale]!]);
}

export function fieldName(words: HeroesWords, { settings }: Content, field: string): string {
  return words.say(`field.${field === 'health' ? settings.health : field}` as Key);
}

function valueText(words: HeroesWords, field: string, value: Value): string {
  if (field === 'morale') return moraleName(words, value as number);
  if (field === 'outcome') return words.read(OUTCOMES[value as Outcome]);
  if (field === 'place') return words.say(`place.${value as 'melee' | 'rear'}`);
  return typeof value === 'number' ? figure(value) : words.say(`value.${String(value)}` as Key);
}

function ofArmy(content: Content, words: HeroesWords, event: Extract<Event, { army: Camp }>): Line {
  const entry = content.armies[event.army];
  const army = entry.name;
  const line = (text: string, rule: string, weight: Line['weight'] = 'major'): Line => ({
    text,
    rule,
    weight,
    side: entry.id,
  });
  switch (event.type) {
    case 'tired':
      return line(words.say('log.tired', { army, penalty: event.penalty }), 'H1', 'minor');
    case 'order':
      return line(
        words.say('log.order', { army, command: event.command, loneRest: content.settings.loneRest }),
        'H1',
      );
    case 'artOfWar': {
      const text = words.say('log.artOfWar', { general: entry.general ?? army, total: figure(event.total) });
      return { ...line(text, 'H1', 'minor'), details: [{ text: sumText(words, event) }] };
    }
    case 'losses':
      return line(words.say('log.losses', { army, steps: event.steps, size: event.size }), 'H2');
    case 'morale':
      return line(
        words.say('log.morale', {
          army,
          rises: String(event.change > 0),
          morale: moraleName(words, event.morale),
        }),
        'H3',
      );
    case 'supplies':
      return line(words.say('log.supplies', { army, days: event.days }), 'H3', 'minor');
    default:
      return line(words.say(`log.${event.type}`, { army }), 'H3');
  }
}

function ofHero(content: Content, words: HeroesWords, event: Extract<Event, { hero: number }>): Line {
  const hero = content.party[event.hero]!.name;
  const line = (text: string, rule: string, weight: Line['weight'], ...details: string[]): Line => ({
    text,
    rule,
    weight,
    side: content.sides[ALLIES],
    details: details.map((detail) => ({ text: detail })),
  });
  const hurt = (lost: number, health: number): string =>
    lost === 0
      ? words.say('log.unhurt', { hero })
      : words.say('log.hurt', { hero, amount: amountText(words, content, lost), health });
  switch (event.type) {
    case 'cover':
    case 'search':
    case 'retreat': {
      const text = words.say(`log.${event.type}`, { hero, passed: String(event.passed) });
      return line(
        text,
        TEST_RULES[event.type],
        event.type === 'retreat' ? 'major' : 'minor',
        testText(words, event),
      );
    }
    case 'damage': {
      const peril = perilText(words, content, event.terms, event.dice);
      const arithmetic = event.dice === 0 ? peril : `${peril} → ${thrownText(words, event)}`;
      return line(hurt(event.lost, event.health), 'H4', event.lost > 0 ? 'major' : 'minor', arithmetic);
    }
    case 'wounded':
      return line(hurt(event.lost, event.health), 'H7', event.lost > 0 ? 'major' : 'minor');
    case 'healed': {
      const text = words.say('log.healed', {
        hero,
        amount: amountText(words, content, event.gained),
        health: event.health,
      });
      return line(text, 'H5', 'major', thrownText(words, event));
    }
    case 'carried':
      return line(words.say('log.carried', { hero, by: content.party[event.by]!.name }), 'H3', 'major');
    case 'reward':
      return line(
        words.say('log.reward', { hero, experience: event.experience, glory: event.glory }),
        'H9',
        'major',
      );
    default:
      return line(
        words.say(`log.${event.type}`, { hero }),
        { busy: 'H5', down: 'H3', returned: 'H10', granted: 'H6' }[event.type],
        'major',
      );
  }
}

function ofOverride(
  content: Content,
  words: HeroesWords,
  { of, index, field, from, to }: Event & { type: 'overridden' },
): Line {
  const subject =
    of === 'battle' ? content.name : (of === 'hero' ? content.party : content.armies)[index]!.name;
  const values = { from: valueText(words, field, from), to: valueText(words, field, to) };
  return {
    text: words.say('log.overridden', { subject, field: fieldName(words, content, field), ...values }),
    weight: 'major',
  };
}

export function narrate(content: Content, words: HeroesWords, event: Event): Line | null {
  if ('army' in event) return ofArmy(content, words, event);
  if ('hero' in event) return ofHero(content, words, event);
  const nameOf = (hero: number): string => words.read(content.party[hero]!.name);
  switch (event.type) {
    case 'entered':
      return null;
    case 'turn':
      return { text: words.say('log.turn', { turn: event.turn }), weight: 'heading' };
    case 'clash': {
      const army = armyWithin(words, content.armies[event.outcome === 'victory' ? ALLIES : ENEMY].name);
      return { text: words.say('log.clash', { outcome: event.outcome, army }), rule: 'H1', weight: 'major' };
    }
    case 'rest':
      return { text: words.say('log.rest'), rule: 'H3', weight: 'major' };
    case 'noOpportunity':
      return { text: words.say('log.noOpportunity'), rule: 'H6', weight: 'minor' };
    case 'offered': {
      const { name, leader, friends, objective } = event;
      const text = words.say('log.offered', {
        name,
        hero: nameOf(leader),
        count: friends.length,
        friends: words.list(friends.map(nameOf)),
      });
      return { text, rule: 'H7', weight: 'major', details: [{ text: words.read(objective) }] };
    }
    case 'settled': {
      const { name, success, byDice, bonus } = event;
      const text = words.say('log.settled', {
        name,
        success: String(success),
        byDice: String(byDice),
        bonus: signed(bonus),
      });
      return { text, rule: 'H7', weight: 'major' };
    }
    case 'effect':
      return { text: `${words.read(EFFECTS[event.effect])}.`, rule: 'H7', weight: 'major' };
    case 'note':
      return { text: event.text, weight: 'major' };
    case 'overridden':
      return ofOverride(content, words, event);
    case 'skipped':
      return {
        text: words.say('log.skipped', { phase: words.say(`phase.${event.phase}`) }),
        rule: PHASE_RULES[event.phase],
        weight: 'major',
      };
  }
}

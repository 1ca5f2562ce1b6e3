import type { Line } from '../../../contract/presenter.ts';
import { lineAbout } from '../../../contract/telling/lines.ts';
import type { Params } from '../../../text/words.ts';
import { abilityText } from '../faces/describe.ts';
import type { OptionEvent } from '../options/events.ts';
import { faceUp, type Phrases } from './phrases.ts';

export function narrateOption(phrases: Phrases, event: OptionEvent): Line {
  const { content, words } = phrases;
  const line = (rule: string, params: Params, cards: readonly number[] = []): Line => ({
    ...lineAbout(phrases, event, event.type, rule, params),
    ...(cards.length > 0 && { cards: faceUp(cards) }),
  });
  switch (event.type) {
    case 'sureHits':
      return line('A26', { card: phrases.card(event.card), hits: event.hits }, [event.card]);
    case 'plays': {
      const { unit, target, ability, card } = event;
      const params = {
        ability: phrases.ability(ability),
        self: String(unit === target),
      };
      return {
        ...line('A28', params, card === null ? [] : [card]),
        details: [{ text: words.read(abilityText(content.pack, ability)), rule: 'A28' }],
        cue: { kind: 'spell', piece: unit, targets: [target] },
      };
    }
    case 'showsCards':
    case 'freezes':
    case 'gainsCards':
      return line('A28', { count: event.cards.length, cards: phrases.cards(event.cards) }, event.cards);
    case 'thaws':
      return { ...line('A28', { cards: phrases.cards(event.cards) }), weight: 'minor' };
    case 'terrainPays':
      return { ...line('A29', { cards: event.cards }), weight: 'minor' };
    case 'breaksCover':
      return { ...line('A29', { length: content.settings.hiddenMoveBonus }), weight: 'minor' };
    case 'lends': {
      const { unit, target, card } = event;
      return {
        ...line('A31', { card: phrases.card(card) }, [card]),
        cue: { kind: 'spell', piece: unit, targets: [target] },
      };
    }
    case 'spellEnds':
      return { ...line('A31', { card: phrases.card(event.card), fate: event.fate }), weight: 'minor' };
  }
}

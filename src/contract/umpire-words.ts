import { oneLine, type OverrideEvent } from '../engine/override.ts';
import type { Happening } from '../engine/record.ts';
import type { Game } from '../engine/rules.ts';
import type { Messages, Params, Words } from '../text/words.ts';
import type { Line } from './presenter.ts';

const told = {
  'engine.moved': {
    en: 'The umpire moves {name} by {length, number}{unit}.',
    fr: 'L’arbitre déplace « {name} » de {length, number}{unit}.',
  },
  'engine.turned': {
    en: 'The umpire turns {name} by {degrees}°.',
    fr: 'L’arbitre fait pivoter « {name} » de {degrees}°.',
  },
  'engine.removed': {
    en: 'The umpire takes {name} off the table.',
    fr: 'L’arbitre retire « {name} » de la table.',
  },
  'engine.set': {
    en: 'The umpire changes “{counter}” for {name}, from {from} to {to}.',
    fr: 'L’arbitre change « {counter} » pour « {name} » : {to} (avant : {from}).',
  },
  'engine.setInSecret': {
    en: 'The umpire makes a secret change for {name}.',
    fr: 'L’arbitre fait une modification secrète pour « {name} ».',
  },
  'engine.next': {
    en: 'The umpire gives the next action to {name}.',
    fr: 'L’arbitre donne la prochaine action à « {name} ».',
  },
  'engine.threw': {
    en: 'The umpire rolls {notation} and gets {value, number}.',
    fr: 'L’arbitre lance {notation} et obtient {value, number}.',
  },
  'engine.noted': { en: 'Umpire’s note: “{text}”', fr: 'Note de l’arbitre : « {text} »' },
} satisfies Messages<OverrideEvent['type']>;

/** What overrides and their refusals say, in every system. */
export const umpireMessages = {
  ...told,
  'umpire.counts': {
    en: 'The umpire changes “{counter}” for {name}, from {from, number} to {to, number}.',
    fr: 'L’arbitre fait passer « {counter} » de {from, number} à {to, number} pour « {name} ».',
  },
  'umpire.gives': {
    en: 'The umpire gives {name} {count, plural, one {a card} other {# cards}}: {counter}.',
    fr: 'L’arbitre donne {count, plural, one {une carte} other {# cartes}} à « {name} » : {counter}.',
  },
  'umpire.takes': {
    en: 'The umpire takes {count, plural, one {a card} other {# cards}} from {name}: {counter}.',
    fr: 'L’arbitre retire {count, plural, one {une carte} other {# cartes}} à « {name} » : {counter}.',
  },
  'umpire.flagged': {
    en: '{to, select, true {The umpire marks {name} as “{counter}”.} other {The umpire clears “{counter}” from {name}.}}',
    fr: '{to, select, true {L’arbitre applique « {counter} » à « {name} ».} other {L’arbitre retire « {counter} » à « {name} ».}}',
  },
  'refuse.umpire.because': { en: '{why}', fr: '{why}' },
  'refuse.umpire.malformed': {
    en: 'That is not something that an umpire can do.',
    fr: 'Ce n’est pas une intervention possible pour l’arbitre.',
  },
  'refuse.umpire.online': {
    en: 'Umpire mode is for players at one screen, not for online battles.',
    fr: 'Le mode arbitre se joue devant un même écran, pas en ligne.',
  },
  'refuse.umpire.noHooks': {
    en: 'In this game an umpire can only roll dice and write notes.',
    fr: 'Dans ce jeu, l’arbitre ne peut que lancer des dés et écrire des notes.',
  },
  'refuse.umpire.midAction': {
    en: 'The table can be changed only between actions. Answer this question first.',
    fr: 'La table ne se modifie qu’entre deux actions. Répondez d’abord à cette question.',
  },
  'refuse.umpire.noPiece': {
    en: 'That piece is not on the table.',
    fr: 'Cette pièce n’est pas sur la table.',
  },
  'refuse.umpire.lastPiece': {
    en: 'A side cannot fight on without its last piece. To end the battle, resign from the menu.',
    fr: 'Un camp ne peut pas combattre sans sa dernière pièce. Pour finir la bataille, abandonnez depuis le menu.',
  },
  'refuse.umpire.nobodyReady': {
    en: 'That side has no piece left to act in this turn. Pick the one that is to act again.',
    fr: 'Ce camp n’a plus de pièce à activer ce tour-ci. Choisissez celle qui doit rejouer.',
  },
  'refuse.umpire.notStarted': {
    en: 'The first turn has not started. Finish deploying first.',
    fr: 'Le premier tour n’a pas commencé. Terminez d’abord le déploiement.',
  },
  'refuse.umpire.turnOver': {
    en: 'This turn is over. Answer this question to start the next.',
    fr: 'Ce tour est terminé. Répondez à cette question pour commencer le suivant.',
  },
  'refuse.umpire.unchanged': { en: 'That would change nothing.', fr: 'Cela ne changerait rien.' },
  'refuse.umpire.tooManyDice': {
    en: 'The log has room for {most, number} dice in one roll. Roll fewer.',
    fr: 'Le journal accepte {most, number} dés par jet. Lancez-en moins.',
  },
  'refuse.umpire.unplayable': {
    en: 'The rules could not go on from there, so nothing has changed ({cause})',
    fr: 'Les règles ne pourraient pas continuer ainsi ; rien n’a donc changé ({cause})',
  },
} satisfies Messages;

export function isOverrideEvent(event: { type: string }): event is OverrideEvent {
  return Object.hasOwn(told, event.type);
}

/** A secret change is logged twice. Whoever reads what it was need not also read that there was one. */
export function isToldBetter({ event }: Happening<Game>, next: Happening<Game> | undefined): boolean {
  return event.type === 'engine.setInSecret' && next?.event.type === 'engine.set' && 'secret' in next.event;
}

function changeText(
  words: Words,
  { type, name, counter, from, to, card }: OverrideEvent & { type: 'engine.set' },
): string {
  if (typeof from === 'boolean' || typeof to === 'boolean')
    return words.say('umpire.flagged', { name, counter, to: String(to === true) });
  if (typeof from !== 'number' || typeof to !== 'number') return words.say(type, { name, counter, from, to });
  if (!card) return words.say('umpire.counts', { name, counter, from, to });
  return words.say(to > from ? 'umpire.gives' : 'umpire.takes', {
    name,
    counter,
    count: Math.abs(to - from),
  });
}

export function overrideLine(words: Words, event: OverrideEvent): Line {
  const weight = 'major';
  if (event.type === 'engine.noted')
    return { text: words.say(event.type, { text: oneLine(event.text) }), weight };
  if (event.type === 'engine.threw') {
    const { notation, value, meaning, warnings } = event;
    const details = [meaning, ...warnings].map((text) => ({ text: words.read(text) }));
    return { text: words.say(event.type, { notation, value }), weight, details };
  }
  const { side, name } = event;
  switch (event.type) {
    case 'engine.moved':
    case 'engine.turned': {
      const about: Params =
        event.type === 'engine.moved'
          ? { length: event.length, unit: event.unit }
          : { degrees: event.degrees };
      const cue = { kind: 'move' as const, piece: event.piece, path: [event.to] };
      return { text: words.say(event.type, { name, ...about }), weight, side, cue };
    }
    case 'engine.removed':
      return {
        text: words.say(event.type, { name }),
        weight,
        side,
        cue: { kind: 'removed', piece: event.piece },
      };
    case 'engine.set':
      return { text: changeText(words, event), weight, side };
    default:
      return { text: words.say(event.type, { name }), weight, side };
  }
}

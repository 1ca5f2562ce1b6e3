// Step 5: words. Events are data, and become sentences only here, in the reader's language.
import type { Messages, Presenter, Words } from 'sandtable';
import type { Content, Yardstick } from './game.ts';

export const messages = {
  'ask.unit': { en: '{side}: pick a unit.', fr: '{side} : choisissez une unité.' },
  'ask.order': { en: '{side}: give it an order.', fr: '{side} : donnez-lui un ordre.' },
  'roll.volley': { en: '{side}: roll to hit.', fr: '{side} : lancez pour toucher.' },
  'result.wipeOut': { en: 'One side is wiped out.', fr: 'Un camp est anéanti.' },
  'result.nightfall': {
    en: 'Night falls; strength is counted.',
    fr: 'La nuit tombe ; on compte les forces.',
  },
  'ending.wipeOut': { en: 'Wipe-out', fr: 'Anéantissement' },
  'ending.nightfall': { en: 'Nightfall', fr: 'Tombée de la nuit' },
  'measure.unitsLost': { en: 'Units lost', fr: 'Unités perdues' },
  advance: { en: 'Advance', fr: 'Avancer' },
  retire: { en: 'Retire', fr: 'Reculer' },
  turn: { en: 'Turn {turn}', fr: 'Tour {turn}' },
  moved: { en: '{unit} moves to {to}.', fr: '{unit} va en {to}.' },
  shot: {
    en: '{unit} shoots {target}, which loses {lost}{left, plural, =0 { and is removed} other {}}.',
    fr: '{unit} tire sur {target}, qui perd {lost}{left, plural, =0 { et disparaît} other {}}.',
  },
} satisfies Messages;

export function present({ armies, rosters }: Content, words: Words): Presenter<Yardstick> {
  const names = armies.flatMap(({ name }, side) =>
    rosters[side]!.map((_, place) => `${words.read(name)} ${place + 1}`),
  );
  return {
    label: (_question, option) => (typeof option === 'number' ? names[option]! : words.say(option)),
    narrate(event) {
      if (event.type === 'turn') return { text: words.say('turn', event), weight: 'heading' };
      const unit = names[event.unit]!;
      if (event.type === 'moved') {
        return { text: words.say('moved', { ...event, unit }), weight: 'minor', rule: 'Y2' };
      }
      const target = names[event.target]!;
      return { text: words.say('shot', { ...event, unit, target }), weight: 'major', rule: 'Y3' };
    },
  };
}

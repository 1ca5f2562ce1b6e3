import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Charge pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  troops: { en: 'No troop type is called “{name}”.', fr: 'Aucun type de troupe ne s’appelle « {name} ».' },
  twoGenerals: {
    en: 'An army has one general. Take this one off (C13).',
    fr: 'Une armée n’a qu’un général. Retirez celui-ci (C13).',
  },
  wrongGround: {
    en: 'A unit in this formation cannot stand on this ground (C3).',
    fr: 'Une unité dans cette formation ne peut pas se tenir sur ce terrain (C3).',
  },
  mixed: {
    en: 'This unit stands between two of another division (C4).',
    fr: 'Cette unité se trouve entre deux unités d’une autre division (C4).',
  },
  zoneMeetsEnemy: {
    en: 'This zone overlaps the enemy’s zone or units. Move one of them (C4).',
    fr: 'Cette zone chevauche la zone ou les unités adverses. Déplacez l’une ou l’autre (C4).',
  },
});

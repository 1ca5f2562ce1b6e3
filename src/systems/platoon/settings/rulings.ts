import type { SettingList } from '../../../content/settings.ts';

/** What the source leaves open, and no other setting decides. */
export const rulingSettings = {
  ambushHalts: {
    kind: 'switch',
    rule: 'P3',
    default: false,
    name: { en: 'An ambush halts men', fr: 'L’embuscade arrête les hommes' },
    meaning: {
      en: 'Men who are hit by an ambush stop where they were caught.',
      fr: 'Les hommes touchés par une embuscade s’arrêtent là où ils ont été surpris.',
    },
  },
  blunderFlight: {
    kind: 'choice',
    rule: 'P6',
    default: 'run',
    choices: {
      run: { en: 'as far as a Run', fr: 'aussi loin qu’une Course' },
      advance: { en: 'as far as an Advance', fr: 'aussi loin qu’une Avance' },
    },
    name: { en: 'Flight after a blunder', fr: 'Fuite après une bévue' },
    meaning: {
      en: 'How far a unit that blunders flees.',
      fr: 'Jusqu’où fuit une unité qui commet une bévue.',
    },
  },
  spotters: {
    kind: 'choice',
    rule: 'P9',
    default: 'officers',
    choices: {
      officers: { en: 'officers', fr: 'les officiers' },
      anyone: { en: 'any friend', fr: 'tout ami' },
      nobody: { en: 'nobody', fr: 'personne' },
    },
    name: { en: 'Spotters', fr: 'Observateurs' },
    meaning: {
      en: 'Who can see a target for indirect fire, besides the crew.',
      fr: 'Qui peut voir la cible d’un tir indirect, en plus des servants.',
    },
  },
  towing: {
    kind: 'switch',
    rule: 'P10',
    default: false,
    name: { en: 'Towing', fr: 'Remorquage' },
    meaning: {
      en: 'A transport may tow one gun, whose crew need no seats.',
      fr: 'Un transport peut remorquer un canon, dont les servants n’occupent pas de place.',
    },
  },
} satisfies SettingList;

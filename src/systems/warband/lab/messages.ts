import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': { en: 'knock-downs and kills', fr: 'chutes et morts' },
  'measure.turnovers': {
    en: 'turns cut short by a turnover',
    fr: 'tours écourtés par un échec d’activation',
  },
  'measure.spells': { en: 'spells cast', fr: 'sorts lancés' },
  'measure.power': { en: 'power of a spell', fr: 'puissance d’un sort' },
  'measure.castersMoving': {
    en: 'activations in which a caster moves',
    fr: 'activations où un lanceur de sorts se déplace',
  },
} satisfies Messages;

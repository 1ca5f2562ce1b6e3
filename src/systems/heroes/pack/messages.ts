import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Heroes pack. */
export const flaw = textsFrom({
  opportunities: {
    en: 'No opportunity is called “{name}”.',
    fr: 'Aucune opportunité ne s’appelle « {name} ».',
  },
  twice: { en: '“{name}” is listed twice.', fr: '« {name} » figure deux fois.' },
  tooFew: {
    en: 'Prepare at least {least} opportunities (rule H8); this battle has {count}.',
    fr: 'Préparez au moins {least} opportunités (règle H8) ; cette bataille en compte {count}.',
  },
});

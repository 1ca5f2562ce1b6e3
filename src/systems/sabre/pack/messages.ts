import { forceFlaws } from '../../../content/forces.ts';
import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';
import { refusalMessages } from '../messages/refusals.ts';

/** A refusal's own words, for a place that a scenario gives. */
export const objection = textsFrom<string>(refusalMessages);

/** What can be wrong with a Sabre pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  ...forceFlaws('B1'),
  noTroops: {
    en: 'A force needs troops as well as commanders (B1).',
    fr: 'Une force doit compter des troupes, en plus de ses commandants (B1).',
  },
  oneChief: {
    en: 'A force has exactly one chief, and this has {chiefs} (B2).',
    fr: 'Une force a exactement un chef, et celle-ci en a {chiefs} (B2).',
  },
  tooManyCommanders: {
    en: 'A force has at most {most, plural, one {one commander} other {# commanders}}, and this has {count} (B2).',
    fr: 'Une force a au plus {most, plural, one {un commandant} other {# commandants}}, et celle-ci en a {count} (B2).',
  },
  commanderLate: {
    en: 'A commander starts on the table (B2).',
    fr: 'Un commandant commence sur la table (B2).',
  },
  needsPoints: {
    en: 'A commander needs at least one command point (B2).',
    fr: 'Un commandant doit avoir au moins un point de commandement (B2).',
  },
  onlyCommanders: {
    en: 'Only a commander has command points. Take them out, or make the role “chief” or “deputy” (B2).',
    fr: 'Seul un commandant a des points de commandement. Retirez-les, ou donnez le rôle « chief » ou « deputy » (B2).',
  },
  onlyHorse: { en: 'Only horse has impetus (B8).', fr: 'Seule la cavalerie a de l’impetus (B8).' },
  wrongLook: {
    en: '{foot, select, true {Foot needs the look of men on foot} other {Horse and commanders need the look of riders}}.',
    fr: '{foot, select, true {L’infanterie demande des figurines à pied} other {La cavalerie et les commandants demandent des figurines à cheval}}.',
  },
  wrongFormation: {
    en: '{unit} cannot take this formation (B6).',
    fr: 'Cette formation est interdite à cette unité : {unit} (B6).',
  },
  ranges: {
    en: 'Short range cannot be more than long range (B10).',
    fr: 'La courte portée ne peut pas dépasser la longue portée (B10).',
  },
  badLair: { en: '{why} (B11)', fr: '{why} (B11)' },
});

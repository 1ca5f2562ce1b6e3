import { forceFlaws } from '../../../content/forces.ts';
import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Platoon pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  ...forceFlaws('P1'),
  tooFewSquads: {
    en: 'A force needs {least, plural, one {one squad} other {# squads}}, and this has {squads} (P1).',
    fr: 'Une force doit compter {least, plural, one {un groupe de combat} other {# groupes de combat}}, et celle-ci en a {squads} (P1).',
  },
  noTransport: {
    en: 'This force has no transport called “{name}” (P10).',
    fr: 'Cette force n’a aucun transport appelé « {name} » (P10).',
  },
  noSeats: {
    en: '{transport} has no room for {unit}. Vehicles never ride, and a gun only with the setting for towing (P10).',
    fr: 'Il n’y a pas de place pour {unit} à bord de : {transport}. Un véhicule n’embarque jamais, et un canon seulement avec le réglage de remorquage (P10).',
  },
  wrongGround: {
    en: '{unit} cannot stand on this ground (P4).',
    fr: 'Ce terrain est interdit à cette unité : {unit} (P4).',
  },
  tooFewMen: {
    en: 'Its weapons need {needed} men, and it has {men} (P9).',
    fr: 'Ses armes demandent {needed} hommes, et elle en a {men} (P9).',
  },
  onlyVehicles: {
    en: 'Only a vehicle has this. Take it out, or make the role “vehicle” (P10).',
    fr: 'Seul un véhicule a cela. Retirez-le, ou donnez le rôle « vehicle » (P10).',
  },
  wrongModel: {
    en: 'A vehicle needs the model of a vehicle, and men cannot have one.',
    fr: 'Un véhicule demande un modèle de véhicule, et des hommes ne peuvent pas en avoir un.',
  },
  leastRange: {
    en: 'The shortest range must be less than the range (P9).',
    fr: 'La portée minimale doit être inférieure à la portée (P9).',
  },
});

import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Platoon pack. */
export const flaw = textsFrom({
  units: { en: 'No kind of unit is called “{name}”.', fr: 'Aucun type d’unité ne s’appelle « {name} ».' },
  weapons: { en: 'No weapon is called “{name}”.', fr: 'Aucune arme ne s’appelle « {name} ».' },
  lists: { en: 'No list is called “{name}”.', fr: 'Aucune liste ne s’appelle « {name} ».' },
  tooDear: {
    en: 'This force costs {cost} points, and may cost {most}. Take something out, or raise the setting “forcePoints” (P1).',
    fr: 'Cette force coûte {cost} points, pour {most} permis. Retirez une unité, ou augmentez le réglage « forcePoints » (P1).',
  },
  tooFewSquads: {
    en: 'A force needs {least, plural, one {one squad} other {# squads}}, and this has {squads} (P1).',
    fr: 'Une force doit compter {least, plural, one {un groupe de combat} other {# groupes de combat}}, et celle-ci en a {squads} (P1).',
  },
  notInList: {
    en: '{unit} is not in the list “{list}”. Pick another unit, or leave the force’s list out (P1).',
    fr: '{unit} ne figure pas dans la liste « {list} ». Choisissez une autre unité, ou n’indiquez pas de liste pour cette force (P1).',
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
  zoneMeetsEnemy: {
    en: 'This zone overlaps the enemy’s zone. Move one of them (P1).',
    fr: 'Cette zone chevauche celle de l’adversaire. Déplacez l’une ou l’autre (P1).',
  },
});

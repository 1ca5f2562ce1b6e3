import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Magelord pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  factions: { en: 'No faction is called “{name}”.', fr: 'Aucune faction ne s’appelle « {name} ».' },
  abilities: {
    en: 'No special rule is called “{name}”.',
    fr: 'Aucune règle spéciale ne s’appelle « {name} ».',
  },
  oneMage: {
    en: 'A band is led by one mage, and this has {count} (M2).',
    fr: 'Une bande est menée par un seul mage, et celle-ci en compte {count} (M2).',
  },
  tooDear: {
    en: 'This band costs {cost} points, and may cost {most}. Take a figure out, or raise the setting “bandPoints” (M2).',
    fr: 'Cette bande coûte {cost} points, pour {most} permis. Retirez une figurine, ou augmentez le réglage « bandPoints » (M2).',
  },
  tooManyCommanders: {
    en: 'This band has {count, plural, one {one commander} other {# commanders}}, and may have {most} (M2).',
    fr: 'Cette bande compte {count, plural, one {un commandant} other {# commandants}}, pour {most} permis (M2).',
  },
  tooManyFigures: {
    en: 'This band has {count} figures, and may have {most} (M2).',
    fr: 'Cette bande compte {count} figurines, pour {most} permises (M2).',
  },
  foreign: {
    en: '{figure} is not of the faction “{faction}”. Pick another figure, or turn on the setting “mixedBands” (M7).',
    fr: '{figure} n’appartient pas à la faction « {faction} ». Choisissez une autre figurine, ou activez le réglage « mixedBands » (M7).',
  },
  noRoom: {
    en: 'This zone has no room for {count, plural, one {one of the figures} other {# of the figures}}. Make it larger (M1).',
    fr: 'Cette zone manque de place pour {count, plural, one {une figurine} other {# figurines}}. Agrandissez-la (M1).',
  },
  zoneMeetsEnemy: {
    en: 'This zone overlaps the enemy’s zone. Move one of them (M1).',
    fr: 'Cette zone chevauche celle de l’adversaire. Déplacez l’une ou l’autre (M1).',
  },
  onlyMages: { en: 'Only a mage has powers (M6).', fr: 'Seul un mage a des pouvoirs (M6).' },
  needsRule: {
    en: 'Say which special rule this effect gives (M6).',
    fr: 'Indiquez la règle spéciale que donne cet effet (M6).',
  },
  needsFigure: {
    en: 'Say which figure this effect summons (M6).',
    fr: 'Indiquez la figurine qu’invoque cet effet (M6).',
  },
  summonsLeader: {
    en: 'Only a trooper can be summoned (M6).',
    fr: 'Seul un troupier peut être invoqué (M6).',
  },
  onlyOnEnemies: {
    en: 'This effect needs an enemy as its target (M6).',
    fr: 'Cet effet demande un ennemi pour cible (M6).',
  },
  onlyOnFriends: {
    en: 'This effect needs a friend, or the mage, as its target (M6).',
    fr: 'Cet effet demande un allié, ou le mage, pour cible (M6).',
  },
  neverHolds: {
    en: 'The condition “{condition}” never holds for this effect, which would do nothing (M2).',
    fr: 'La condition « {condition} » n’est jamais remplie pour cet effet, qui ne ferait donc rien (M2).',
  },
});

import { forceFlaws } from '../../../content/forces.ts';
import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Fireteam pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  ...forceFlaws('F2'),
  armies: { en: 'No army is called “{name}”.', fr: 'Aucune armée ne s’appelle « {name} ».' },
  badPool: {
    en: 'Expected dice such as 3k2, which rolls three and keeps two, but found {found}. Roll {most} at most, and keep from one to all of them (F1).',
    fr: 'Il faut des dés comme 3k2, qui en lance trois et en garde deux, et non {found}. Lancez-en {most} au plus, et gardez-en d’un à tous (F1).',
  },
  notInArmy: {
    en: '{unit} is not in the army “{army}”. Pick another unit, or leave the force’s army out (F2).',
    fr: '{unit} ne figure pas dans l’armée « {army} ». Choisissez une autre unité, ou n’indiquez pas d’armée pour cette force (F2).',
  },
  twoCommanders: {
    en: 'A force has one Commander-in-Chief at most (F8).',
    fr: 'Une force n’a qu’un Commandant en chef au plus (F8).',
  },
  neverAlert: {
    en: '{unit} cannot start on alert: that takes a ranged weapon or a power, and is denied to the Stupid and the Slow (F7).',
    fr: '{unit} ne peut pas commencer en alerte : il y faut une arme de tir ou un pouvoir, et n’être ni Stupide ni Lent (F7).',
  },
  meleeTemplate: {
    en: 'Only a weapon with a range can have a template or suppress (F14).',
    fr: 'Seule une arme qui a une portée peut avoir un gabarit ou supprimer (F14).',
  },
  boltAttack: {
    en: 'A bolt needs an attack, such as 3k3 (F4).',
    fr: 'Un trait doit avoir une attaque, comme 3k3 (F4).',
  },
  darknessRadius: { en: 'Darkness needs a radius (F4).', fr: 'Les ténèbres doivent avoir un rayon (F4).' },
  noSpecialist: {
    en: 'A special weapon needs a trooper to carry it, and this unit is one figure.',
    fr: 'Il faut un soldat pour porter l’arme spéciale, et cette unité n’a qu’une figurine.',
  },
});

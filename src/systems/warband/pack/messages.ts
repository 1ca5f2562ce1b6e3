import { UNKNOWN_NAMES } from '../../../content/messages.ts';
import { textsFrom } from '../../../text/words.ts';

/** What can be wrong with a Warband pack. */
export const flaw = textsFrom({
  ...UNKNOWN_NAMES,
  bands: { en: 'No band is called “{name}”.', fr: 'Aucune bande ne s’appelle « {name} ».' },
  spells: { en: 'No spell is called “{name}”.', fr: 'Aucun sort ne s’appelle « {name} ».' },
  lists: {
    en: 'No list of spells is called “{name}”.',
    fr: 'Aucune liste de sorts ne s’appelle « {name} ».',
  },
  weather: { en: 'No weather is called “{name}”.', fr: 'Aucune météo ne s’appelle « {name} ».' },
  sameRoll: {
    en: 'A roll of {roll} already gives “{name}” (W20).',
    fr: 'Un résultat de {roll} donne déjà « {name} » (W20).',
  },
  tooDear: {
    en: 'This band costs {cost} points, and the most is {most} (W1).',
    fr: 'Cette bande coûte {cost} points, pour un maximum de {most} (W1).',
  },
  tooManyPersonalities: {
    en: 'This band’s personalities cost {cost} points, and the most is {most} (W1).',
    fr: 'Les personnalités de cette bande coûtent {cost} points, pour un maximum de {most} (W1).',
  },
  twoCasterRules: {
    en: 'A figure has at most one caster’s rule, and this one has {rules} (W12).',
    fr: 'Une figurine a au plus une règle de lanceur de sorts, et celle-ci a {rules} (W12).',
  },
  studiesWithoutLevel: {
    en: 'A rule that studies a list needs a “level” from 1 to 3 (W13).',
    fr: 'Une règle qui étudie une liste demande un « level » de 1 à 3 (W13).',
  },
  noLists: {
    en: 'This rule studies a list of spells, and the pack has none (W17).',
    fr: 'Cette règle étudie une liste de sorts, et le paquet n’en a aucune (W17).',
  },
  notAStudent: {
    en: '“{name}” is not a Low, Medium or High caster, so it picks no list and no spells (W17).',
    fr: '« {name} » n’est pas un lanceur mineur, confirmé ou majeur, et ne choisit donc ni liste ni sorts (W17).',
  },
  notInOneList: {
    en: 'A caster’s spells come from one list, and no list that it may use holds {spells} (W17).',
    fr: 'Les sorts d’un lanceur viennent d’une seule liste, et aucune de celles qu’il peut prendre ne contient {spells} (W17).',
  },
  listedTwice: {
    en: '“{name}” is in this list twice. A list has six different spells (W17).',
    fr: '« {name} » figure deux fois dans cette liste. Une liste compte six sorts différents (W17).',
  },
  noRoom: {
    en: 'This zone has no room for {count, plural, one {one figure} other {# figures}} of its band.',
    fr: 'Il manque dans cette zone la place pour {count, plural, one {une figurine} other {# figurines}} de sa bande.',
  },
  tooManySpots: {
    en: 'This gives {spots} places, and the band has {figures} figures.',
    fr: 'Il y a ici {spots} emplacements, pour une bande de {figures} figurines.',
  },
  attack: { en: 'an attack', fr: 'une attaque' },
  debuff: { en: 'a debuff', fr: 'un affaiblissement (debuff)' },
  buff: { en: 'a buff', fr: 'un renforcement (buff)' },
  control: { en: 'control', fr: 'du contrôle' },
  typed: { en: '“{effect}” is {type}', fr: '« {effect} » est {type}' },
  noType: {
    en: '“{effect}” belongs to none of the four types of spell. An effect outside them is a special rule (W21).',
    fr: '« {effect} » ne relève d’aucun des quatre types de sort. Un tel effet doit être une règle spéciale (W21).',
  },
  twoTypes: {
    en: 'A spell is of exactly one type, but here {effects} (W16, W21).',
    fr: 'Un sort relève d’un seul type, or ici {effects} (W16, W21).',
  },
  wrongType: {
    en: 'This spell says “{type}”, but {effects} (W16, W21).',
    fr: 'Ce sort se dit « {type} », or {effects} (W16, W21).',
  },
  liftsActivation: {
    en: '“{effect}” would lift the activation rules, which no spell may do (W21).',
    fr: '« {effect} » lèverait les règles d’activation, ce qu’aucun sort ne peut faire (W21).',
  },
  inborn: {
    en: '“{name}” is part of what a figure is, and no spell gives it or takes it away (W21).',
    fr: '« {name} » tient à la nature d’une figurine : aucun sort ne la donne ni ne la retire (W21).',
  },
  twoAims: {
    en: '“{first}” and “{second}” are not cast on the same targets, so they make two spells (W16).',
    fr: '« {first} » et « {second} » ne visent pas les mêmes cibles : ce sont deux sorts (W16).',
  },
  badDuration: {
    en: '{found} is not how long a spell lasts. Write a number of turns from 1 to {most}, or “battle”.',
    fr: '{found} n’est pas une durée de sort. Écrivez un nombre de tours de 1 à {most}, ou « battle ».',
  },
  needsKey: { en: '“{effect}” needs “{key}”.', fr: '« {effect} » demande « {key} ».' },
  idleKey: { en: '“{effect}” has no use for “{key}”.', fr: '« {effect} » n’a que faire de « {key} ».' },
});

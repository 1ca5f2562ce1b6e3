import type { Messages } from '../../../text/words.ts';

/** Spells, as the log tells them. */
export const magicMessages = {
  'log.rollsSpells': {
    en: '{figure} studies {list}, and rolls {first} and {second}.',
    fr: '{figure} étudie la liste {list}, et obtient {first} et {second}.',
  },
  'log.learns': { en: '{figure} knows {spells}.', fr: '{figure} connaît {spells}.' },
  'log.declares': { en: '{figure} begins to chant {spell}.', fr: '{figure} entonne le sort {spell}.' },
  'log.burnsOut': {
    en: '{figure} burns out, and will cast no more.',
    fr: '{figure} s’épuise, et ne lancera plus de sort.',
  },
  'log.casts': {
    en: '{figure} casts {spell} at power {power}{count, plural, =0 {} other { on {targets}}}.',
    fr: '{figure} lance {spell} à puissance {power}{count, plural, =0 {} other { sur {targets}}}.',
  },
  'log.power': {
    en: 'Power {power}: {rolled} from the activation and {reserve} from the reserve.',
    fr: 'Puissance {power} : {rolled} de l’activation et {reserve} de la réserve.',
  },
  'log.resists': {
    en: '{figure} {works, select, true {fails to resist} other {resists}} {spell}.',
    fr: '{figure} {works, select, true {ne résiste pas} other {résiste}} au sort {spell}.',
  },
  'log.channels': {
    en: '{figure} {works, select, true {masters} other {loses hold of}} {spell}.',
    fr: '{figure} {works, select, true {maîtrise} other {laisse échapper}} le sort {spell}.',
  },
  'log.fizzles': {
    en: '{spell} dies on the lips of {figure}.',
    fr: '{figure} voit s’éteindre son sort, {spell}.',
  },
  'log.banks': {
    en: '{figure} banks {dice, plural, one {a power die} other {# power dice}}, and holds {reserve}.',
    fr: '{figure} met en réserve {dice, plural, one {un dé de puissance} other {# dés de puissance}}, et en a {reserve}.',
  },
  'log.transfixed': { en: '{figure} is transfixed.', fr: 'La paralysie saisit {figure}.' },
  'log.enchanted': {
    en: '{spell} takes hold of {figure}: {changes}.',
    fr: '{spell} agit sur {figure} : {changes}.',
  },
  'log.spellEnds': { en: '{spell} fades.', fr: 'Le sort {spell} se dissipe.' },
  'log.spellLeaves': { en: '{spell} fades from {figure}.', fr: 'Le sort {spell} quitte {figure}.' },
  'log.appears': {
    en: '{figure} answers the call, for {cost} points of the pool.',
    fr: '{figure} répond à l’appel, pour {cost} points d’invocation.',
  },
  'log.rises': {
    en: '{slain} rises again as {figure}.',
    fr: '{slain} se relève d’entre les morts : voici {figure}.',
  },
  'log.conjures': {
    en: '{figure} changes the ground: {terrain}.',
    fr: '{figure} transforme le terrain : {terrain}.',
  },
} satisfies Messages;

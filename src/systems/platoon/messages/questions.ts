import type { Messages } from '../../../text/words.ts';

export const questionMessages = {
  'ask.deploy': {
    en: 'Rearrange your force in its zone, or leave it as it stands.',
    fr: 'Réarrangez votre force dans sa zone, ou laissez-la telle quelle.',
  },
  'ask.choose': {
    en: 'Your die is drawn. Which unit takes it?',
    fr: 'Votre dé est tiré. Quelle unité le reçoit ?',
  },
  'ask.order': {
    en: '{unit}: {aboard, select, true {get out with an Advance or a Run, or stay Down} other {give an order}}.{pins, plural, =0 {} one { It has a pin, and must test to obey.} other { It has # pins, and must test to obey.}}',
    fr: '{unit} : {aboard, select, true {débarquez par une Avance ou une Course, ou restez À terre} other {donnez un ordre}}.{pins, plural, =0 {} one { Avec un marqueur, il faut un test pour obéir.} other { Avec # marqueurs, il faut un test pour obéir.}}',
  },
  'ask.duck': {
    en: '{unit}: under fire from the enemy’s {shooter}. Go Down?',
    fr: '{unit} : sous le feu ennemi ({shooter}). Se mettre À terre ?',
  },
  'pass.duck': { en: 'Stand fast', fr: 'Tenir bon' },
  'routine.duck': { en: 'going Down under fire', fr: 'se mettre À terre sous le feu' },
  'ask.defend': {
    en: '{unit}: an assault is coming from the enemy’s {attacker}. Fire first?',
    fr: '{unit} : l’ennemi donne l’assaut ({attacker}). Tirer d’abord ?',
  },
  'pass.defend': { en: 'Hold fire', fr: 'Ne pas tirer' },
  'routine.defend': { en: 'firing at an assault', fr: 'tirer sur un assaut' },
  'ask.ambush': {
    en: '{unit} can ambush the enemy’s {mover}. Pick a point on the path.',
    fr: '{unit} : un ennemi passe ({mover}). Choisissez le point du trajet où lui tendre l’embuscade.',
  },
  'pass.ambush': { en: 'Let it go by', fr: 'Laisser passer' },
  'routine.ambush': { en: 'springing ambushes', fr: 'déclencher les embuscades' },
  'ask.keep': {
    en: 'Which units keep their Ambush or Down into the next turn? Their dice stay out of the bag.',
    fr: 'Quelles unités gardent leur Embuscade ou restent À terre au tour suivant ? Leurs dés ne retournent pas dans le sac.',
  },
  'routine.keep': { en: 'keeping orders for the next turn', fr: 'garder des ordres pour le tour suivant' },
  'option.down': { en: 'Go Down', fr: 'À terre !' },
  'option.fire': { en: 'Fire', fr: 'Feu !' },
  'advice.down': {
    en: 'risk of losses {standing, number, percent} → {down, number, percent}; spends its die',
    fr: 'risque de pertes {standing, number, percent} → {down, number, percent} ; dépense son dé',
  },
  'advice.fire': { en: 'spends its die', fr: 'dépense son dé' },
  'advice.obeys': { en: '{chance, number, percent} to obey', fr: 'obéit à {chance, number, percent}' },
  'advice.badge': { en: '{chance, number, percent}', fr: '{chance, number, percent}' },
  'roll.order': { en: '{side}: roll the order test.', fr: '{side} : lancez le test d’ordre.' },
  'roll.morale': { en: '{side}: roll the morale test.', fr: '{side} : lancez le test de moral.' },
  'roll.blunder': { en: '{side}: roll for the blunder.', fr: '{side} : lancez le dé de bévue.' },
  'roll.rally': { en: '{side}: roll for the pins shed.', fr: '{side} : lancez pour les marqueurs retirés.' },
  'roll.hit': { en: '{side}: roll to hit.', fr: '{side} : lancez pour toucher.' },
  'roll.blast': {
    en: '{side}: roll for the number of hits.',
    fr: '{side} : lancez pour le nombre de touches.',
  },
  'roll.pins': { en: '{side}: roll for the pins.', fr: '{side} : lancez pour les marqueurs.' },
  'roll.damage': { en: '{side}: roll for damage.', fr: '{side} : lancez pour les dégâts.' },
  'roll.effect': {
    en: '{side}: roll for the effect on the vehicle.',
    fr: '{side} : lancez pour l’effet sur le véhicule.',
  },
  'roll.wreck': {
    en: '{side}: roll for the hits on the passengers.',
    fr: '{side} : lancez pour les touches sur les passagers.',
  },
  'roll.assault': { en: '{side}: roll your assault dice.', fr: '{side} : lancez vos dés d’assaut.' },
  'roll.extraTurn': {
    en: '{side}: roll for one more turn.',
    fr: '{side} : lancez pour un tour supplémentaire.',
  },
  'result.points': {
    en: 'The score is {high} to {low}. The winner holds {objectives, plural, =0 {no objective} one {one objective} other {# objectives}}, and removed {units, plural, =0 {no unit} one {one unit} other {# units}}.',
    fr: 'Le score est de {high} à {low}. Le vainqueur {objectives, plural, =0 {ne tient aucun objectif} one {tient un objectif} other {tient # objectifs}}, et {units, plural, =0 {n’a éliminé aucune unité} one {a éliminé une unité} other {a éliminé # unités}}.',
  },
  'result.level': {
    en: '{score, plural, =0 {Neither side has scored} other {Both sides score #}}.',
    fr: '{score, plural, =0 {Aucun camp n’a marqué de point} one {Chaque camp marque un point} other {Chaque camp marque # points}}.',
  },
  'result.wipedOut': { en: '{side}: no unit is left.', fr: '{side} : il ne reste aucune unité.' },
} satisfies Messages;

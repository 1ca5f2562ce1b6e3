import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const moving: Chapter = {
  title: { en: 'Moving', fr: 'Les déplacements' },
  rules: [
    {
      id: 'A12',
      title: { en: 'Moves', fr: 'Nombre et longueur' },
      paragraphs: [
        source({
          en: 'The gold card gives a number of moves and their length, such as 2 × 8″. No move is longer, in inches, than the number of cards in the hand, the gold card included: with six cards, 2 × 8″ is two moves of 6″. A unit ends each move with a facing.',
          fr: 'La carte dorée donne un nombre de déplacements et leur longueur, par exemple 2 × 8″. Aucun déplacement ne dépasse, en pouces, le nombre de cartes de la main, dorée comprise : avec six cartes, 2 × 8″ donne deux déplacements de 6″. Une unité termine chaque déplacement avec une orientation.',
        }),
        ours({
          en: 'The number of moves is declared when the unit activates. {moveLengthSet, select, onActivation {So is their length, whatever cards it then loses.} other {Their length is worked out afresh whenever it loses a card.}}',
          fr: 'Le nombre de déplacements est annoncé à l’activation de l’unité. {moveLengthSet, select, onActivation {Leur longueur aussi, quelles que soient les cartes qu’elle perd ensuite.} other {Leur longueur est recalculée dès qu’elle perd une carte.}}',
        }),
      ],
    },
    {
      id: 'A13',
      title: { en: 'Making a move', fr: 'Effectuer un déplacement' },
      paragraphs: [
        ours({
          en: 'A move is a straight line in any direction, or none, measured at the centre of the base; the unit then takes any facing. Each inch of rough ground costs {roughCost}″.',
          fr: 'Un déplacement est une ligne droite dans n’importe quelle direction, éventuellement nulle, mesurée au centre du socle ; l’unité s’oriente ensuite librement. Chaque pouce de terrain difficile en coûte {roughCost}.',
        }),
        ours({
          en: '{passThroughFriends, select, false {Friends bar a unit’s way as enemies do.} other {A unit passes through friends but cannot end on them.}} It files through any gap between enemies or impassable terrain that is as wide as its base is deep, and it stops when it ends a move touching an enemy.',
          fr: '{passThroughFriends, select, false {Ses amis barrent la route d’une unité comme ses ennemis.} other {Une unité traverse ses amis mais ne peut pas finir sur eux.}} Entre des ennemis ou des terrains infranchissables, elle se faufile dans tout passage aussi large que son socle est profond, et elle s’arrête dès qu’un déplacement la met au contact d’un ennemi.',
        }),
        ours({
          en: 'A unit in contact cannot shoot. To walk away from an enemy it discards {leaveCards, plural, one {# card} other {# cards}} of its player’s choice, unless it has Evade, and it may not give up its last card but gold.',
          fr: 'Une unité au contact ne peut pas tirer. Pour s’éloigner d’un ennemi, elle défausse {leaveCards, plural, one {# carte} other {# cartes}} au choix de son joueur, sauf si elle a Esquive, et ne peut pas y laisser sa dernière carte autre que la dorée.',
        }),
      ],
    },
  ],
};

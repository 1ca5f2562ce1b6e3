import type { SummaryLine } from '../../../contract/summary.ts';

export const REFERENCE: readonly SummaryLine[] = [
  { heading: { en: 'The turn', fr: 'Le tour' } },
  {
    steps: [
      {
        en: 'Bid command cards in secret{bidsFromTurn, plural, =1 {} other {, from turn #}}. More shooting and melee icons goes first, and discards its bid.',
        fr: 'Misez en secret des cartes de commandement{bidsFromTurn, plural, =1 {} other {, dès le tour #}}. Qui montre le plus d’icônes de tir et de mêlée commence, et défausse sa mise.',
      },
      {
        en: 'Take turns to activate a unit: its moves, and one attack before, between or after them.',
        fr: 'Activez tour à tour une unité : ses déplacements, et une attaque avant, entre ou après.',
      },
      {
        en: 'When all have acted, draw {turnCards}, plus {objectiveCards} for each objective held. Give command cards face down, {commandLimit} at most to a unit.',
        fr: 'Quand toutes ont agi, piochez {turnCards}, plus {objectiveCards} par objectif tenu. Donnez des cartes de commandement face cachée, {commandLimit} au plus par unité.',
      },
    ],
  },
  {
    rule: 'A7',
    lead: { en: 'At the start', fr: 'Au début' },
    text: {
      en: 'Each commander draws {openingCards} and deals some to units.',
      fr: 'Chaque commandant pioche {openingCards} et en distribue à ses unités.',
    },
  },
  {
    rule: 'A10',
    lead: { en: 'Momentum', fr: 'Élan' },
    text: {
      en: '{momentumFromTurn, plural, =1 {To} other {From turn #, to}} go again, name a unit and offer {momentumPaidBy, select, commander {command cards} other {its cards}}: 1 under {momentumNear}″ away, 2 up to {momentumFar}″, 3 beyond. The enemy may offer more. Only the winner pays{momentumHits, plural, =0 {} one {, and adds # hit} other {, and adds # hits}}.',
      fr: '{momentumFromTurn, plural, =1 {Pour} other {Dès le tour #, pour}} rejouer, désignez une unité et offrez {momentumPaidBy, select, commander {des cartes de commandement} other {de ses cartes}} : 1 à moins de {momentumNear}″, 2 jusqu’à {momentumFar}″, 3 au-delà. L’ennemi peut surenchérir. Seul le gagnant paie{momentumHits, plural, =0 {} one {, et ajoute # touche} other {, et ajoute # touches}}.',
    },
  },
  { heading: { en: 'Moving', fr: 'Se déplacer' } },
  {
    rule: 'A12',
    lead: { en: 'Length', fr: 'Longueur' },
    text: {
      en: 'As the gold card says, but never more inches than the unit has cards, gold included.',
      fr: 'Celle de la carte dorée, sans dépasser un pouce par carte de l’unité, dorée comprise.',
    },
  },
  {
    rule: 'A13',
    lead: { en: 'A move', fr: 'Un déplacement' },
    text: {
      en: 'A straight line, then any facing. An inch of rough ground costs {roughCost}″. Leaving contact costs {leaveCards, plural, one {# card} other {# cards}}, except with Evade.',
      fr: 'Une ligne droite, puis une orientation libre. Un pouce de terrain difficile coûte {roughCost}″. Rompre le contact coûte {leaveCards, plural, one {# carte} other {# cartes}}, sauf avec Esquive.',
    },
  },
  { heading: { en: 'Attacking', fr: 'Attaquer' } },
  {
    rule: 'A15',
    lead: { en: 'Dice', fr: 'Dés' },
    text: {
      en: 'Roll one for each shooting or melee icon. A shot needs range and sight, and no enemy in contact.',
      fr: 'Un par icône de tir ou de mêlée. Un tir exige portée et vue, sans ennemi au contact.',
    },
  },
  {
    columns: [
      { en: 'Card', fr: 'Carte' },
      { en: 'Hits on', fr: 'Touche sur' },
      { en: 'Absorbs', fr: 'Absorbe' },
    ],
    rows: [
      [{ en: 'Green (round)', fr: 'Verte (rond)' }, '{greenNeed}+', '{greenAbsorbs}'],
      [{ en: 'Blue (square)', fr: 'Bleue (carré)' }, '{blueNeed}+', '{blueAbsorbs}'],
      [{ en: 'Red (diamond)', fr: 'Rouge (losange)' }, '{redNeed}+', '{redAbsorbs}'],
      [{ en: 'Gold (star)', fr: 'Dorée (étoile)' }, '–', '{goldAbsorbs}'],
    ],
  },
  {
    rule: 'A17',
    lead: { en: 'Hits', fr: 'Touches' },
    text: {
      en: 'Discard down the table while enough hits remain, drawing at random within a colour. Hits left over {leftoverHits, select, carried {stay on the unit} other {are lost}}.',
      fr: 'Défaussez dans l’ordre du tableau tant qu’il reste assez de touches, au hasard dans une couleur. Les touches en trop {leftoverHits, select, carried {restent sur l’unité} other {sont perdues}}.',
    },
  },
  {
    rule: 'A18',
    lead: { en: 'Cover', fr: 'Couvert' },
    text: {
      en: 'Keep {coverShields, plural, one {# card} other {# cards}} out of the draw, or {heavyCoverShields} in heavy cover against shooting.',
      fr: 'Gardez {coverShields, plural, one {# carte} other {# cartes}} hors du tirage, ou {heavyCoverShields} en couvert lourd contre un tir.',
    },
  },
  {
    rule: 'A19',
    lead: { en: 'Flank and rear', fr: 'Flanc et dos' },
    text: {
      en: 'An attacker that starts and attacks from behind the line of its target’s front picks a card, which {flankPick, select, exposed {cover cannot keep out} other {is lost first}}.',
      fr: 'Un attaquant qui part et attaque de derrière le front de sa cible désigne une carte, {flankPick, select, exposed {que le couvert ne protège pas} other {perdue la première}}.',
    },
  },
  {
    rule: 'A16',
    lead: { en: 'Reserve', fr: 'Réserve' },
    text: {
      en: 'After a move, a unit may hold its attack to join a friend’s of the same kind this turn. Pool the hits{jointHits, plural, =0 {} other {, plus # for each unit that joins}}.',
      fr: 'Après un déplacement, une unité peut garder son attaque pour la joindre, ce tour-ci, à celle d’un allié, de même nature. Cumulez les touches{jointHits, plural, =0 {} other {, plus # par unité qui se joint}}.',
    },
  },
  { heading: { en: 'Melee', fr: 'La mêlée' } },
  {
    steps: [
      {
        en: 'Both roll. A unit hit in flank or rear needs {flankPenalty} more on each die.',
        fr: 'Les deux lancent. Une unité prise de flanc ou de dos doit faire {flankPenalty} de plus à chaque dé.',
      },
      {
        en: 'More hits wins, and discards {winnerDiscards, plural, one {# green card} other {# green cards}}. On a tie both discard, and it ends.',
        fr: 'Qui a le plus de touches gagne, et défausse {winnerDiscards, plural, one {# carte verte} other {# cartes vertes}}. À égalité, les deux défaussent, et c’est fini.',
      },
      {
        en: 'The loser absorbs {loserAbsorbs, select, margin {the difference} other {all the winner’s hits}}, and loses one card at least.',
        fr: 'Le perdant absorbe {loserAbsorbs, select, margin {la différence} other {toutes les touches du gagnant}}, et perd au moins une carte.',
      },
      {
        en: 'It falls back {fallBack}″ and tests morale. If it attacked, its activation ends.',
        fr: 'Il recule de {fallBack}″ et teste son moral. S’il attaquait, son activation prend fin.',
      },
    ],
  },
  { heading: { en: 'Morale', fr: 'Le moral' } },
  {
    rule: 'A22',
    lead: { en: 'Test', fr: 'Test' },
    text: {
      en: 'After losing a melee, or a card to shooting, show {moraleBase} morale icons, plus the melee’s margin ({moraleMargin} at most), plus {moraleFlank} if hit in flank or rear. A unit that fails {failedMorale, select, fallBack {flees {fleeDistance}″} other {routs}}. One with only its gold card routs.',
      fr: 'Après une mêlée perdue, ou une carte perdue sur un tir, montrez {moraleBase} icônes de moral, plus l’écart de la mêlée ({moraleMargin} au plus), plus {moraleFlank} de flanc ou de dos. Une unité qui échoue {failedMorale, select, fallBack {fuit de {fleeDistance}″} other {part en déroute}}. Réduite à sa carte dorée, elle est en déroute.',
    },
  },
  {
    rule: 'A23',
    lead: { en: 'Rout', fr: 'Déroute' },
    text: {
      en: 'Each friend within {routRadius}″ loses {routCards, plural, one {# card} other {# cards}}. A better unit {routLoss, select, shield {keeps one out of the draw} other {chooses}}, an equal draws at random, and for a worse the enemy names the colour.',
      fr: 'Chaque allié à {routRadius}″ ou moins perd {routCards, plural, one {# carte} other {# cartes}}. Meilleur, il {routLoss, select, shield {en garde une hors du tirage} other {choisit}} ; égal, il tire au hasard ; moins bon, l’ennemi nomme la couleur.',
    },
  },
  { heading: { en: 'Victory', fr: 'La victoire' } },
  {
    rule: 'A24',
    lead: { en: 'The end', fr: 'La fin' },
    text: {
      en: 'An army breaks at {breakPercent}% of its units lost. Otherwise, after turn {turns}, score {objectiveScore} for each objective held (the only side within {objectiveRadius}″) and {unitScore} for each enemy removed. On a tie, more cards in units’ hands wins.',
      fr: 'Une armée est brisée à {breakPercent} % d’unités perdues. Sinon, après le tour {turns}, comptez {objectiveScore} par objectif tenu (seul camp à {objectiveRadius}″ ou moins) et {unitScore} par ennemi retiré. À égalité, gagne qui a le plus de cartes dans ses unités.',
    },
  },
];

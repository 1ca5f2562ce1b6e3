import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const morale: Chapter = {
  title: { en: 'Morale and victory', fr: 'Le moral et la victoire' },
  rules: [
    {
      id: 'A22',
      title: { en: 'Morale', fr: 'Le moral' },
      paragraphs: [
        source({
          en: 'A morale test has no dice. The unit must show enough morale icons, with its abilities, to reach a number.',
          fr: 'Un test de moral se fait sans dés. L’unité doit montrer assez d’icônes de moral, capacités comprises, pour atteindre un seuil.',
        }),
        ours({
          en: 'A unit tests once, after discarding, when it loses a melee or loses a card to shooting. The number is {moraleBase}, plus the margin of the melee (counting {moraleMargin} at most), plus {moraleFlank} if it was hit in flank or rear. {failedMorale, select, fallBack {A unit that fails flees {fleeDistance}″ and does nothing more this turn.} other {A unit that fails routs, and is removed.}} A unit left with only its gold card routs at once.',
          fr: 'Une unité teste une fois, après avoir défaussé, quand elle perd une mêlée ou perd une carte sous un tir. Le seuil est de {moraleBase}, plus l’écart de la mêlée (compté jusqu’à {moraleMargin}), plus {moraleFlank} si elle a été frappée de flanc ou de dos. {failedMorale, select, fallBack {En cas d’échec, elle fuit de {fleeDistance}″ et n’agit plus de ce tour.} other {En cas d’échec, elle part en déroute et on la retire.}} Une unité réduite à sa carte dorée déroute aussitôt.',
        }),
      ],
    },
    {
      id: 'A23',
      title: { en: 'Panic spreads', fr: 'La contagion' },
      paragraphs: [
        source({
          en: 'A rout costs nearby friends cards. A neighbour of better quality than the routed unit has a say in what it loses; any other has none.',
          fr: 'Une déroute coûte des cartes aux amis proches. Un voisin de meilleure qualité que les fuyards a son mot à dire sur ce qu’il perd ; les autres, non.',
        }),
        ours({
          en: 'Each friend within {routRadius}″ loses {routCards, plural, one {# card} other {# cards}}, never gold, and takes no test. A better unit {routLoss, select, shield {keeps one card out of a random draw} other {chooses the card}}. An equal one loses it at random. For a worse one, the enemy names the colour.',
          fr: 'Chaque ami à {routRadius}″ au plus perd {routCards, plural, one {# carte} other {# cartes}}, jamais la dorée, sans faire de test. Une unité meilleure {routLoss, select, shield {écarte une carte d’un tirage au hasard} other {choisit la carte}}. Une unité égale la perd au hasard. Pour une unité moins bonne, l’ennemi choisit la couleur.',
        }),
      ],
    },
    {
      id: 'A24',
      title: { en: 'Victory', fr: 'La victoire' },
      paragraphs: [
        ours({
          en: 'An army breaks, and loses, when {breakPercent, plural, =50 {half of its units are} =100 {all of its units are} other {#% of its units are}} gone. Otherwise the battle is scored after turn {turns}, or when both armies break at once: {objectiveScore} for each objective held and {unitScore} for each enemy unit removed. An objective is held by the only side with a unit within {objectiveRadius}″ of it. On equal scores, the side with more cards in its units’ hands wins.',
          fr: 'Une armée cède, et perd, quand {breakPercent, plural, =50 {la moitié de ses unités a disparu} =100 {toutes ses unités ont disparu} other {# % de ses unités ont disparu}}. Sinon, on compte les points après le tour {turns}, ou si les deux armées cèdent ensemble : {objectiveScore} par objectif tenu et {unitScore} par unité ennemie retirée. Un objectif est tenu par le seul camp ayant une unité à {objectiveRadius}″ au plus. À égalité de points, le camp dont les unités ont le plus de cartes l’emporte.',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const morale: Chapter = {
  title: { en: 'Morale and victory', fr: 'Moral et victoire' },
  rules: [
    {
      id: 'C19',
      title: { en: 'The morale pool', fr: 'Les dés de moral' },
      paragraphs: [
        source({
          en: 'There are two systems of morale, and the pool is {morale, select, pool {the one in play} other {not the one in play}}. A destroyed unit moves {poolBase} dice, less its value, to its army’s pool; a guard moves two more. They come from the bag, or else the discard, and are never red. The bag also gains {redsAdded} red.',
          fr: 'Il y a deux systèmes de moral, et celui-ci {morale, select, pool {est en vigueur} other {n’est pas en vigueur}}. Une unité anéantie verse {poolBase} dés, moins sa valeur, aux dés de moral de son armée ; la garde en verse deux de plus. Ils viennent de la pioche, sinon de la défausse, et ne sont jamais rouges. La pioche gagne aussi {redsAdded} rouge.',
        }),
        ours({
          en: 'If the blues run out, the pool takes what there is. The red is added {redUnderColours, select, true {under either system of morale} other {only when morale is by the pool}}.',
          fr: 'Si les bleus manquent, on prend ce qui reste. Le rouge {redUnderColours, select, true {s’ajoute quel que soit le système de moral} other {ne s’ajoute pas avec le moral par couleurs}}.',
        }),
      ],
    },
    {
      id: 'C20',
      title: { en: 'Testing the pool', fr: 'Le test de moral' },
      paragraphs: [
        source({
          en: 'When a phase ends in which one of its units was destroyed, an army rolls its pool and compares the failures with the units that it started with. Over that number, it all routs. Over three quarters, values 3 and 4 rout, and value 2 if fatigued. Over half, value 4 routs, and value 3 if fatigued. Over a quarter, value 4 routs if fatigued.',
          fr: 'À la fin d’une phase où l’une de ses unités est anéantie, une armée lance ses dés de moral et compare les échecs à son nombre initial d’unités. Au-delà de ce nombre, tout déroute. Au-delà des trois quarts, les valeurs 3 et 4 déroutent, et les 2 fatiguées. Au-delà de la moitié, les 4, et les 3 fatiguées. Au-delà du quart, les 4 fatiguées.',
        }),
        ours({
          en: 'Each die needs {poolNeed}+, and the fractions are not rounded. Routed units leave the table and feed the pool, but add no red and start no new test.',
          fr: 'Chaque dé demande {poolNeed}+, et les fractions ne s’arrondissent pas. Les unités en déroute quittent la table et versent leurs dés de moral, sans ajouter de rouge ni causer de nouveau test.',
        }),
      ],
    },
    {
      id: 'C21',
      title: { en: 'The army’s colour', fr: 'La couleur de l’armée' },
      paragraphs: [
        source({
          en: 'This system is {morale, select, colours {in play} other {not in play}}. Each unit has a morale value, and the army’s total is their sum. The army starts white, and turns green, blue, black and then red with each {colourPercent}% of that total that it loses, rounded up. At 20%, a total of 73 gives 15, 30, 44 and 59.',
          fr: 'Ce système {morale, select, colours {est en vigueur} other {n’est pas en vigueur}}. Chaque unité a une valeur de moral, et leur somme est le total de l’armée. L’armée commence au blanc, puis passe au vert, au bleu, au noir et au rouge à chaque tranche de {colourPercent} % perdue, arrondie au-dessus. À 20 %, un total de 73 donne 15, 30, 44 et 59.',
        }),
        ours({
          en: 'A unit’s morale value is {moraleValues, select, given {given on its card} other {6, 4 or 2 for a value of 2, 3 or 4, plus what its attributes add to a morale pool}}.',
          fr: 'La valeur de moral d’une unité {moraleValues, select, given {figure sur sa carte} other {est de 6, 4 ou 2 pour une valeur de 2, 3 ou 4, plus les dés de moral qu’ajoutent ses attributs}}.',
        }),
      ],
    },
    {
      id: 'C22',
      title: { en: 'Testing on colours', fr: 'Le test aux dés de couleur' },
      paragraphs: [
        source({
          en: 'As soon as a unit is destroyed, add it to the losses and roll its full morale value in dice of the army’s colour. Green dice need {greenNeed}+. Every unit whose morale, less its fatigue, is no more than the failures routs. These count as losses, but start no test.',
          fr: 'Dès qu’une unité est anéantie, ajoutez-la aux pertes et lancez sa valeur de moral entière en dés de la couleur de l’armée. Les dés verts demandent {greenNeed}+. Toute unité dont le moral, moins sa fatigue, ne dépasse pas les échecs déroute. Elle compte dans les pertes, sans causer de test.',
        }),
        ours({
          en: 'White dice need {whiteNeed}+, blue {blueNeed}+, black {blackNeed}+ and red {redNeed}+.',
          fr: 'Les dés blancs demandent {whiteNeed}+, les bleus {blueNeed}+, les noirs {blackNeed}+ et les rouges {redNeed}+.',
        }),
      ],
    },
    {
      id: 'C23',
      title: { en: 'The break and the pursuit', fr: 'La rupture et la poursuite' },
      paragraphs: [
        source({
          en: 'A battle ends when an army breaks. Most of its losses come afterwards, from pursuit and encirclement.',
          fr: 'La bataille s’achève quand une armée est brisée. L’essentiel de ses pertes vient ensuite, de la poursuite et de l’encerclement.',
        }),
        ours({
          en: 'An army breaks with {breakPercent}% of its units destroyed or routed. After {turns} turns night falls, and the side that has lost the greater share loses.',
          fr: 'Une armée est brisée quand {breakPercent} % de ses unités sont anéanties ou en déroute. Après {turns} tours la nuit tombe, et le camp qui a perdu la plus grande part est vaincu.',
        }),
        ours({
          en: 'All that is left of a broken army flees. A unit that fled with an enemy between it and its own edge is caught. The winner then rolls {pursuitDice} dice, one more for each fresh unit out of close order, and any that fresh units’ attributes add. Each {pursuitNeed}+ catches another.',
          fr: 'Tout ce qui reste d’une armée brisée s’enfuit. Une unité qui a fui avec un ennemi entre elle et son bord de table est prise. Le vainqueur lance ensuite {pursuitDice} dés, un de plus par unité fraîche hors de l’ordre serré, et ceux qu’ajoutent les attributs des unités fraîches. Chaque {pursuitNeed}+ en rattrape une autre.',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const attacking: Chapter = {
  title: { en: 'Attacking', fr: 'Les attaques' },
  rules: [
    {
      id: 'A14',
      title: { en: 'Targets', fr: 'Les cibles' },
      paragraphs: [
        source({
          en: 'To shoot, a unit needs a missile weapon, and one target in range and in sight. To fight a melee, it needs contact with its one target.',
          fr: 'Pour tirer, une unité doit avoir une arme de tir et une seule cible, à portée et en vue. Pour une mêlée, elle doit être au contact de son unique cible.',
        }),
        ours({
          en: 'A unit attacks in any direction. Sight runs from centre to centre. Woods, hills and buildings block a line that crosses them, but not one that starts or ends in them. {unitsBlockSight, select, true {A unit of either side blocks a line that crosses its base.} other {Units never block it.}}',
          fr: 'Une unité attaque dans toutes les directions. La ligne de vue va de centre à centre. Bois, collines et bâtiments bloquent une ligne qui les traverse, mais pas celle qui y commence ou s’y termine. {unitsBlockSight, select, true {Une unité, amie ou ennemie, bloque une ligne qui traverse son socle.} other {Les unités ne la bloquent jamais.}}',
        }),
      ],
    },
    {
      id: 'A15',
      title: { en: 'Rolling', fr: 'Le jet' },
      paragraphs: [
        source({
          en: 'Roll a six-sided die for each shooting icon in the hand, or each melee icon. An icon on a green card hits on {greenNeed}+, on a blue card {blueNeed}+, and on a red card {redNeed}+.',
          fr: 'Lancez un dé à six faces par icône de tir de la main, ou par icône de mêlée. Une icône de carte verte touche sur {greenNeed}+, de carte bleue sur {blueNeed}+, de carte rouge sur {redNeed}+.',
        }),
      ],
    },
    {
      id: 'A16',
      title: { en: 'Reserving an attack', fr: 'Réserver son attaque' },
      paragraphs: [
        source({
          en: 'After a move, a unit may reserve its attack, which ends its activation: a shot if it is free, a melee attack if it is in contact. When a friend later makes the same kind of attack, reserved units may join in against the same target. An unused reserve is lost at the end of the turn.',
          fr: 'Après un déplacement, une unité peut réserver son attaque, ce qui met fin à son activation : un tir si elle est libre, une mêlée si elle est au contact. Quand une unité amie fait ensuite une attaque de même nature, les unités en réserve peuvent s’y joindre contre la même cible. Une réserve inutilisée est perdue à la fin du tour.',
        }),
        ours({
          en: 'They must still have range and sight, or contact. All the hits are pooled before they are absorbed{jointHits, plural, =0 {} other {, plus # for each unit that joins}}. In a joint melee the defender rolls once, and if it wins only the activating attacker suffers.',
          fr: 'Il leur faut toujours la portée et la vue, ou le contact. Toutes les touches s’additionnent avant d’être absorbées{jointHits, plural, =0 {} other {, plus # par unité qui se joint}}. Dans une mêlée groupée, le défenseur ne lance qu’une fois et, s’il gagne, seul l’attaquant activé en pâtit.',
        }),
      ],
    },
    {
      id: 'A17',
      title: { en: 'Absorbing hits', fr: 'Absorber les touches' },
      paragraphs: [
        source({
          en: 'While {greenAbsorbs} or more hits remain, discard a green card to absorb {greenAbsorbs}. Then do the same with blue cards, at {blueAbsorbs} each, and with red cards, at {redAbsorbs} each. If {goldAbsorbs} hits still remain, the gold card goes and the unit is removed.',
          fr: 'Tant qu’il reste au moins {greenAbsorbs} touches, défaussez une carte verte pour en absorber {greenAbsorbs}. Faites ensuite de même avec les bleues, à {blueAbsorbs} chacune, puis avec les rouges, à {redAbsorbs} chacune. S’il reste encore {goldAbsorbs} touches, la carte dorée est perdue et l’unité retirée.',
        }),
        ours({
          en: '{leftoverHits, select, carried {Hits left over stay on the unit and add to the next that it takes.} other {Hits left over are lost.}}',
          fr: '{leftoverHits, select, carried {Les touches restantes demeurent sur l’unité et s’ajoutent aux prochaines.} other {Les touches restantes sont perdues.}}',
        }),
      ],
    },
    {
      id: 'A18',
      title: { en: 'The draw, and cover', fr: 'Le tirage et le couvert' },
      paragraphs: [
        source({
          en: 'When only some of a colour’s cards must go, they are drawn at random. A unit in cover keeps {coverShields, plural, one {# card} other {# cards}} of its choice out of the draw. The draw always holds at least as many cards as must go.',
          fr: 'Quand une partie seulement des cartes d’une couleur doit partir, on les tire au hasard. Une unité à couvert écarte du tirage {coverShields, plural, one {# carte} other {# cartes}} de son choix. Le tirage contient toujours au moins autant de cartes qu’il faut en perdre.',
        }),
        ours({
          en: 'Heavy cover keeps {heavyCoverShields} out against shooting. A unit is in cover if its centre is in covering terrain, or if it is within {wallReach}″ of a wall or hedge that lies between it and the enemy.',
          fr: 'Contre un tir, un couvert lourd en écarte {heavyCoverShields}. Une unité est à couvert si son centre se trouve dans un terrain couvrant, ou si elle est à {wallReach}″ au plus d’un muret ou d’une haie qui la sépare de l’ennemi.',
        }),
      ],
    },
    {
      id: 'A19',
      title: { en: 'Flank and rear', fr: 'Le flanc et le dos' },
      paragraphs: [
        source({
          en: 'A shooter, or the winner of a melee, that is behind its target’s flank or rear picks a card for the draw.',
          fr: 'Un tireur, ou le vainqueur d’une mêlée, situé derrière le flanc ou le dos de sa cible choisit une carte à soumettre au tirage.',
        }),
        ours({
          en: 'An attacker is behind its target if its centre is past the line of the target’s front edge, both when its activation starts and when it attacks; one such unit is enough in a joint attack. It sees the cards of the colour being drawn and picks before cover does. {flankPick, select, exposed {That card cannot be kept out of the draw.} other {That card is lost first.}}',
          fr: 'Un attaquant est derrière sa cible si son centre a dépassé la ligne du bord avant de celle-ci, à la fois au début de son activation et au moment d’attaquer ; dans une attaque groupée, une seule unité suffit. Il voit les cartes de la couleur concernée et choisit avant le couvert. {flankPick, select, exposed {Cette carte ne peut pas être écartée du tirage.} other {Cette carte est perdue en premier.}}',
        }),
      ],
    },
    {
      id: 'A20',
      title: { en: 'Melee', fr: 'La mêlée' },
      paragraphs: [
        source({
          en: 'Both sides roll, and the side with more hits wins. One of its units discards {winnerDiscards, plural, one {# green card} other {# green cards}} of its player’s choice, if it can. The loser absorbs hits.',
          fr: 'Les deux camps lancent, et celui qui obtient le plus de touches l’emporte. L’une de ses unités défausse, si elle le peut, {winnerDiscards, plural, one {# carte verte} other {# cartes vertes}} au choix de son joueur. Le perdant absorbe des touches.',
        }),
        ours({
          en: 'The loser absorbs {loserAbsorbs, select, margin {the difference between the two scores} other {all the winner’s hits}}. On a tie, each side discards as a winner would. A unit attacked in flank or rear needs {flankPenalty} more on each die.',
          fr: 'Le perdant absorbe {loserAbsorbs, select, margin {l’écart entre les deux scores} other {toutes les touches du vainqueur}}. En cas d’égalité, chaque camp défausse comme un vainqueur. Une unité attaquée de flanc ou de dos a besoin de {flankPenalty} de plus sur chaque dé.',
        }),
      ],
    },
    {
      id: 'A21',
      title: { en: 'Losing a melee', fr: 'Perdre une mêlée' },
      paragraphs: [
        source({
          en: 'The result of a melee can cost a unit the moves that it had left.',
          fr: 'Le résultat d’une mêlée peut priver une unité des déplacements qui lui restaient.',
        }),
        ours({
          en: 'A loser that absorbed no card still loses one, drawn as usual, green before blue before red. It falls back {fallBack}″ straight away from the winner, or as far as there is room, and tests its morale. If it was the attacker, its activation ends.',
          fr: 'Un perdant qui n’a absorbé aucune carte en perd tout de même une, tirée comme d’habitude, verte avant bleue avant rouge. Il recule de {fallBack}″ à l’opposé du vainqueur, ou autant que la place le permet, et teste son moral. S’il était l’attaquant, son activation prend fin.',
        }),
      ],
    },
  ],
};

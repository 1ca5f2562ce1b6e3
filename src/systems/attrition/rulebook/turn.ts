import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const turn: Chapter = {
  title: { en: 'The turn', fr: 'Le tour' },
  rules: [
    {
      id: 'A7',
      title: { en: 'Before the battle', fr: 'Avant la bataille' },
      paragraphs: [
        source({
          en: 'Place the objectives and the terrain, and deploy. Each commander then deals command cards face down to units, and keeps the rest in hand.',
          fr: 'Placez les objectifs et le terrain, puis déployez les armées. Chaque commandant distribue ensuite des cartes de commandement, face cachée, à ses unités, et garde les autres en main.',
        }),
        ours({
          en: 'The scenario’s first side deploys first. Each commander draws {openingCards, plural, one {# card} other {# cards}} from a deck that holds two of each command card. An empty deck takes back its discards.',
          fr: 'Le premier camp du scénario se déploie d’abord. Chaque commandant pioche {openingCards, plural, one {# carte} other {# cartes}} dans un paquet qui contient chaque carte de commandement en double. Une pioche vide reprend sa défausse.',
        }),
      ],
    },
    {
      id: 'A8',
      title: { en: 'The bid to go first', fr: 'L’enchère pour commencer' },
      paragraphs: [
        source({
          en: 'Both players secretly pick command cards, then show them together. Whoever shows more shooting and melee icons discards those cards and activates the first unit.',
          fr: 'Les deux joueurs choisissent en secret des cartes de commandement, puis les montrent ensemble. Celui qui présente le plus d’icônes de tir et de mêlée défausse ces cartes et active la première unité.',
        }),
        ours({
          en: 'There is a bid at the start of every turn{bidsFromTurn, plural, =1 {} other { from turn #; until then the first side starts}}. A bid may be empty. The loser keeps the cards, and a tie is rolled off.',
          fr: 'On enchérit au début de chaque tour{bidsFromTurn, plural, =1 {} other { à partir du tour # ; d’ici là, le premier camp commence}}. Une mise peut être vide. Le perdant garde ses cartes, et une égalité se joue au dé.',
        }),
      ],
    },
    {
      id: 'A9',
      title: { en: 'Activation', fr: 'L’activation' },
      paragraphs: [
        source({
          en: 'Every unit activates once a turn. It may make its moves and one attack, shooting or melee. The attack can come before the moves, between them or after them.',
          fr: 'Chaque unité s’active une fois par tour. Elle peut effectuer ses déplacements et une attaque, de tir ou de mêlée. L’attaque se place avant les déplacements, entre eux ou après.',
        }),
      ],
    },
    {
      id: 'A10',
      title: { en: 'Momentum', fr: 'L’élan' },
      paragraphs: [
        source({
          en: 'After an activation, its player may name another unit to go next by discarding cards of any colour: one if the two units are under {momentumNear}″ apart, two up to {momentumFar}″, three beyond. The player may offer more. The opponent may take the initiative by naming any unit and offering more still.',
          fr: 'Après une activation, son joueur peut désigner une autre unité pour enchaîner, en défaussant des cartes de n’importe quelle couleur : une si les deux unités sont à moins de {momentumNear}″, deux jusqu’à {momentumFar}″, trois au-delà. Il peut offrir davantage. L’adversaire peut reprendre l’initiative en désignant n’importe quelle unité et en surenchérissant.',
        }),
        ours({
          en: 'A named unit must not have activated yet. {momentumPaidBy, select, commander {Its commander pays, from the command cards in hand.} other {It pays with cards of its player’s choice, but never its gold card or its last other card.}} The two sides raise in turn, for the same two units, until one declines, and only the winner pays.{momentumHits, plural, =0 {} one { The winner adds # hit to its attack.} other { The winner adds # hits to its attack.}}',
          fr: 'L’unité désignée ne doit pas s’être encore activée. {momentumPaidBy, select, commander {Son commandant paie, avec les cartes de sa main.} other {Elle paie avec des cartes choisies par son joueur, mais jamais sa carte dorée ni sa dernière autre carte.}} Les deux camps surenchérissent tour à tour, pour les deux mêmes unités, jusqu’à ce que l’un renonce ; seul le gagnant paie.{momentumHits, plural, =0 {} one { Il ajoute # touche à son attaque.} other { Il ajoute # touches à son attaque.}}',
        }),
        ours({
          en: 'With no offer, the opponent goes next. There is no auction{momentumFromTurn, plural, =1 {} other { before turn #,}} if the unit that just acted was removed, or if either side has no unit left to activate. The turn ends when neither has.',
          fr: 'Sans offre, c’est à l’adversaire de jouer. Il n’y a pas d’enchère{momentumFromTurn, plural, =1 {} other { avant le tour #, ni}} si l’unité qui vient d’agir a été retirée, ou si l’un des camps n’a plus d’unité à activer. Le tour s’achève quand aucun des deux n’en a plus.',
        }),
      ],
    },
    {
      id: 'A11',
      title: { en: 'Reinforcing', fr: 'Les renforts' },
      paragraphs: [
        source({
          en: 'The commander can strengthen units with command cards during the battle, and draws more of them for holding objectives.',
          fr: 'Le commandant peut renforcer ses unités avec des cartes de commandement pendant la bataille, et en pioche davantage s’il tient des objectifs.',
        }),
        ours({
          en: 'At the end of a turn each commander draws {turnCards}, plus {objectiveCards} for each objective held. Both then give cards face down. A unit holds at most {commandLimit}.',
          fr: 'À la fin d’un tour, chaque commandant en pioche {turnCards}, plus {objectiveCards} par objectif tenu. Tous deux en donnent ensuite, face cachée. Une unité en détient au plus {commandLimit}.',
        }),
      ],
    },
  ],
};

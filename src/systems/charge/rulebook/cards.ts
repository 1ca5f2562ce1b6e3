import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const cards: Chapter = {
  title: { en: 'Command by cards', fr: 'Le commandement par les cartes' },
  rules: [
    {
      id: 'C9',
      title: { en: 'Divisions: the deal', fr: 'Divisions : la donne' },
      paragraphs: [
        source({
          en: 'This system is {activation, select, divisions {in play} other {not in play}}. Each turn, shuffle a pack with its jokers and deal {divisionCards} cards each. Both players show a card at once, and replace it. The higher takes the initiative; on a tie, it stays with whoever took it last turn.',
          fr: 'Ce système {activation, select, divisions {est en vigueur} other {n’est pas en vigueur}}. À chaque tour, battez un jeu avec ses jokers et donnez {divisionCards} cartes à chacun. Les joueurs en abattent une en même temps, et la remplacent. La plus forte prend l’initiative ; à égalité, elle reste à qui l’avait prise au tour précédent.',
        }),
      ],
    },
    {
      id: 'C10',
      title: { en: 'Divisions: playing', fr: 'Divisions : le jeu' },
      paragraphs: [
        source({
          en: 'With the initiative, pick a division and activate its units one by one. Each needs a court card, or a card higher than its manoeuvre rating, and played cards are replaced. Then drop a card for good and hand over: that division is done for the turn. Or pass, and trade your whole hand for one card fewer.',
          fr: 'Avec l’initiative, choisissez une division et activez ses unités une à une. Chacune demande une figure, ou une carte supérieure à sa manœuvre, et les cartes jouées sont remplacées. Écartez ensuite une carte et passez la main : cette division a fini son tour. Ou bien passez, et échangez toute votre main contre une carte de moins.',
        }),
        source({
          en: 'A card also buys a reaction to an enemy activation. Two passes running end the turn, and so does the last joker.',
          fr: 'Une carte paie aussi une réaction à une activation adverse. Deux passes de suite finissent le tour, tout comme le dernier joker.',
        }),
      ],
    },
    {
      id: 'C11',
      title: { en: 'Hearts and spades', fr: 'Cœurs et piques' },
      paragraphs: [
        source({
          en: 'This system is {activation, select, suits {in play} other {not in play}}. One player has the hearts and the other the spades. Turn up a card. An ace ends the turn. From 2 to 10, its owner activates a unit or a group. A court card does the same, or activates one unit for a second time, or is kept for a reaction or a bonus.',
          fr: 'Ce système {activation, select, suits {est en vigueur} other {n’est pas en vigueur}}. Un joueur a les cœurs, l’autre les piques. Retournez une carte. Un as finit le tour. Du 2 au 10, son propriétaire active une unité ou un groupe. Une figure fait de même, ou active une unité une seconde fois, ou se garde pour une réaction ou un bonus.',
        }),
      ],
    },
    {
      id: 'C12',
      title: { en: 'A hand of cards', fr: 'Une main de cartes' },
      paragraphs: [
        source({
          en: 'This system is {activation, select, hand {in play} other {not in play}}. Each player holds {handCards} cards and replaces those played. A unit’s manoeuvre rating runs from 3, the best, to 10. A court card, or a card of at least that rating, activates a unit or a group. Outside command radius it must be a spade. Such a card together with a court card buys a reaction. A player who passes swaps a card. The last joker ends the turn. For a very large battle, use two packs and two or three jokers.',
          fr: 'Ce système {activation, select, hand {est en vigueur} other {n’est pas en vigueur}}. Chacun tient {handCards} cartes et remplace celles qu’il joue. La manœuvre d’une unité va de 3, la meilleure, à 10. Une figure, ou une carte au moins égale à cette manœuvre, active une unité ou un groupe. Hors du rayon de commandement, il faut un pique. Une telle carte jointe à une figure paie une réaction. Qui passe change une carte. Le dernier joker finit le tour. Pour une très grande bataille, prenez deux jeux et deux ou trois jokers.',
        }),
        ours({
          en: 'The players roll to see who starts, then alternate, and each play is a phase. A player who passes {mayStandDown, select, true {without swapping stands down for the turn} other {must swap a card}}. The turn also ends when neither side has anything left to do.',
          fr: 'On tire au dé qui commence, puis on alterne, et chaque coup est une phase. Qui passe {mayStandDown, select, true {sans changer de carte en reste là pour ce tour} other {doit changer une carte}}. Le tour finit aussi quand aucun camp n’a plus rien à faire.',
        }),
      ],
    },
    {
      id: 'C13',
      title: { en: 'For every card system', fr: 'Pour tous les systèmes à cartes' },
      paragraphs: [
        source({
          en: 'A joker that is drawn is set aside and replaced.',
          fr: 'Un joker tiré est mis de côté et remplacé.',
        }),
        ours({
          en: 'The last joker ends the turn even during the deal. Cards are replaced once the activation is over, and each turn gathers them all, kept ones included. Aces are low. A first-turn tie is rolled off. A unit activates once a turn, unless a court card says otherwise, and attacks with as many dice as its value. A bonus adds {cardBonus} to the allowance.',
          fr: 'Le dernier joker finit le tour, même pendant la donne. Les cartes se remplacent une fois l’activation finie, et chaque tour les rassemble toutes, réserves comprises. L’as vaut 1. Au premier tour, une égalité se tranche au dé. Une unité s’active une fois par tour, sauf effet d’une figure, et attaque avec autant de dés que sa valeur. Un bonus ajoute {cardBonus} à la tolérance.',
        }),
        ours({
          en: 'A group is a chain of up to {groupSize} touching units of one division, which act one after another. Command radius is {commandRadius} steps from the general’s unit; once it is lost, everyone is outside. A phase is one side’s unbroken run of play. Morale dice come from a supply.',
          fr: 'Un groupe est une chaîne d’au plus {groupSize} unités contiguës d’une division, qui agissent l’une après l’autre. Le rayon de commandement est de {commandRadius} pas autour de l’unité du général ; si elle est perdue, tous en sont exclus. Une phase est la suite ininterrompue des coups d’un camp. Les dés de moral viennent d’une réserve commune.',
        }),
        ours({
          en: 'A reaction is one move, one change of formation or one attack, made before the enemy acts, and it cannot be answered. The unit must be within {reactionSteps} steps of an activated enemy, or have one in range of its bows. It may react once a turn, besides its own activation.',
          fr: 'Une réaction est un mouvement, un changement de formation ou une attaque, faits avant que l’ennemi n’agisse, et l’on ne peut y répondre. L’unité doit être à {reactionSteps} pas au plus d’un ennemi activé, ou l’avoir à portée d’arc. Elle peut réagir une fois par tour, en plus de son activation.',
        }),
      ],
    },
  ],
};

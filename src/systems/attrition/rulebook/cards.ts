import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const cards: Chapter = {
  title: { en: 'Cards', fr: 'Les cartes' },
  rules: [
    {
      id: 'A1',
      title: { en: 'Units', fr: 'Les unités' },
      paragraphs: [
        source({
          en: 'A unit stands on the table as eight foot or six mounted figures. It never loses a figure: it fights at full size until it is removed whole.',
          fr: 'Une unité se présente sur la table avec huit piétons ou six cavaliers. Elle ne perd jamais de figurine : elle reste entière jusqu’à son retrait.',
        }),
        ours({
          en: 'Foot stand on a base 100 by 50 mm, and mounted troops on one 90 by 80 mm{baseSize, select, close {, each less a fifth for close order} other {}}. Distances are in inches, from edge to edge.',
          fr: 'Les piétons occupent un socle de 100 × 50 mm, les troupes montées un socle de 90 × 80 mm{baseSize, select, close {, chacun réduit d’un cinquième en ordre serré} other {}}. Les distances sont en pouces, de bord à bord.',
        }),
      ],
    },
    {
      id: 'A2',
      title: { en: 'The hand', fr: 'La main' },
      paragraphs: [
        source({
          en: 'A unit is a hand of seven to nine cards. It starts with its gold card, the two companion cards that the gold card names, and the four cards of its quality: Levy, Militia, Warriors, Veterans, Elite or Guard. Its commander may add command cards, which are all green.',
          fr: 'Une unité est une main de sept à neuf cartes. Elle commence avec sa carte dorée, les deux cartes associées que celle-ci désigne et les quatre cartes de sa qualité : Levée, Milice, Guerriers, Vétérans, Élite ou Garde. Son commandant peut y ajouter des cartes de commandement, toutes vertes.',
        }),
      ],
    },
    {
      id: 'A3',
      title: { en: 'The gold card', fr: 'La carte dorée' },
      paragraphs: [
        source({
          en: 'Its front gives the unit’s name, its moves, its missile weapon and the abilities that it never loses. Turn its arrow so that the word toward the enemy says whether the unit is ready, has activated or has reserved its attack. Its back gives its number, its name and the numbers of its companions.',
          fr: 'Son recto donne le nom de l’unité, ses déplacements, son arme de tir et les capacités qu’elle ne perd jamais. Sa flèche s’oriente de sorte que le mot tourné vers l’ennemi dise si l’unité est disponible, déjà activée, ou garde son attaque en réserve. Son verso donne son numéro, son nom et les numéros de ses cartes associées.',
        }),
      ],
    },
    {
      id: 'A4',
      title: { en: 'Green, blue and red cards', fr: 'Les cartes vertes, bleues et rouges' },
      paragraphs: [
        source({
          en: 'Each has up to four icons of each kind: shooting at the top left, melee at the top right, morale at the bottom left. Abilities are named along the matching edge and explained in the middle. When a card goes, its icons and its abilities go with it.',
          fr: 'Chacune porte jusqu’à quatre icônes de chaque sorte : tir en haut à gauche, mêlée en haut à droite, moral en bas à gauche. Les capacités sont nommées sur la tranche correspondante et expliquées au centre. Une carte perdue emporte ses icônes et ses capacités.',
        }),
        ours({
          en: 'An ability that a unit holds twice counts {repeatedAbilities, select, each {for each card that bears it} other {once}}. An ability is announced whenever it changes a number.',
          fr: 'Une capacité présente deux fois dans une main {repeatedAbilities, select, each {compte pour chaque carte qui la porte} other {ne compte qu’une fois}}. On annonce une capacité dès qu’elle modifie un nombre.',
        }),
      ],
    },
    {
      id: 'A5',
      title: { en: 'What the colours mean', fr: 'Le sens des couleurs' },
      paragraphs: [
        source({
          en: 'Green is freshness: it hits easily and is lost first. Red is the hard core: more icons, worse dice, and very hard to take away. Brittle troops keep their morale on green cards and solid troops on red. Troops that tire slowly, such as light horse, keep more of their icons on green.',
          fr: 'Le vert, c’est la fraîcheur : il touche facilement et se perd en premier. Le rouge, c’est le noyau dur : plus d’icônes, de moins bons dés, et très difficile à entamer. Les troupes fragiles ont leur moral sur les vertes, les troupes solides sur les rouges. Celles qui se fatiguent peu, comme la cavalerie légère, ont davantage d’icônes sur les vertes.',
        }),
      ],
    },
    {
      id: 'A6',
      title: { en: 'Secrets', fr: 'Les secrets' },
      paragraphs: [
        source({
          en: '{ownHands, select, visible {Hands are hidden from the enemy, but you may always look at your own.} other {Hands are secret, even from you: you look at one only when its unit activates or must give up cards.}} A unit shows its hand when it rolls. The enemy never sees what it discards.',
          fr: '{ownHands, select, visible {Les mains sont cachées à l’ennemi, mais vous pouvez toujours consulter les vôtres.} other {Les mains sont secrètes, même pour vous : vous n’en consultez une que lorsque son unité s’active ou doit perdre des cartes.}} Une unité montre sa main quand elle lance les dés. L’ennemi ne voit jamais ce qu’elle défausse.',
        }),
        ours({
          en: 'Everyone knows a unit’s gold card, its quality and how many cards of each colour it holds. The screen remembers for you the cards that you have seen, until their colour changes out of your sight{shownHands, select, forgotten { or, for the enemy’s, until the turn ends} other {}}.',
          fr: 'Tout le monde connaît la carte dorée d’une unité, sa qualité et son nombre de cartes de chaque couleur. L’écran retient pour vous les cartes que vous avez vues, tant que leur couleur ne change pas à votre insu{shownHands, select, forgotten { et, pour celles de l’ennemi, jusqu’à la fin du tour seulement} other {}}.',
        }),
      ],
    },
  ],
};

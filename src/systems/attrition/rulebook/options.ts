import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const options: Chapter = {
  title: { en: 'Optional rules', fr: 'Les règles optionnelles' },
  rules: [
    {
      id: 'A25',
      title: { en: 'Forced march', fr: 'La marche forcée' },
      paragraphs: [
        source({
          en: '{forcedMarch, select, true {In play.} other {Not in play unless you switch it on.}} A unit may discard a card to make one more move.',
          fr: '{forcedMarch, select, true {En vigueur.} other {Ne s’applique que si vous l’activez.}} Une unité peut défausser une carte pour faire un déplacement de plus.',
        }),
        ours({
          en: 'It may do so {forcedMoves, plural, one {once} other {# times}} in an activation, before or after its attack. Its player picks the card, which may not be the gold card or the last other. The shorter hand limits the move that it buys (A12).',
          fr: 'Elle le peut {forcedMoves, plural, one {une fois} other {# fois}} par activation, avant ou après son attaque. Son joueur choisit la carte, qui ne peut être ni la dorée ni la dernière autre. La main ainsi réduite limite le déplacement acheté (A12).',
        }),
      ],
    },
    {
      id: 'A26',
      title: { en: 'Sure hits', fr: 'Les touches garanties' },
      paragraphs: [
        source({
          en: '{sureHits, select, true {In play.} other {Not in play unless you switch it on.}} A unit can make sure of hits, at the price of the card that gives them.',
          fr: '{sureHits, select, true {En vigueur.} other {Ne s’applique que si vous l’activez.}} Une unité peut garantir des touches, au prix de la carte qui les fournit.',
        }),
        ours({
          en: 'Before any die is rolled, each unit that will roll may discard {sureHitCards, plural, one {one card} other {up to # cards}} face up, the attackers first. Each shooting icon on it, or each melee icon, is a hit. Its abilities and its morale go at once. A unit may not spend its last card but gold.',
          fr: 'Avant tout jet, chaque unité qui va lancer peut défausser {sureHitCards, plural, one {une carte} other {jusqu’à # cartes}} face visible, les attaquants d’abord. Chacune de ses icônes de tir, ou de mêlée, vaut une touche. Ses capacités et son moral disparaissent aussitôt. Une unité ne peut pas sacrifier sa dernière carte autre que la dorée.',
        }),
      ],
    },
    {
      id: 'A27',
      title: { en: 'Bluff', fr: 'Le bluff' },
      paragraphs: [
        source({
          en: '{bluff, select, true {In play.} other {Not in play unless you switch it on.}} Some command cards are blank, so the enemy cannot tell what a reinforcement is worth. A unit that rolls shows only the cards that it uses.',
          fr: '{bluff, select, true {En vigueur.} other {Ne s’applique que si vous l’activez.}} Certaines cartes de commandement sont blanches : l’ennemi ne sait pas ce que vaut un renfort. Une unité qui lance les dés ne montre que les cartes dont elle se sert.',
        }),
        ours({
          en: 'Each deck has {blankCards, plural, one {# blank} other {# blanks}}. A blank is a green card with no icon: it absorbs hits and pays costs like any other. A card that could add nothing to a roll is never shown. Before any die is rolled, its player may secretly keep back others too, which then give that roll neither dice nor abilities.',
          fr: 'Chaque paquet compte {blankCards, plural, one {# carte blanche} other {# cartes blanches}}. C’est une carte verte sans icône : elle absorbe les touches et paie les coûts comme une autre. Une carte qui ne peut rien apporter au jet n’est jamais montrée. Avant tout jet, le joueur peut en cacher d’autres, qui ne donnent alors à ce jet ni dés ni capacités.',
        }),
      ],
    },
    {
      id: 'A28',
      title: { en: 'Stratagems', fr: 'Les stratagèmes' },
      paragraphs: [
        source({
          en: '{stratagems, select, true {In play.} other {Not in play unless you switch it on.}} Some command cards and abilities add, remove, freeze, reveal or transform cards.',
          fr: '{stratagems, select, true {En vigueur.} other {Ne s’applique que si vous l’activez.}} Certaines cartes de commandement et certaines capacités ajoutent, enlèvent, gèlent, révèlent ou transforment des cartes.',
        }),
        ours({
          en: 'Such an ability is a stratagem, and the command cards that bear one join the deck only under this rule. Once in its activation, before it attacks, a unit may play a stratagem from its hand on itself, or on a unit within {stratagemRange}″ that terrain does not hide. It discards the card face up, and may not spend its last. A stratagem on the gold card takes the place of the attack instead. If one is played on an enemy, what it does for a friend is done for the unit that plays it.',
          fr: 'Une telle capacité est un stratagème, et les cartes de commandement qui en portent un n’entrent dans le paquet qu’avec cette règle. Une fois par activation, avant d’attaquer, une unité peut jouer un stratagème de sa main sur elle-même, ou sur une unité à {stratagemRange}″ au plus que le terrain ne masque pas. Elle défausse la carte face visible, sauf si c’est sa dernière. Un stratagème de la carte dorée remplace l’attaque. S’il vise un ennemi, ce qu’il offre à un ami profite à l’unité qui le joue.',
        }),
        ours({
          en: 'Cards to reveal or remove are drawn at random, greens first. To freeze or transform an enemy card, name a colour and draw one; a friend picks its own. A frozen card lies face up beside its unit, and counts for nothing until the turn ends. A transformed card is discarded, and the card that the stratagem names comes in face up. No unit has its last card removed or frozen, none tests morale, and none gains cards beyond {handLimit}, gold aside. Drawn command cards that it cannot hold stay with its commander.',
          fr: 'Les cartes à révéler ou à enlever sont tirées au hasard, les vertes d’abord. Pour geler ou transformer une carte ennemie, nommez une couleur et tirez-en une ; un ami choisit la sienne. Une carte gelée reste face visible près de son unité et ne compte plus jusqu’à la fin du tour. Une carte transformée est défaussée, et celle que nomme le stratagème entre face visible. On n’enlève ni ne gèle jamais une dernière carte, on ne teste pas le moral, et aucune main ne dépasse ainsi {handLimit} cartes, hors dorée. Les cartes de commandement piochées en trop restent au commandant.',
        }),
      ],
    },
    {
      id: 'A29',
      title: { en: 'Terrain and initiative', fr: 'Le terrain et l’initiative' },
      paragraphs: [
        source({
          en: '{terrainInitiative, select, true {In play.} other {Not in play unless you switch it on.}} A unit in terrain finds it easier to keep the initiative, or to take it back. In terrain that blocks sight, it makes much longer moves.',
          fr: '{terrainInitiative, select, true {En vigueur.} other {Ne s’applique que si vous l’activez.}} Une unité dans un terrain conserve ou reprend plus facilement l’initiative. Si ce terrain bloque la vue, elle fait des déplacements bien plus longs.',
        }),
        ours({
          en: 'A unit whose centre is on rough ground, on a hill or in cover pays {terrainCards, plural, one {one card} other {# cards}} less than it offers for the momentum (A10), and so may offer that much more. One that activates in a wood, or in other low ground that blocks sight, adds {hiddenMoveBonus}″ to each move of that activation, however few cards it holds.',
          fr: 'Une unité dont le centre est en terrain difficile, sur une colline ou à couvert paie {terrainCards, plural, one {une carte} other {# cartes}} de moins qu’elle n’offre pour l’élan (A10), et peut donc offrir d’autant plus. Celle qui s’active dans un bois, ou dans un autre terrain bas qui bloque la vue, ajoute {hiddenMoveBonus}″ à chaque déplacement de cette activation, si peu de cartes qu’il lui reste.',
        }),
      ],
    },
  ],
};

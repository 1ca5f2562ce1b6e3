import { ours, source, type Chapter, type Rule } from '../../../contract/rulebook.ts';

const massBattle: Rule = {
  id: 'A30',
  title: { en: 'Mass battle', fr: 'La bataille rangée' },
  paragraphs: [
    source({
      en: 'In a mass battle each unit is a row of bases. Deployment, manoeuvre and terrain shape the fighting: protected flanks bear on which cards are lost, and units can give their neighbours cards.',
      fr: 'En bataille rangée, chaque unité est une rangée de socles. Le déploiement, la manœuvre et le terrain structurent les combats : des flancs protégés pèsent sur les cartes perdues, et les unités peuvent donner des cartes à leurs voisines.',
    }),
    ours({
      en: '{wheels, select, true {Units wheel} other {In the Mass Battle pack, units wheel}} in place of A13’s free move. A move is a wheel on one front corner, or none, and then a march straight ahead, which may end up to {drift}″ to one side. The wheel costs the path of the outer corner: 45° takes 3.5″ from a unit 4.5″ wide. The whole front needs a clear lane.',
      fr: '{wheels, select, true {Les unités conversent} other {Dans le paquet Bataille rangée, les unités conversent}}, au lieu de se déplacer librement (A13). Un déplacement est une conversion sur un coin avant, ou aucune, puis une marche droit devant, qui peut finir jusqu’à {drift}″ de côté. La conversion coûte le trajet du coin extérieur : 45° prennent 3,5″ à une unité large de 4,5″. Tout le front doit avoir le passage libre.',
    }),
    ours({
      en: 'A move may instead be an about-turn on the spot, or a step of up to {sidestep}″ sideways or back with no turn.',
      fr: 'Un déplacement peut aussi être un demi-tour sur place, ou un écart de {sidestep}″ au plus, de côté ou à reculons, sans tourner.',
    }),
    ours({
      en: 'A flank is guarded by a friend’s base that lies within {neighbourGap}″ beside it, no more than half that ahead or behind, and facing the same way to within {lineAngle}°; or by rough or impassable terrain, or the table’s edge, {neighbourGap}″ out from its middle. A unit that has both flanks guarded when an attack is declared keeps {guardedShields, plural, =0 {no card here, but one in the Mass Battle pack,} one {one card} other {# cards}} out of the draw, besides any for cover (A18). Some abilities work only then.',
      fr: 'Un flanc est gardé par le socle d’un ami placé à côté à {neighbourGap}″ ou moins, décalé de la moitié au plus vers l’avant ou l’arrière, et orienté de même à {lineAngle}° près ; ou par un terrain difficile ou infranchissable, ou le bord de la table, à {neighbourGap}″ de son milieu. Une unité dont les deux flancs sont gardés quand une attaque est déclarée écarte du tirage {guardedShields, plural, =0 {une carte dans le paquet Bataille rangée, et aucune ici} one {une carte} other {# cartes}}, en plus de celles du couvert (A18). Certaines capacités ne jouent qu’à cette condition.',
    }),
    ours({
      en: '{passCards, select, true {In} other {In the Mass Battle pack, in}} place of its attack, a unit that is not in contact may pass one card, face up, to a friend within {neighbourGap}″ that holds fewer cards than it began with. It cannot pass a command card, a lent spell, or its last card but gold.',
      fr: '{passCards, select, true {Au} other {Dans le paquet Bataille rangée, au}} lieu d’attaquer, une unité qui n’est pas au contact peut passer une carte, face visible, à une amie à {neighbourGap}″ ou moins qui a moins de cartes qu’au départ. Elle ne peut passer ni une carte de commandement, ni un sort prêté, ni sa dernière carte autre que la dorée.',
    }),
  ],
};

const raid: Rule = {
  id: 'A32',
  title: { en: 'The raid', fr: 'Le raid' },
  paragraphs: [
    source({
      en: 'In an individual skirmish each unit is one figure, whose cards are spent or put at risk to get things done. A scenario with walls or water deals some figures a card that carries the skill to climb or to swim; the card does more when it stands for a grapnel or for fins.',
      fr: 'En escarmouche individuelle, chaque unité est une seule figurine, dont les cartes se dépensent ou se risquent pour accomplir des actions. Un scénario qui comporte des murs ou de l’eau donne à certaines une carte portant la compétence de grimper ou de nager ; la carte en fait davantage quand elle représente un grappin ou des palmes.',
    }),
    ours({
      en: 'A figure within {featReach}″ of a wall or of deep water, and not in contact, may use a move on a feat. It goes straight over to the first clear place beyond, {featLength}″ at most, which must be free. Each obstacle needs so many hits. A skill card is a card like any other, and can be lost.',
      fr: 'Une figurine à {featReach}″ ou moins d’un mur ou d’une eau profonde, et qui n’est pas au contact, peut consacrer un déplacement à un exploit. Elle passe tout droit jusqu’au premier endroit dégagé au-delà, à {featLength}″ au plus, qui doit être libre. Chaque obstacle exige un nombre de touches. Une carte de compétence est une carte comme une autre, et peut se perdre.',
    }),
    ours({
      en: 'It may risk a card: show it, and roll a die of its colour for each of its morale icons, with any dice and hits for skills. With enough hits it crosses; otherwise it loses the card, and its activation ends. Or it may spend {featCards, plural, one {one card} other {# cards}} for each hit that its skills do not give it outright, one at least, and cross without rolling. It may neither risk nor spend its last card but gold.',
      fr: 'Elle peut risquer une carte : elle la montre et lance un dé de sa couleur par icône de moral, avec les dés et touches de ses compétences. Si les touches suffisent, elle passe ; sinon elle perd la carte, et son activation prend fin. Ou elle peut dépenser {featCards, plural, one {une carte} other {# cartes}} par touche que ses compétences ne lui offrent pas d’office, une au moins, et passer sans lancer. Elle ne peut ni risquer ni dépenser sa dernière carte autre que la dorée.',
    }),
    ours({
      en: 'An active raider that halts within {prizeReach}″ of the prize, with no guard as near to it, takes it up and has no more moves. In later activations its bearer has {burden, plural, =0 {all its moves} one {one move fewer} other {# moves fewer}}. A bearer that falls back or is removed drops it where it stood.',
      fr: 'Un pillard actif qui s’arrête à {prizeReach}″ ou moins du butin, sans garde aussi près de celui-ci, s’en empare et n’a plus de déplacement. Aux activations suivantes, le porteur a {burden, plural, =0 {tous ses déplacements} one {un déplacement de moins} other {# déplacements de moins}}. Un porteur qui recule ou qui est retiré le lâche là où il se tenait.',
    }),
    ours({
      en: 'The raiders win as soon as the bearer is within {objectiveRadius}″ of an exit. The guards win if turn {turns} ends first. Either side also wins by breaking the other (A24).',
      fr: 'Les pillards gagnent dès que le porteur est à {objectiveRadius}″ ou moins d’une sortie. Les gardes gagnent si le tour {turns} s’achève avant. Chaque camp gagne aussi en brisant l’autre (A24).',
    }),
  ],
};

const theatres: Rule = {
  id: 'A33',
  title: { en: 'Other theatres', fr: 'Les autres théâtres' },
  paragraphs: [
    source({
      en: 'The game is meant to spread beyond fighting on land, to battles at sea and in space above all, with new cards for each theatre.',
      fr: 'Le jeu a vocation à sortir des combats terrestres, surtout vers les batailles navales et spatiales, avec de nouvelles cartes pour chaque théâtre.',
    }),
    ours({
      en: 'A gold card may give a turn, such as 45°. Each of that piece’s moves is then a turn about its centre of no more than that, at no cost, and a run straight ahead, which may end up to {drift}″ to one side; or else up to {sidestep}″ sideways or back with no turn. The whole width of its base needs a clear lane.',
      fr: 'Une carte dorée peut donner un virage, par exemple 45°. Chaque déplacement de cette pièce est alors une rotation gratuite sur son centre, d’autant au plus, puis une course droit devant, qui peut finir jusqu’à {drift}″ de côté ; ou bien {sidestep}″ au plus, de côté ou à reculons, sans tourner. Toute la largeur de son socle doit avoir le passage libre.',
    }),
    ours({
      en: 'Four right angles, seen from a piece’s centre, make its front, its two sides and its rear. A gold card may say in which it shoots: the target’s centre must lie there. It may also say in which it is exposed: an enemy there is on its flank, in place of A19’s line, and adds {moraleFlank} to its morale test. Ships of the line shoot to the sides, and are raked from ahead and astern.',
      fr: 'Quatre angles droits, pris du centre d’une pièce, forment son avant, ses deux côtés et son arrière. Une carte dorée peut dire dans lesquels elle tire : le centre de la cible doit s’y trouver. Elle peut dire aussi dans lesquels elle est vulnérable : un ennemi placé là la prend de flanc, à la place de la ligne de A19, et ajoute {moraleFlank} à son test de moral. Les vaisseaux de ligne tirent par le travers, et sont pris en enfilade par l’avant et l’arrière.',
    }),
    ours({
      en: 'An obstacle, such as shoals or asteroids, is impassable to every piece whose gold card does not cross it. To those that do it is open ground or, if it is rough, costs {roughCost}″ an inch.',
      fr: 'Un obstacle, tel que des hauts-fonds ou des astéroïdes, est infranchissable pour toute pièce dont la carte dorée ne le franchit pas. Pour les autres il est dégagé ou, s’il est difficile, coûte {roughCost}″ par pouce.',
    }),
  ],
};

export const versions: Chapter = {
  title: { en: 'Mass battle, raid and other theatres', fr: 'Bataille rangée, raid et autres théâtres' },
  rules: [massBattle, raid, theatres],
};

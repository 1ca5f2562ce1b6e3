import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const orders: Chapter = {
  title: { en: 'Forces and orders', fr: 'Les forces et les ordres' },
  rules: [
    {
      id: 'P1',
      title: { en: 'Forces and victory', fr: 'Les forces et la victoire' },
      paragraphs: [
        source({
          en: 'A force is at least {leastSquads} squads and their support, for up to {forcePoints} points: at a thousand points, some thirty or forty men. It is drawn from one list. The Free French list is built on the American, and may take any unit from it. With small figures, read every inch as a centimetre.',
          fr: 'Une force compte au moins {leastSquads} groupes de combat et leurs appuis, pour {forcePoints} points au plus : à mille points, trente à quarante hommes. Elle provient d’une seule liste. Celle de la France libre se fonde sur l’américaine, dont elle peut prendre toutes les unités. Avec de petites figurines, lisez chaque pouce comme un centimètre.',
        }),
        published({
          en: 'A battle lasts {turns} turns{extraTurn, plural, =7 {} other {, and one more if a die then shows # or more}}.',
          fr: 'Une bataille dure {turns} tours{extraTurn, plural, =7 {} other {, plus un si un dé donne alors # ou plus}}.',
        }),
        ours({
          en: 'A unit stands and moves as one base, which counts its men and weapons. Distances are measured between the edges of bases. The scenario sets each force out{rearrange, select, true {, and each player in turn may rearrange theirs in its zone} other {}}.',
          fr: 'Une unité occupe un seul socle, qui compte ses hommes et ses armes. Les distances se mesurent de bord à bord. Le scénario dispose chaque force{rearrange, select, true {, puis chaque joueur à son tour peut réarranger la sienne dans sa zone} other {}}.',
        }),
        ours({
          en: 'At the end, a side scores the cost of every enemy unit removed, and {objectiveScore} for each objective that it holds. To hold one, have men on foot within {objectiveReach}{scale, select, centimetres { cm} other {″}} of it while the enemy has none. The higher score wins. A side with no unit left loses at once.',
          fr: 'À la fin, chaque camp marque le coût des unités ennemies éliminées, plus {objectiveScore} par objectif tenu. Pour en tenir un, ayez des hommes à pied à {objectiveReach}{scale, select, centimetres { cm} other {″}} ou moins, sans que l’ennemi en ait. Le meilleur score l’emporte. Un camp qui n’a plus d’unité perd aussitôt.',
        }),
      ],
    },
    {
      id: 'P2',
      title: { en: 'The bag', fr: 'Le sac' },
      paragraphs: [
        source({
          en: 'Each unit has one order die, and both sides’ dice go in one bag. Draw a die. Its owner gives it, with an order, to a unit that has none. Draw again, until the bag is empty and the turn ends.',
          fr: 'Chaque unité a un dé d’ordre, et les dés des deux camps vont dans un même sac. Tirez un dé. Son propriétaire le donne, avec un ordre, à une unité qui n’en a pas. Tirez de nouveau, jusqu’à ce que le sac soit vide : le tour prend fin.',
        }),
        published({
          en: 'A unit that is removed before it has an order, or that is given one out of turn, takes a die out of the bag.{keepOrders, select, true { A unit on Ambush or Down may keep that order into the next turn, and its die then stays out.} other {}}',
          fr: 'Une unité éliminée avant d’avoir un ordre, ou qui en reçoit un hors de son tour, retire un dé du sac.{keepOrders, select, true { Une unité en Embuscade ou À terre peut garder cet ordre au tour suivant ; son dé reste alors sur la table.} other {}}',
        }),
        ours({
          en: '{longestRun, plural, =0 {There is no limit to one side’s run of dice.} other {After # of one side’s dice in a row, the other side takes the next, if it has one.}}{openingRun, plural, =0 {} one { The first side takes the first die of every turn.} other { The first side takes the first # dice of every turn.}}',
          fr: '{longestRun, plural, =0 {Rien ne limite les séries de dés d’un même camp.} other {Après # dés de suite pour un camp, l’autre prend le suivant, s’il lui en reste.}}{openingRun, plural, =0 {} one { Le premier camp prend le premier dé de chaque tour.} other { Le premier camp prend les # premiers dés de chaque tour.}}',
        }),
      ],
    },
    {
      id: 'P3',
      title: { en: 'The six orders', fr: 'Les six ordres' },
      paragraphs: [
        source({
          en: 'Fire: the unit stands and shoots. Advance: it moves, and then shoots at a penalty. Handy weapons, such as American rifles and assault rifles, ignore the penalty, and men cannot fire a fixed weapon at all. Run: it makes its longest move and does not shoot. Only a Run can assault.',
          fr: 'Feu : l’unité tire sans bouger. Avance : elle se déplace, puis tire avec un malus. Les armes maniables, comme les fusils américains et les fusils d’assaut, ignorent ce malus ; des hommes ne peuvent alors pas servir une arme fixe. Course : elle fait son plus long mouvement, sans tirer. Seule une Course permet l’assaut.',
        }),
        source({
          en: 'Ambush: it waits, and may shoot later, while an enemy Runs or Advances. Rally: it sheds {rallyPins} pins. Down: it takes cover, which it may also do when it is shot at.',
          fr: 'Embuscade : elle attend, et peut tirer plus tard, pendant la Course ou l’Avance d’un ennemi. Ralliement : elle retire {rallyPins} marqueurs. À terre : elle s’abrite, ce qu’elle peut aussi faire quand on lui tire dessus.',
        }),
        published({
          en: 'The ambusher picks any point on the enemy’s path, fires at it there, and turns its die to Fire. Only men with no order yet can go Down when shot at, and they decide before any die is rolled.',
          fr: 'L’unité embusquée choisit un point quelconque du trajet ennemi, y ouvre le feu, et tourne son dé sur Feu. Seuls des hommes encore sans ordre peuvent se mettre À terre sous un tir, et ils le décident avant tout jet de dé.',
        }),
        ours({
          en: 'An order is given whole, with its path and its target. If several units ambush one move, each picks its point, and they fire in the order of the path. {ambushHalts, select, true {Men who are hit stop there, if they have room} other {Men who survive finish their move}}. A vehicle that is damaged stops.',
          fr: 'Un ordre se donne en entier, avec son trajet et sa cible. Si plusieurs unités surprennent un même mouvement, chacune choisit son point, et elles tirent dans l’ordre du trajet. {ambushHalts, select, true {Les hommes touchés s’arrêtent là, s’ils en ont la place} other {Les hommes qui survivent achèvent leur mouvement}}. Un véhicule endommagé s’arrête.',
        }),
      ],
    },
    {
      id: 'P4',
      title: { en: 'Moving', fr: 'Le mouvement' },
      paragraphs: [
        published({
          en: 'On foot, an Advance is {footAdvance}{scale, select, centimetres { cm} other {″}} and a Run {footRun}{scale, select, centimetres { cm} other {″}}. Tracked vehicles go {trackedAdvance}{scale, select, centimetres { cm} other {″}} and {trackedRun}{scale, select, centimetres { cm} other {″}}, and wheeled ones {wheeledAdvance}{scale, select, centimetres { cm} other {″}} and {wheeledRun}{scale, select, centimetres { cm} other {″}}. Nobody runs in rough ground. A vehicle that keeps to a road goes {roadFactor} times as far.',
          fr: 'À pied, l’Avance est de {footAdvance}{scale, select, centimetres { cm} other {″}} et la Course de {footRun}{scale, select, centimetres { cm} other {″}}. Les chenillés font {trackedAdvance}{scale, select, centimetres { cm} other {″}} et {trackedRun}{scale, select, centimetres { cm} other {″}}, les véhicules à roues {wheeledAdvance}{scale, select, centimetres { cm} other {″}} et {wheeledRun}{scale, select, centimetres { cm} other {″}}. Nul ne court en terrain difficile. Un véhicule qui reste sur la route va {roadFactor} fois plus loin.',
        }),
        ours({
          en: 'A move has up to three straight legs and ends facing any way. The unit’s centre decides what ground it is on. Walls and hedges are rough to cross. Wheels cannot enter rough ground, and no vehicle enters a building.{occupyBuildings, select, true { To men, a building is rough ground and hard cover.} other { Nor do men.}} A Run that assaults or boards may cross rough ground, but is then only as long as an Advance.',
          fr: 'Un mouvement compte jusqu’à trois lignes droites et finit dans n’importe quelle orientation. Le centre de l’unité décide du terrain où elle se trouve. Murets et haies sont du terrain difficile. Les roues n’y entrent pas, et aucun véhicule n’entre dans un bâtiment.{occupyBuildings, select, true { Pour des hommes, un bâtiment est un terrain difficile et un couvert lourd.} other { Les hommes non plus.}} Une Course qui donne l’assaut ou qui embarque peut traverser du terrain difficile, mais pas plus loin qu’une Avance.',
        }),
        ours({
          en: 'A unit may pass through friends, but not through enemies. Only an assault may end within {keepAway}{scale, select, centimetres { cm} other {″}} of an enemy.',
          fr: 'Une unité peut traverser des amis, mais pas des ennemis. Seul un assaut peut finir à moins de {keepAway}{scale, select, centimetres { cm} other {″}} d’un ennemi.',
        }),
      ],
    },
  ],
};

# The game's sentences and terms that this theatre words in its own way. The rest stay as they are.
words:
  ask.choose:
    en: 'Pick a ship to activate.'
    fr: 'Choisissez un navire à activer.'
  ask.deploy:
    en: 'Keep this station, or drag ships about within your zone.'
    fr: 'Gardez ce dispositif, ou faites glisser vos navires dans votre zone.'
  ask.reinforce:
    en: 'Give signal cards to your ships, at most {most} each, and keep the rest for bids.'
    fr: 'Donnez des cartes de signaux à vos navires, {most} au plus chacun, et gardez le reste pour les enchères.'
  ask.act:
    en: '{unit}: {moves, plural, =0 {attack, or finish} other {sail (# left, {reach}″ each) or {attacked, select, true {finish} other {attack}}}}.'
    fr: '{unit} : {moves, plural, =0 {attaquez ou terminez} other {faites route (encore # × {reach, number}″) ou {attacked, select, true {terminez} other {attaquez}}}}.'
  moves:
    en: '{unit} sails {length}″.'
    fr: '{unit} fait route sur {length, number}″.'
  movesInto:
    en: '{unit} sails {length}″ and grapples {target}.'
    fr: '{unit} fait route sur {length, number}″ et accroche {target}.'
  turns:
    en: '{unit} comes about.'
    fr: '{unit} vire de bord.'
  stays:
    en: '{unit} heaves to.'
    fr: '{unit} met en panne.'
  attacks:
    en: '{unit} {kind, select, shoot {{flank, select, true {rakes} other {fires on}}} other {boards}} {target}{joined, plural, =0 {} other {, joined by {joiners}}}.'
    fr: '{unit} {kind, select, shoot {{flank, select, true {prend en enfilade} other {canonne}}} other {aborde}} {target}{joined, plural, =0 {} other {, avec {joiners}}}.'
  meleeWon:
    en: '{unit} carries the deck, {more} to {fewer}.'
    fr: '{unit} remporte l’abordage, {more} à {fewer}.'
  fallsBack:
    en: '{unit} sheers off {length}″.'
    fr: '{unit} s’écarte de {length, number}″.'
  removed:
    en: '{unit} {fate, select, routed {strikes her colours} spent {is a wreck, and strikes her colours} other {sinks}}!'
    fr: '{unit} {fate, select, routed {amène son pavillon} spent {n’est plus qu’une épave, et amène son pavillon} other {sombre}} !'
  result.broken:
    en: 'The {side} lost {lost} of their {units} ships, and the rest fled.'
    fr: 'Les {side} ont perdu {lost, plural, one {# navire} other {# navires}} sur {units}, et le reste a pris le large.'
  victory.breaksAt:
    en: '{same, select, true {a squadron flees at {first} lost} other {squadrons flee at {first} and {second} lost}}'
    fr: '{same, select, true {une escadre fuit à {first, plural, one {# perte} other {# pertes}}} other {les escadres fuient à {first} et {second} pertes}}'
  refuse.impassable:
    en: 'She would run aground.'
    fr: 'Le navire s’échouerait.'
  scene.hand:
    en: 'Commodore’s signals'
    fr: 'Signaux du chef d’escadre'
  plan.move:
    en: 'Sail {length}″'
    fr: 'Faire route sur {length, number}″'
  plan.moveAndFinish:
    en: 'Sail and finish'
    fr: 'Faire route et terminer'
  plan.moveAndReserve:
    en: 'Sail and hold fire'
    fr: 'Faire route et réserver le feu'
  plan.shoot:
    en: 'Fire'
    fr: 'Feu'
  plan.moveAndShoot:
    en: 'Bring to bear and fire'
    fr: 'Manœuvrer et faire feu'
  plan.charge:
    en: 'Board'
    fr: 'Aborder'
  plan.chargeFlank:
    en: 'Board where she is weak'
    fr: 'Aborder au point faible'
  plan.fight:
    en: 'Board'
    fr: 'Aborder'
  fact.shoot:
    en: 'Gunnery dice'
    fr: 'Dés d’artillerie'
  fact.melee:
    en: 'Boarding dice'
    fr: 'Dés d’abordage'
  fact.carried:
    en: 'Hull damage'
    fr: 'Avaries'
  odds.routsThem:
    en: 'She strikes'
    fr: 'Pavillon amené'
  odds.removed:
    en: 'Strikes or sinks'
    fr: 'Reddition ou naufrage'
  odds.routs:
    en: 'You strike'
    fr: 'Votre reddition'
  card.command:
    en: 'Signal'
    fr: 'Signal'
  card.group.command:
    en: 'Signal cards'
    fr: 'Cartes de signaux'
  point.meleeDice:
    en: '{amount} blue boarding {size, plural, one {die} other {dice}}'
    fr: '{amount} {size, plural, one {dé bleu} other {dés bleus}} à l’abordage'
  condition.onFlank:
    en: 'when raking'
    fr: 'en enfilade'
  condition.charging:
    en: 'on coming alongside'
    fr: 'en accostant'
  terrain.impassable:
    en: 'dry land'
    fr: 'terre ferme'
  terrain.open:
    en: 'open water'
    fr: 'eau libre'
  terrain.rough:
    en: 'slow going'
    fr: 'marche ralentie'
  book.setting:
    en: 'At Sea is Attrition between two squadrons under sail. A ship is a hand of cards, and as she loses them she loses guns, speed and nerve, without the enemy knowing which. Break the enemy’s squadron, or hold the objectives at the end.'
    fr: 'En mer est une version d’Attrition pour deux escadres à voile. Un navire est une main de cartes et, à mesure qu’il les perd, il perd canons, vitesse et courage, sans que l’ennemi sache lesquels. Brisez l’escadre ennemie, ou tenez les objectifs à la fin.'
  book.aim:
    en: 'The rules are those of the game on land, with the turns and arcs of A33. A unit is a ship, a command card a signal, and a melee a boarding. To fire on a flank is to rake, and a ship that routs strikes her colours.'
    fr: 'Les règles sont celles du jeu terrestre, avec les virages et les arcs de A33. Une unité est un navire, une carte de commandement un signal, et une mêlée un abordage. Tirer de flanc, c’est prendre en enfilade, et un navire en déroute amène son pavillon.'
  book.A1:
    en: 'Ships'
    fr: 'Les navires'
  book.A19:
    en: 'Raking'
    fr: 'L’enfilade'
  book.A20:
    en: 'Boarding'
    fr: 'L’abordage'
  book.A21:
    en: 'Losing a boarding action'
    fr: 'Perdre un abordage'
  # The paragraphs that speak of the land. Those that fill in a setting keep its slot, to read true under a house rule.
  book.A1.1:
    en: 'A unit is one ship. She stays on the table, however battered, until she strikes or sinks.'
    fr: 'Une unité est un navire. Si malmené soit-il, il reste sur la table jusqu’à ce qu’il se rende ou sombre.'
  book.A1.2:
    en: 'Each class of ship has a base of its own size. Distances are in inches, from edge to edge.'
    fr: 'Chaque classe de navire a un socle à sa taille. Les distances sont en pouces, de bord à bord.'
  book.A2.1:
    en: 'A unit is a hand of seven to nine cards. It starts with its gold card, the two companion cards that the gold card names, and the four cards of its crew: Pressed, Seasoned or Crack. Its commander may add signals, which are all green.'
    fr: 'Une unité est une main de sept à neuf cartes. Elle commence avec sa carte dorée, les deux cartes associées que celle-ci désigne et les quatre cartes de son équipage : de fortune, amariné ou d’élite. Son commandant peut y ajouter des signaux, tous verts.'
  book.A3.1:
    en: 'Its front gives the unit’s name, its moves, its guns and the abilities that it never loses. Turn its arrow so that the word toward the enemy says whether the unit is ready, has activated or has reserved its attack. Its back gives its number, its name and the numbers of its companions.'
    fr: 'Son recto donne le nom de l’unité, ses déplacements, ses canons et les capacités qu’elle ne perd jamais. Sa flèche s’oriente de sorte que le mot tourné vers l’ennemi dise si l’unité est disponible, déjà activée, ou garde son attaque en réserve. Son verso donne son numéro, son nom et les numéros de ses cartes associées.'
  book.A5.1:
    en: 'Green is freshness: it hits easily and is lost first. Red is the hard core: more icons, worse dice, and very hard to take away. A brittle crew keeps its morale on green cards, and a solid one on red.'
    fr: 'Le vert, c’est la fraîcheur : il touche facilement et se perd en premier. Le rouge, c’est le noyau dur : plus d’icônes, de moins bons dés, et très difficile à entamer. Un équipage fragile a son moral sur les vertes, un équipage solide sur les rouges.'
  book.A13.1:
    en: 'A ship whose gold card gives a turn moves as A33 says. Any other goes in a straight line in any direction, measured at the centre of its base, and then takes any facing. Each inch of slow going costs {roughCost}″.'
    fr: 'Un navire dont la carte dorée indique un virage se déplace selon A33. Tout autre va en ligne droite dans n’importe quelle direction, mesurée au centre du socle, puis s’oriente librement. Chaque pouce de marche ralentie en coûte {roughCost}.'
  book.A13.3:
    en: 'A unit in contact cannot shoot. To sheer off from an enemy it discards {leaveCards, plural, one {# card} other {# cards}} of its player’s choice, unless it has Evade, and it may not give up its last card but gold.'
    fr: 'Une unité au contact ne peut pas tirer. Pour s’écarter d’un ennemi, elle défausse {leaveCards, plural, one {# carte} other {# cartes}} au choix de son joueur, sauf si elle a Esquive, et ne peut pas y laisser sa dernière carte autre que la dorée.'
  book.A14.1:
    en: 'To shoot, a unit needs guns, and one target in range and in sight. To board, it needs contact with its one target.'
    fr: 'Pour tirer, une unité doit avoir des canons et une seule cible, à portée et en vue. Pour un abordage, elle doit être au contact de son unique cible.'
  book.A14.2:
    en: 'A unit fires only in the arcs of its gold card (A33), and all round if that gives none. Sight runs from centre to centre. Islands block a line that crosses them, but not one that starts or ends in them. {unitsBlockSight, select, true {A unit of either side blocks a line that crosses its base.} other {Units never block it.}}'
    fr: 'Une unité ne tire que dans les arcs de sa carte dorée (A33), et tout autour d’elle à défaut. La ligne de vue va de centre à centre. Les îles bloquent une ligne qui les traverse, mais pas celle qui y commence ou s’y termine. {unitsBlockSight, select, true {Une unité, amie ou ennemie, bloque une ligne qui traverse son socle.} other {Les unités ne la bloquent jamais.}}'
  book.A16.1:
    en: 'After a move, a unit may reserve its attack, which ends its activation: a shot if it is free, a boarding action if it is in contact. When a friend later makes the same kind of attack, reserved units may join in against the same target. An unused reserve is lost at the end of the turn.'
    fr: 'Après un déplacement, une unité peut réserver son attaque, ce qui met fin à son activation : un tir si elle est libre, un abordage si elle est au contact. Quand une unité amie fait ensuite une attaque de même nature, les unités en réserve peuvent s’y joindre contre la même cible. Une réserve inutilisée est perdue à la fin du tour.'
  book.A16.2:
    en: 'They must still have range and sight, or contact. All the hits are pooled before they are absorbed{jointHits, plural, =0 {} other {, plus # for each unit that joins}}. In a joint boarding action the defender rolls once, and if it wins only the activating attacker suffers.'
    fr: 'Il leur faut toujours la portée et la vue, ou le contact. Toutes les touches s’additionnent avant d’être absorbées{jointHits, plural, =0 {} other {, plus # par unité qui se joint}}. Dans un abordage groupé, le défenseur ne lance qu’une fois et, s’il gagne, seul l’attaquant activé en pâtit.'
  book.A18.2:
    en: 'Heavy cover keeps {heavyCoverShields} out against shooting. A unit is in cover if its centre is in covering terrain.'
    fr: 'Contre un tir, un couvert lourd en écarte {heavyCoverShields}. Une unité est à couvert si son centre se trouve dans un terrain couvrant.'
  book.A19.1:
    en: 'A ship that rakes her target, by gunfire or in a boarding action that she wins, picks a card for the draw.'
    fr: 'Un navire qui prend sa cible en enfilade, au canon ou dans un abordage qu’il remporte, choisit une carte à soumettre au tirage.'
  book.A19.2:
    en: 'The attacker’s centre must lie where its target’s gold card says that it is exposed (A33), or else past the line of its front edge, both when its activation starts and when it attacks; one such unit is enough in a joint attack. It sees the cards of the colour being drawn and picks before cover does. {flankPick, select, exposed {That card cannot be kept out of the draw.} other {That card is lost first.}}'
    fr: 'Le centre de l’attaquant doit se trouver là où la carte dorée de sa cible la dit vulnérable (A33), ou à défaut au-delà de la ligne de son bord avant, à la fois au début de son activation et au moment d’attaquer ; dans une attaque groupée, une seule unité suffit. Il voit les cartes de la couleur concernée et choisit avant le couvert. {flankPick, select, exposed {Cette carte ne peut pas être écartée du tirage.} other {Cette carte est perdue en premier.}}'
  book.A20.2:
    en: 'The loser absorbs {loserAbsorbs, select, margin {the difference between the two scores} other {all the winner’s hits}}. On a tie, each side discards as a winner would. A unit attacked where it is exposed needs {flankPenalty} more on each die.'
    fr: 'Le perdant absorbe {loserAbsorbs, select, margin {l’écart entre les deux scores} other {toutes les touches du vainqueur}}. En cas d’égalité, chaque camp défausse comme un vainqueur. Une unité attaquée là où elle est vulnérable a besoin de {flankPenalty} de plus sur chaque dé.'
  book.A21.1:
    en: 'The result of a boarding action can cost a unit the moves that it had left.'
    fr: 'Le résultat d’un abordage peut priver une unité des déplacements qui lui restaient.'
  book.A21.2:
    en: 'A loser that absorbed no card still loses one, drawn as usual, green before blue before red. It sheers off {fallBack}″ straight away from the winner, or as far as there is room, and tests its morale. If it was the attacker, its activation ends.'
    fr: 'Un perdant qui n’a absorbé aucune carte en perd tout de même une, tirée comme d’habitude, verte avant bleue avant rouge. Il s’écarte de {fallBack}″ à l’opposé du vainqueur, ou autant que la place le permet, et teste son moral. S’il était l’attaquant, son activation prend fin.'
  book.A22.2:
    en: 'A unit tests once, after discarding, when it loses a boarding action or loses a card to shooting. The number is {moraleBase}, plus the margin of that action (counting {moraleMargin} at most), plus {moraleFlank} if it was raked. {failedMorale, select, fallBack {A unit that fails flees {fleeDistance}″ and does nothing more this turn.} other {A unit that fails strikes its colours, and is removed.}} A unit left with only its gold card strikes at once.'
    fr: 'Une unité teste une fois, après avoir défaussé, quand elle perd un abordage ou perd une carte sous un tir. Le seuil est de {moraleBase}, plus l’écart de l’abordage (compté jusqu’à {moraleMargin}), plus {moraleFlank} si elle a été prise en enfilade. {failedMorale, select, fallBack {En cas d’échec, elle fuit de {fleeDistance}″ et n’agit plus de ce tour.} other {En cas d’échec, elle amène son pavillon et on la retire.}} Une unité réduite à sa carte dorée se rend aussitôt.'
  book.A23.1:
    en: 'A ship that strikes costs nearby friends cards. A neighbour with a better crew has a say in what it loses; any other has none.'
    fr: 'Un navire qui se rend coûte des cartes aux amis proches. Un voisin dont l’équipage est meilleur a son mot à dire sur ce qu’il perd ; les autres, non.'
  book.A24.1:
    en: 'A squadron breaks, and loses, when {breakPercent, plural, =50 {half of its units are} =100 {all of its units are} other {#% of its units are}} gone. Otherwise the battle is scored after turn {turns}, or when both squadrons break at once: {objectiveScore} for each objective held and {unitScore} for each enemy unit removed. An objective is held by the only side with a unit within {objectiveRadius}″ of it. On equal scores, the side with more cards in its units’ hands wins.'
    fr: 'Une escadre cède, et perd, quand {breakPercent, plural, =50 {la moitié de ses unités a disparu} =100 {toutes ses unités ont disparu} other {# % de ses unités ont disparu}}. Sinon, on compte les points après le tour {turns}, ou si les deux escadres cèdent ensemble : {objectiveScore} par objectif tenu et {unitScore} par unité ennemie retirée. Un objectif est tenu par le seul camp ayant une unité à {objectiveRadius}″ au plus. À égalité de points, le camp dont les unités ont le plus de cartes l’emporte.'

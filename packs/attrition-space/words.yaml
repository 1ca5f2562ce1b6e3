# The game's sentences and terms that this theatre words in its own way. The rest stay as they are.
words:
  ask.choose:
    en: 'Pick a ship to activate.'
    fr: 'Choisissez un vaisseau à activer.'
  ask.deploy:
    en: 'Keep this formation, or drag ships about within your zone.'
    fr: 'Gardez cette formation, ou faites glisser vos vaisseaux dans votre zone.'
  ask.reinforce:
    en: 'Give orders to your ships, at most {most} each, and keep the rest for bids.'
    fr: 'Donnez des ordres à vos vaisseaux, {most} au plus chacun, et gardez le reste pour les enchères.'
  moves:
    en: '{unit} burns for {length}″.'
    fr: '{unit} pousse ses moteurs sur {length, number}″.'
  movesInto:
    en: '{unit} burns for {length}″ and closes with {target}.'
    fr: '{unit} pousse ses moteurs sur {length, number}″ et fond sur {target}.'
  turns:
    en: '{unit} comes round on thrusters.'
    fr: '{unit} pivote aux propulseurs.'
  stays:
    en: '{unit} holds station.'
    fr: '{unit} tient sa position.'
  attacks:
    en: '{unit} {kind, select, shoot {fires on} other {makes a close pass at}} {target}{flank, select, true { from astern} other {}}{joined, plural, =0 {} other {, joined by {joiners}}}.'
    fr: '{unit} {kind, select, shoot {fait feu sur} other {assaille}} {target}{flank, select, true { par l’arrière} other {}}{joined, plural, =0 {} other {, avec {joiners}}}.'
  absorbs:
    en: '{unit} takes {hits, plural, one {# hit} other {# hits}}{carried, plural, =0 {} other { on top of #}}{cards, plural, =0 {, and the screens hold} other {}}.'
    fr: '{unit} subit {hits, plural, one {# touche} other {# touches}}{carried, plural, =0 {} other { en plus de #}}{cards, plural, =0 {, et les écrans tiennent} other {}}.'
  meleeWon:
    en: '{unit} has the better of the pass, {more} to {fewer}.'
    fr: '{unit} a le dessus, {more} à {fewer}.'
  fallsBack:
    en: '{unit} veers off {length}″.'
    fr: '{unit} décroche de {length, number}″.'
  removed:
    en: '{unit} {fate, select, routed {jumps out of the battle} spent {is crippled, and jumps out of the battle} other {breaks apart}}!'
    fr: '{unit} {fate, select, routed {fuit dans l’hyperespace} spent {n’est plus qu’une épave, et fuit dans l’hyperespace} other {vole en éclats}} !'
  result.broken:
    en: 'The {side} lost {lost} of their {units} ships, and the rest jumped away.'
    fr: 'Les {side} ont perdu {lost, plural, one {# vaisseau} other {# vaisseaux}} sur {units}, et le reste a fui.'
  victory.breaksAt:
    en: '{same, select, true {a fleet flees at {first} lost} other {fleets flee at {first} and {second} lost}}'
    fr: '{same, select, true {une flotte fuit à {first, plural, one {# perte} other {# pertes}}} other {les flottes fuient à {first} et {second} pertes}}'
  refuse.impassable:
    en: 'That course ends in a collision.'
    fr: 'Ce cap mène à une collision.'
  rough:
    en: '{length}″ of it is through dust or debris.'
    fr: 'Dont {length, number}″ dans la poussière ou les débris.'
  scene.hand:
    en: 'Admiral’s orders'
    fr: 'Ordres de l’amiral'
  plan.shoot:
    en: 'Fire'
    fr: 'Feu'
  plan.moveAndShoot:
    en: 'Manoeuvre and fire'
    fr: 'Manœuvrer et faire feu'
  plan.moveAndReserve:
    en: 'Move and hold fire'
    fr: 'Avancer et réserver le feu'
  plan.charge:
    en: 'Close pass'
    fr: 'Passe rapprochée'
  plan.chargeFlank:
    en: 'Pass from astern'
    fr: 'Passe par l’arrière'
  fact.shoot:
    en: 'Weapon dice'
    fr: 'Dés d’armement'
  fact.melee:
    en: 'Close-range dice'
    fr: 'Dés de combat rapproché'
  odds.routsThem:
    en: 'Target jumps out'
    fr: 'Sa fuite'
  odds.removed:
    en: 'Jumps out or breaks apart'
    fr: 'Fuite ou destruction'
  odds.routs:
    en: 'You jump out'
    fr: 'Votre fuite'
  card.command:
    en: 'Order'
    fr: 'Ordre'
  card.group.command:
    en: 'Order cards'
    fr: 'Cartes d’ordre'
  condition.onFlank:
    en: 'from astern'
    fr: 'par l’arrière'
  condition.fromFront:
    en: 'except from astern'
    fr: 'sauf par l’arrière'
  condition.inCover:
    en: 'from a nebula'
    fr: 'depuis une nébuleuse'
  terrain.rough:
    en: 'slow going'
    fr: 'marche ralentie'
  terrain.impassable:
    en: 'solid'
    fr: 'corps solide'
  terrain.blocksSight:
    en: 'blocks sensors'
    fr: 'aveugle les senseurs'
  terrain.open:
    en: 'clear space'
    fr: 'espace libre'
  book.setting:
    en: 'In Space is Attrition between two fleets. A ship is a hand of cards, and as it loses them it loses weapons, speed and nerve, without the enemy knowing which. Break the enemy’s fleet, or hold the objectives at the end.'
    fr: 'Dans l’espace est une version d’Attrition pour deux flottes. Un vaisseau est une main de cartes et, à mesure qu’il les perd, il perd armes, vitesse et courage, sans que l’ennemi sache lesquels. Brisez la flotte ennemie, ou tenez les objectifs à la fin.'
  book.aim:
    en: 'The rules are those of the game on land, with the turns and arcs of A33. A unit is a ship, a command card an order, and a melee a close pass. A flank is the arc in which a ship is exposed, and a ship that routs jumps out of the battle.'
    fr: 'Les règles sont celles du jeu terrestre, avec les virages et les arcs de A33. Une unité est un vaisseau, une carte de commandement un ordre, et une mêlée une passe rapprochée. Le flanc est l’arc où un vaisseau est vulnérable, et un vaisseau en déroute fuit dans l’hyperespace.'
  book.A1:
    en: 'Ships'
    fr: 'Les vaisseaux'
  book.A19:
    en: 'Exposed arcs'
    fr: 'Les arcs vulnérables'
  book.A20:
    en: 'The close pass'
    fr: 'La passe rapprochée'
  book.A21:
    en: 'Losing a pass'
    fr: 'Perdre une passe'
  # The paragraphs that speak of the land. Those that fill in a setting keep its slot, to read true under a house rule.
  book.A1.1:
    en: 'A unit is one ship, or one flight of small craft. It stays on the table, however battered, until it jumps out or breaks apart.'
    fr: 'Une unité est un vaisseau, ou un vol de petits appareils. Si malmenée soit-elle, elle reste sur la table jusqu’à sa fuite ou sa destruction.'
  book.A1.2:
    en: 'Each class of ship has a base of its own size. Distances are in inches, from edge to edge.'
    fr: 'Chaque classe de vaisseau a un socle à sa taille. Les distances sont en pouces, de bord à bord.'
  book.A2.1:
    en: 'A unit is a hand of seven to nine cards. It starts with its gold card, the two companion cards that the gold card names, and the four cards of its crew: Raw, Line or Ace. Its commander may add orders, which are all green.'
    fr: 'Une unité est une main de sept à neuf cartes. Elle commence avec sa carte dorée, les deux cartes associées que celle-ci désigne et les quatre cartes de son équipage : Novices, De ligne ou As. Son commandant peut y ajouter des ordres, tous verts.'
  book.A3.1:
    en: 'Its front gives the unit’s name, its moves, its weapons and the abilities that it never loses. Turn its arrow so that the word toward the enemy says whether the unit is ready, has activated or has reserved its attack. Its back gives its number, its name and the numbers of its companions.'
    fr: 'Son recto donne le nom de l’unité, ses déplacements, ses armes et les capacités qu’elle ne perd jamais. Sa flèche s’oriente de sorte que le mot tourné vers l’ennemi dise si l’unité est disponible, déjà activée, ou garde son attaque en réserve. Son verso donne son numéro, son nom et les numéros de ses cartes associées.'
  book.A5.1:
    en: 'Green is freshness: it hits easily and is lost first. Red is the hard core: more icons, worse dice, and very hard to take away. A brittle crew keeps its morale on green cards, and a solid one on red.'
    fr: 'Le vert, c’est la fraîcheur : il touche facilement et se perd en premier. Le rouge, c’est le noyau dur : plus d’icônes, de moins bons dés, et très difficile à entamer. Un équipage fragile a son moral sur les vertes, un équipage solide sur les rouges.'
  book.A13.1:
    en: 'A ship whose gold card gives a turn moves as A33 says. Any other goes in a straight line in any direction, measured at the centre of its base, and then takes any facing. Each inch of slow going costs {roughCost}″.'
    fr: 'Un vaisseau dont la carte dorée indique un virage se déplace selon A33. Tout autre va en ligne droite dans n’importe quelle direction, mesurée au centre du socle, puis s’oriente librement. Chaque pouce de marche ralentie en coûte {roughCost}.'
  book.A13.3:
    en: 'A unit in contact cannot shoot. To break away from an enemy it discards {leaveCards, plural, one {# card} other {# cards}} of its player’s choice, unless it has Evade, and it may not give up its last card but gold.'
    fr: 'Une unité au contact ne peut pas tirer. Pour décrocher d’un ennemi, elle défausse {leaveCards, plural, one {# carte} other {# cartes}} au choix de son joueur, sauf si elle a Esquive, et ne peut pas y laisser sa dernière carte autre que la dorée.'
  book.A14.1:
    en: 'To shoot, a unit needs a weapon, and one target in range and in sight. To make a close pass, it needs contact with its one target.'
    fr: 'Pour tirer, une unité doit avoir une arme et une seule cible, à portée et en vue. Pour une passe, elle doit être au contact de son unique cible.'
  book.A14.2:
    en: 'A unit fires only in the arcs of its gold card (A33), and all round if that gives none. Sight runs from centre to centre. Nebulae and planets block a line that crosses them, but not one that starts or ends in them. {unitsBlockSight, select, true {A unit of either side blocks a line that crosses its base.} other {Units never block it.}}'
    fr: 'Une unité ne tire que dans les arcs de sa carte dorée (A33), et tout autour d’elle à défaut. La ligne de vue va de centre à centre. Nébuleuses et planètes bloquent une ligne qui les traverse, mais pas celle qui y commence ou s’y termine. {unitsBlockSight, select, true {Une unité, amie ou ennemie, bloque une ligne qui traverse son socle.} other {Les unités ne la bloquent jamais.}}'
  book.A16.1:
    en: 'After a move, a unit may reserve its attack, which ends its activation: a shot if it is free, a close pass if it is in contact. When a friend later makes the same kind of attack, reserved units may join in against the same target. An unused reserve is lost at the end of the turn.'
    fr: 'Après un déplacement, une unité peut réserver son attaque, ce qui met fin à son activation : un tir si elle est libre, une passe si elle est au contact. Quand une unité amie fait ensuite une attaque de même nature, les unités en réserve peuvent s’y joindre contre la même cible. Une réserve inutilisée est perdue à la fin du tour.'
  book.A16.2:
    en: 'They must still have range and sight, or contact. All the hits are pooled before they are absorbed{jointHits, plural, =0 {} other {, plus # for each unit that joins}}. In a joint close pass the defender rolls once, and if it wins only the activating attacker suffers.'
    fr: 'Il leur faut toujours la portée et la vue, ou le contact. Toutes les touches s’additionnent avant d’être absorbées{jointHits, plural, =0 {} other {, plus # par unité qui se joint}}. Dans une passe groupée, le défenseur ne lance qu’une fois et, s’il gagne, seul l’attaquant activé en pâtit.'
  book.A18.2:
    en: 'Heavy cover keeps {heavyCoverShields} out against shooting. A unit is in cover if its centre is in covering terrain, such as a nebula.'
    fr: 'Contre un tir, un couvert lourd en écarte {heavyCoverShields}. Une unité est à couvert si son centre se trouve dans un terrain couvrant, tel qu’une nébuleuse.'
  book.A19.1:
    en: 'A ship that fires, or wins a close pass, from the arc in which its target is exposed picks a card for the draw.'
    fr: 'Un vaisseau qui tire, ou remporte une passe, depuis l’arc vulnérable de sa cible choisit une carte à soumettre au tirage.'
  book.A19.2:
    en: 'The attacker’s centre must lie where its target’s gold card says that it is exposed (A33), or else past the line of its front edge, both when its activation starts and when it attacks; one such unit is enough in a joint attack. It sees the cards of the colour being drawn and picks before cover does. {flankPick, select, exposed {That card cannot be kept out of the draw.} other {That card is lost first.}}'
    fr: 'Le centre de l’attaquant doit se trouver là où la carte dorée de sa cible la dit vulnérable (A33), ou à défaut au-delà de la ligne de son bord avant, à la fois au début de son activation et au moment d’attaquer ; dans une attaque groupée, une seule unité suffit. Il voit les cartes de la couleur concernée et choisit avant le couvert. {flankPick, select, exposed {Cette carte ne peut pas être écartée du tirage.} other {Cette carte est perdue en premier.}}'
  book.A20.2:
    en: 'The loser absorbs {loserAbsorbs, select, margin {the difference between the two scores} other {all the winner’s hits}}. On a tie, each side discards as a winner would. A unit attacked where it is exposed needs {flankPenalty} more on each die.'
    fr: 'Le perdant absorbe {loserAbsorbs, select, margin {l’écart entre les deux scores} other {toutes les touches du vainqueur}}. En cas d’égalité, chaque camp défausse comme un vainqueur. Une unité attaquée là où elle est vulnérable a besoin de {flankPenalty} de plus sur chaque dé.'
  book.A21.1:
    en: 'The result of a close pass can cost a unit the moves that it had left.'
    fr: 'Le résultat d’une passe peut priver une unité des déplacements qui lui restaient.'
  book.A21.2:
    en: 'A loser that absorbed no card still loses one, drawn as usual, green before blue before red. It veers off {fallBack}″ straight away from the winner, or as far as there is room, and tests its morale. If it was the attacker, its activation ends.'
    fr: 'Un perdant qui n’a absorbé aucune carte en perd tout de même une, tirée comme d’habitude, verte avant bleue avant rouge. Il décroche de {fallBack}″ à l’opposé du vainqueur, ou autant que la place le permet, et teste son moral. S’il était l’attaquant, son activation prend fin.'
  book.A22.2:
    en: 'A unit tests once, after discarding, when it loses a close pass or loses a card to shooting. The number is {moraleBase}, plus the margin of that pass (counting {moraleMargin} at most), plus {moraleFlank} if it was hit where it is exposed. {failedMorale, select, fallBack {A unit that fails flees {fleeDistance}″ and does nothing more this turn.} other {A unit that fails jumps out of the battle, and is removed.}} A unit left with only its gold card jumps out at once.'
    fr: 'Une unité teste une fois, après avoir défaussé, quand elle perd une passe ou perd une carte sous un tir. Le seuil est de {moraleBase}, plus l’écart de la passe (compté jusqu’à {moraleMargin}), plus {moraleFlank} si elle a été frappée là où elle est vulnérable. {failedMorale, select, fallBack {En cas d’échec, elle fuit de {fleeDistance}″ et n’agit plus de ce tour.} other {En cas d’échec, elle fuit dans l’hyperespace et on la retire.}} Une unité réduite à sa carte dorée fuit aussitôt.'
  book.A23.1:
    en: 'A ship that jumps out costs nearby friends cards. A neighbour with a better crew has a say in what it loses; any other has none.'
    fr: 'Un vaisseau qui fuit coûte des cartes aux amis proches. Un voisin dont l’équipage est meilleur a son mot à dire sur ce qu’il perd ; les autres, non.'
  book.A24.1:
    en: 'A fleet breaks, and loses, when {breakPercent, plural, =50 {half of its units are} =100 {all of its units are} other {#% of its units are}} gone. Otherwise the battle is scored after turn {turns}, or when both fleets break at once: {objectiveScore} for each objective held and {unitScore} for each enemy unit removed. An objective is held by the only side with a unit within {objectiveRadius}″ of it. On equal scores, the side with more cards in its units’ hands wins.'
    fr: 'Une flotte cède, et perd, quand {breakPercent, plural, =50 {la moitié de ses unités a disparu} =100 {toutes ses unités ont disparu} other {# % de ses unités ont disparu}}. Sinon, on compte les points après le tour {turns}, ou si les deux flottes cèdent ensemble : {objectiveScore} par objectif tenu et {unitScore} par unité ennemie retirée. Un objectif est tenu par le seul camp ayant une unité à {objectiveRadius}″ au plus. À égalité de points, le camp dont les unités ont le plus de cartes l’emporte.'

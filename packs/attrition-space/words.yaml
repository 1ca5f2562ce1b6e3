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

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

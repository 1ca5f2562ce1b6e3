import type { Messages } from '../../../text/words.ts';

export const logMessages = {
  green: { en: 'Green', fr: 'Verte' },
  blue: { en: 'Blue', fr: 'Bleue' },
  red: { en: 'Red', fr: 'Rouge' },
  'cards.green': {
    en: '{count, plural, one {a green card} other {# green cards}}',
    fr: '{count, plural, one {une carte verte} other {# cartes vertes}}',
  },
  'cards.blue': {
    en: '{count, plural, one {a blue card} other {# blue cards}}',
    fr: '{count, plural, one {une carte bleue} other {# cartes bleues}}',
  },
  'cards.red': {
    en: '{count, plural, one {a red card} other {# red cards}}',
    fr: '{count, plural, one {une carte rouge} other {# cartes rouges}}',
  },
  'dice.green': {
    en: '{count, plural, one {# green die} other {# green dice}} hitting on {need}+',
    fr: '{count, plural, one {# dé vert} other {# dés verts}} touchant sur {need}+',
  },
  'dice.blue': {
    en: '{count, plural, one {# blue die} other {# blue dice}} hitting on {need}+',
    fr: '{count, plural, one {# dé bleu} other {# dés bleus}} touchant sur {need}+',
  },
  'dice.red': {
    en: '{count, plural, one {# red die} other {# red dice}} hitting on {need}+',
    fr: '{count, plural, one {# dé rouge} other {# dés rouges}} touchant sur {need}+',
  },

  deploys: { en: 'The {side} rearrange their line.', fr: 'Les {side} remanient leur ligne.' },
  draws: {
    en: 'The {side} draw {count, plural, one {a command card} other {# command cards}}{objectives, plural, =0 {} one {, holding an objective} other {, holding # objectives}}.',
    fr: 'Les {side} piochent {count, plural, one {une carte} other {# cartes}} de commandement{objectives, plural, =0 {} one {, avec un objectif tenu} other {, avec # objectifs tenus}}.',
  },
  drawnCards: { en: 'Drawn: {cards}.', fr: 'Pioche : {cards}.' },
  reshuffles: {
    en: 'The deck of the {side} is empty, and takes back its discards.',
    fr: 'La pioche des {side} est vide et reprend sa défausse.',
  },
  gives: {
    en: 'The {unit} receive {count, plural, one {a card} other {# cards}}, face down.',
    fr: 'Les {unit} reçoivent {count, plural, one {une carte} other {# cartes}}, face cachée.',
  },
  turn: { en: 'Turn {turn}', fr: 'Tour {turn}' },
  bids: {
    en: 'The {side} bid {count, plural, =0 {nothing} other {{icons, plural, one {# icon} other {# icons}}}}.',
    fr: 'Les {side} {count, plural, =0 {ne misent rien} other {misent {icons, plural, one {# icône} other {# icônes}}}}.',
  },
  rollsOff: {
    en: 'To break the tie, the {side} roll {face}.',
    fr: 'Pour se départager, les {side} obtiennent {face}.',
  },
  goesFirst: {
    en: 'The {side} go first{spent, plural, =0 {} other {, and discard their bid}}.',
    fr: 'Les {side} commencent{spent, plural, =0 {} other {, et défaussent leur mise}}.',
  },
  offers: {
    en: 'The {unit} offer {cards, plural, one {a card} other {# cards}} to go next.',
    fr: 'Les {unit} offrent {cards, plural, one {une carte} other {# cartes}} pour enchaîner.',
  },
  keepsMomentum: { en: 'The {unit} take the momentum.', fr: 'Les {unit} prennent l’élan.' },
  stays: { en: 'The {unit} hold their ground.', fr: 'Les {unit} restent sur place.' },
  turns: { en: 'The {unit} turn on the spot.', fr: 'Les {unit} pivotent sur place.' },
  moves: { en: 'The {unit} move {length}″.', fr: 'Les {unit} se déplacent de {length, number}″.' },
  movesInto: {
    en: 'The {unit} move {length}″ into contact with the {target}.',
    fr: 'Les {unit} parcourent {length, number}″ et arrivent au contact des {target}.',
  },
  legs: {
    en: '{count, plural, one {One move} other {# moves}}: {lengths}.',
    fr: '{count, plural, one {Un déplacement} other {# déplacements}} : {lengths}.',
  },
  length: { en: '{length}″', fr: '{length, number}″' },
  rough: { en: '{length}″ of it is rough ground.', fr: 'Dont {length, number}″ en terrain difficile.' },
  reserves: {
    en: 'The {unit} reserve their {kind, select, shoot {shot} other {melee attack}}.',
    fr: 'Les {unit} réservent leur {kind, select, shoot {tir} other {attaque de mêlée}}.',
  },
  reserveLost: {
    en: 'The {unit} lose the attack that they had reserved.',
    fr: 'Les {unit} perdent l’attaque qu’ils avaient réservée.',
  },
  attacks: {
    en: 'The {unit} {kind, select, shoot {shoot at} other {attack}} the {target}{flank, select, true { from the flank or rear} other {}}{joined, plural, =0 {} other {, joined by the {joiners}}}.',
    fr: 'Les {unit} {kind, select, shoot {tirent sur} other {attaquent}} les {target}{flank, select, true { de flanc ou de dos} other {}}{joined, plural, =0 {} other {, avec le renfort des {joiners}}}.',
  },
  ability: { en: '{ability} ({unit}): {change}.', fr: '{ability} ({unit}) : {change}.' },
  rolls: {
    en: 'The {unit} score {hits, plural, =0 {no hit} one {# hit} other {# hits}}.',
    fr: 'Les {unit} {hits, plural, =0 {n’obtiennent aucune touche} one {obtiennent # touche} other {obtiennent # touches}}.',
  },
  shift: {
    en: 'Each die needs {size} {sign, select, minus {less} other {more}} than usual.',
    fr: 'Chaque dé demande {size} de {sign, select, minus {moins} other {plus}} que d’ordinaire.',
  },
  bonus: { en: '{amount} from abilities.', fr: '{amount} grâce aux capacités.' },
  shownHand: { en: 'They show {cards}.', fr: 'Ils montrent : {cards}.' },
  extraHits: {
    en: '{hits, plural, one {One more hit} other {# more hits}} for {cause, select, momentum {the momentum} other {attacking together}}.',
    fr: '{hits, plural, one {Une touche} other {# touches}} de plus pour {cause, select, momentum {l’élan} other {l’attaque groupée}}.',
  },
  meleeWon: {
    en: 'The {unit} win the melee, {more} to {fewer}.',
    fr: 'Les {unit} remportent la mêlée, {more} à {fewer}.',
  },
  meleeTied: { en: 'The melee is tied at {hits}.', fr: 'La mêlée est nulle, {hits} partout.' },
  absorbs: {
    en: 'The {unit} take {hits, plural, one {# hit} other {# hits}}{carried, plural, =0 {} other { on top of #}}{cards, plural, =0 {, too few to absorb a card} other {}}.',
    fr: 'Les {unit} subissent {hits, plural, one {# touche} other {# touches}}{carried, plural, =0 {} other { en plus de #}}{cards, plural, =0 {, trop peu pour qu’une carte les absorbe} other {}}.',
  },
  absorbed: { en: '{hits} hits are absorbed by {cards}.', fr: '{hits} touches sont absorbées par {cards}.' },
  thresholds: {
    en: 'A green card absorbs {green} hits, a blue {blue} and a red {red}.',
    fr: 'Une carte verte absorbe {green} touches, une bleue {blue} et une rouge {red}.',
  },
  leftover: {
    en: '{left, plural, one {One hit is} other {# hits are}} left over, and {fate, select, carried {carried to the next attack} other {lost}}.',
    fr: 'Il reste {left, plural, one {une touche} other {# touches}}, {fate, select, carried {à reporter sur la prochaine attaque} other {sans effet}}.',
  },
  picksFromFlank: {
    en: 'From the flank, the enemy sees {colour, select, green {the green} blue {the blue} other {the red}} cards of the {unit} and picks one.',
    fr: 'De flanc, l’ennemi voit les cartes {colour, select, green {vertes} blue {bleues} other {rouges}} des {unit} et en choisit une.',
  },
  shields: {
    en: '{cover, select, none {The} other {Thanks to cover, the}} {unit} keep {count, plural, one {a card} other {# cards}} out of the draw.',
    fr: '{cover, select, none {Les} other {Grâce au couvert, les}} {unit} écartent {count, plural, one {une carte} other {# cartes}} du tirage.',
  },
  loses: {
    en: 'The {unit} {cause, select, hits {lose {cards}} beaten {lose {cards} for being beaten} fought {spend {cards} on the fight} leaving {spend {cards} to leave contact} momentum {pay {cards} for the momentum} marching {spend {cards} on a forced march} feat {give up {cards} for the feat} stratagem {lose {cards} to the stratagem} transformed {have {cards} transformed} other {lose {cards} as their friends rout}}.',
    fr: 'Les {unit} {cause, select, hits {perdent {cards}} beaten {perdent {cards} pour leur défaite} fought {dépensent {cards} dans le combat} leaving {dépensent {cards} pour rompre le contact} momentum {paient {cards} pour l’élan} marching {dépensent {cards} en marche forcée} feat {laissent {cards} dans l’exploit} stratagem {perdent {cards} par ce stratagème} transformed {voient se transformer {cards}} other {perdent {cards} devant la déroute de leurs voisins}}.',
  },
  lostCards: { en: 'Discarded: {cards}.', fr: 'Défausse : {cards}.' },
  fallsBack: {
    en: 'The {unit} {fleeing, select, true {flee} other {fall back}} {length}″.',
    fr: 'Les {unit} {fleeing, select, true {fuient} other {reculent}} de {length, number}″.',
  },
  hemmedIn: { en: 'The {unit} have no room to fall back.', fr: 'Les {unit} n’ont pas la place de reculer.' },
  moralePassed: {
    en: 'The {unit} show the {number} morale icons that they need, and hold.',
    fr: 'Les {unit} montrent les {number} icônes de moral requises, et tiennent bon.',
  },
  moraleFailed: {
    en: 'The {unit} cannot show {number} morale icons.',
    fr: 'Les {unit} ne peuvent pas montrer {number} icônes de moral.',
  },
  moraleBroken: {
    en: 'The {unit} need {number} morale icons, and have only {icons}.',
    fr: 'Il faut {number} icônes de moral aux {unit}, qui n’en ont que {icons}.',
  },
  moraleBase: { en: 'Every test asks for {count}.', fr: 'Tout test en demande {count}.' },
  moraleMargin: { en: '{amount} for the melee’s margin.', fr: '{amount} pour l’écart de la mêlée.' },
  moraleFlank: { en: '{amount} for being outflanked.', fr: '{amount} pour la prise de flanc.' },
  moraleEnemy: { en: '{amount} for the enemy’s abilities.', fr: '{amount} pour les capacités de l’ennemi.' },
  moraleIcons: { en: 'They have {icons} in all.', fr: 'Ils en ont {icons} en tout.' },
  removed: {
    en: 'The {unit} {fate, select, routed {rout} spent {have only their gold card left, and rout} other {are destroyed}}!',
    fr: 'Les {unit} {fate, select, routed {partent en déroute} spent {n’ont plus que leur carte dorée, et partent en déroute} other {sont anéantis}} !',
  },
} satisfies Messages;

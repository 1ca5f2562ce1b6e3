import type { Messages } from '../../../text/words.ts';
import type { messages } from './index.ts';

/** A32, A33: the sentences that change when a unit's name is that of one person or thing, and takes no article. */
export const singularMessages = {
  'ask.join': {
    en: 'Pick the reserved units that join the attack on {target}.',
    fr: 'Choisissez les unités en réserve qui se joignent à l’attaque contre {target}.',
  },
  'ask.flankPick': {
    en: 'You are on the flank of {unit}: pick the card that {fate, select, lost {is lost} other {cannot be protected}}.',
    fr: 'Vous prenez {unit} de flanc : choisissez la carte {fate, select, lost {perdue} other {qui ne pourra pas être protégée}}.',
  },
  'ask.routColour': {
    en: '{unit} sees a better unit run: pick the colour of the card that is lost.',
    fr: '{unit} voit fuir une unité plus aguerrie : choisissez la couleur de la carte perdue.',
  },
  'ask.seize': {
    en: '{unit} is about to go next: let it be, or pick a unit to outbid with {least} cards or more.',
    fr: '{unit} va enchaîner : laissez faire, ou désignez une unité qui surenchérit d’au moins {least} cartes.',
  },
  'refuse.onUnit': {
    en: '{unit} is already there.',
    fr: '{unit} occupe déjà la place.',
  },
  'refuse.throughEnemy': {
    en: '{unit} is in the way.',
    fr: '{unit} barre le passage.',
  },
  gives: {
    en: '{unit} receives {count, plural, one {a card} other {# cards}}, face down.',
    fr: '{unit} reçoit {count, plural, one {une carte} other {# cartes}}, face cachée.',
  },
  offers: {
    en: '{unit} offers {cards, plural, one {a card} other {# cards}} to go next.',
    fr: '{unit} offre {cards, plural, one {une carte} other {# cartes}} pour enchaîner.',
  },
  keepsMomentum: {
    en: '{unit} takes the momentum.',
    fr: '{unit} prend l’élan.',
  },
  stays: {
    en: '{unit} stays put.',
    fr: '{unit} reste sur place.',
  },
  turns: {
    en: '{unit} turns on the spot.',
    fr: '{unit} pivote sur place.',
  },
  moves: {
    en: '{unit} moves {length}″.',
    fr: '{unit} se déplace de {length, number}″.',
  },
  movesInto: {
    en: '{unit} moves {length}″ into contact with {target}.',
    fr: '{unit} parcourt {length, number}″ et engage {target}.',
  },
  reserves: {
    en: '{unit} reserves a {kind, select, shoot {shot} other {melee attack}}.',
    fr: '{unit} réserve son {kind, select, shoot {tir} other {attaque de mêlée}}.',
  },
  reserveLost: {
    en: '{unit} loses the attack held in reserve.',
    fr: '{unit} perd son attaque en réserve.',
  },
  attacks: {
    en: '{unit} {kind, select, shoot {shoots at} other {attacks}} {target}{flank, select, true { from the flank or rear} other {}}{joined, plural, =0 {} other {, joined by {joiners}}}.',
    fr: '{unit} {kind, select, shoot {tire sur} other {attaque}} {target}{flank, select, true { de flanc ou de dos} other {}}{joined, plural, =0 {} other {, avec {joiners}}}.',
  },
  rolls: {
    en: '{unit} scores {hits, plural, =0 {no hit} one {# hit} other {# hits}}.',
    fr: '{unit} {hits, plural, =0 {n’obtient aucune touche} one {obtient # touche} other {obtient # touches}}.',
  },
  shownHand: {
    en: 'Cards shown: {cards}.',
    fr: 'Cartes montrées : {cards}.',
  },
  meleeWon: {
    en: '{unit} wins the melee, {more} to {fewer}.',
    fr: '{unit} remporte la mêlée, {more} à {fewer}.',
  },
  absorbs: {
    en: '{unit} takes {hits, plural, one {# hit} other {# hits}}{carried, plural, =0 {} other { on top of #}}{cards, plural, =0 {, too few to absorb a card} other {}}.',
    fr: '{unit} subit {hits, plural, one {# touche} other {# touches}}{carried, plural, =0 {} other { en plus de #}}{cards, plural, =0 {, trop peu pour qu’une carte les absorbe} other {}}.',
  },
  picksFromFlank: {
    en: 'From the flank, the enemy sees {colour, select, green {the green} blue {the blue} other {the red}} cards of {unit} and picks one.',
    fr: '{unit} : de flanc, l’ennemi voit ses cartes {colour, select, green {vertes} blue {bleues} other {rouges}} et en choisit une.',
  },
  shields: {
    en: '{cover, select, none {} other {Thanks to cover, }}{unit} keeps {count, plural, one {a card} other {# cards}} out of the draw.',
    fr: '{cover, select, none {} other {Grâce au couvert, }}{unit} écarte {count, plural, one {une carte} other {# cartes}} du tirage.',
  },
  loses: {
    en: '{unit} {cause, select, hits {loses {cards}} beaten {loses {cards} for being beaten} fought {spends {cards} on the fight} leaving {spends {cards} to leave contact} momentum {pays {cards} for the momentum} marching {spends {cards} on one more move} feat {gives up {cards} for the feat} stratagem {loses {cards} to the stratagem} transformed {has {cards} transformed} other {loses {cards} as a friend routs}}.',
    fr: '{unit} {cause, select, hits {perd {cards}} beaten {perd {cards} pour sa défaite} fought {dépense {cards} dans le combat} leaving {dépense {cards} pour rompre le contact} momentum {paie {cards} pour l’élan} marching {dépense {cards} pour un déplacement de plus} feat {laisse {cards} dans l’exploit} stratagem {perd {cards} par ce stratagème} transformed {voit se transformer {cards}} other {perd {cards} devant une déroute voisine}}.',
  },
  fallsBack: {
    en: '{unit} {fleeing, select, true {flees} other {falls back}} {length}″.',
    fr: '{unit} {fleeing, select, true {fuit} other {recule}} de {length, number}″.',
  },
  hemmedIn: {
    en: '{unit} has no room to fall back.',
    fr: '{unit} n’a pas la place de reculer.',
  },
  moralePassed: {
    en: '{unit} shows the {number} morale icons needed, and holds.',
    fr: '{unit} montre les {number} icônes de moral requises, et tient bon.',
  },
  moraleFailed: {
    en: '{unit} cannot show {number} morale icons.',
    fr: '{unit} ne peut pas montrer {number} icônes de moral.',
  },
  moraleBroken: {
    en: '{unit} needs {number} morale icons, and has only {icons}.',
    fr: '{unit} doit montrer {number} icônes de moral, et n’en a que {icons}.',
  },
  moraleIcons: {
    en: 'There are {icons} in all.',
    fr: 'Il y en a {icons} en tout.',
  },
  removed: {
    en: '{unit} {fate, select, routed {takes flight} spent {has only a gold card left, and takes flight} other {is put out of action}}!',
    fr: '{unit} {fate, select, routed {prend la fuite} spent {n’a plus que sa carte dorée, et prend la fuite} other {est hors de combat}} !',
  },
  plays: {
    en: '{unit}: {ability} is played{self, select, true {} other { on {target}}}.',
    fr: '{unit} : stratagème « {ability} »{self, select, true {} other {, sur {target}}}.',
  },
  lends: {
    en: '{unit} lends {card} to {target}.',
    fr: '{unit} prête le sort « {card} » à {target}.',
  },
  passes: {
    en: '{unit} passes {card} to {target}.',
    fr: '{unit} passe la carte « {card} » à {target}.',
  },
  'ask.passCard': {
    en: '{unit}: pick the card to pass, face up, to {target}.',
    fr: '{unit} : choisissez la carte à passer, face visible, à {target}.',
  },
  risks: {
    en: '{unit} risks {card} to {feat, select, swim {swim} other {climb}}, and scores {hits, plural, =0 {no hit} one {one hit} other {# hits}}{won, select, true {} other { of the {need} needed}}.',
    fr: '{unit} risque « {card} » pour {feat, select, swim {nager} other {grimper}}, et {hits, plural, =0 {n’obtient aucune touche} one {obtient une touche} other {obtient # touches}}{won, select, true {} other { ; il en fallait {need}}}.',
  },
  crosses: {
    en: '{obstacle}: {unit} {feat, select, swim {swims across} other {climbs over}}.',
    fr: '{obstacle} : {unit} passe {feat, select, swim {à la nage} other {par-dessus}}.',
  },
  takesPrize: {
    en: '{unit} takes up the prize: {prize}!',
    fr: '{unit} s’empare du butin : {prize} !',
  },
  dropsPrize: {
    en: '{unit} drops the prize.',
    fr: '{unit} lâche le butin.',
  },
  'status.ready': {
    en: 'ready',
    fr: 'disponible',
  },
  'status.done': {
    en: 'activated',
    fr: 'a déjà joué',
  },
  'note.joiners': {
    en: 'Able to join in: {units}.',
    fr: 'En mesure de se joindre à l’attaque : {units}.',
  },
  'note.outOfReach': {
    en: 'The target is out of reach this turn.',
    fr: 'La cible est hors d’atteinte ce tour-ci.',
  },
  'odds.routsThem': {
    en: 'Target routs',
    fr: 'Sa déroute',
  },
  'odds.wins': {
    en: 'Target falls back',
    fr: 'La cible recule',
  },
} satisfies Partial<Messages<keyof typeof messages>>;

import { factBits, type Ability, type Vocabulary } from '../../content/abilities.ts';
import { stratagemPoints } from './options/points.ts';

const points = {
  shootDice: {
    rule: 'A15',
    text: {
      en: '{amount} blue {size, plural, one {die} other {dice}} to shoot',
      fr: '{amount} {size, plural, one {dé bleu} other {dés bleus}} au tir',
    },
  },
  shootNeed: {
    rule: 'A15',
    text: {
      en: 'shooting dice need {size} {sign, select, minus {less} other {more}}',
      fr: 'les dés de tir demandent {size} de {sign, select, minus {moins} other {plus}}',
    },
  },
  shootHits: {
    rule: 'A15',
    text: {
      en: '{amount} shooting {size, plural, one {hit} other {hits}}',
      fr: '{amount} {size, plural, one {touche} other {touches}} au tir',
    },
  },
  range: { rule: 'A14', text: { en: '{amount}″ of range', fr: '{amount}″ de portée' } },
  meleeDice: {
    rule: 'A20',
    text: {
      en: '{amount} blue melee {size, plural, one {die} other {dice}}',
      fr: '{amount} {size, plural, one {dé bleu} other {dés bleus}} en mêlée',
    },
  },
  meleeNeed: {
    rule: 'A20',
    text: {
      en: 'melee dice need {size} {sign, select, minus {less} other {more}}',
      fr: 'les dés de mêlée demandent {size} de {sign, select, minus {moins} other {plus}}',
    },
  },
  meleeHits: {
    rule: 'A20',
    text: {
      en: '{amount} melee {size, plural, one {hit} other {hits}}',
      fr: '{amount} {size, plural, one {touche} other {touches}} en mêlée',
    },
  },
  flankPenalty: {
    rule: 'A20',
    text: {
      en: '{amount} to the dice penalty for being outflanked',
      fr: '{amount} à la pénalité de dés d’une prise de flanc',
    },
  },
  winnerDiscards: {
    rule: 'A20',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} spent on winning or tying a melee',
      fr: '{amount} {size, plural, one {carte} other {cartes}} à défausser après une mêlée gagnée ou nulle',
    },
  },
  hitsTaken: {
    rule: 'A17',
    text: {
      en: '{amount} {size, plural, one {hit} other {hits}} taken',
      fr: '{amount} {size, plural, one {touche subie} other {touches subies}}',
    },
  },
  shields: {
    rule: 'A18',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} kept out of the draw',
      fr: '{amount} {size, plural, one {carte écartée} other {cartes écartées}} du tirage',
    },
  },
  enemyShields: {
    rule: 'A18',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} that the enemy keeps out of the draw',
      fr: '{amount} {size, plural, one {carte} other {cartes}} que l’ennemi écarte du tirage',
    },
  },
  morale: { rule: 'A22', text: { en: '{amount} morale', fr: '{amount} en moral' } },
  enemyMorale: {
    rule: 'A22',
    text: { en: '{amount} to the enemy’s morale', fr: '{amount} au moral de l’ennemi' },
  },
  routCards: {
    rule: 'A23',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} lost to a friend’s rout',
      fr: '{amount} {size, plural, one {carte perdue} other {cartes perdues}} à la déroute d’un ami',
    },
  },
  momentumCards: {
    rule: 'A10',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} paid for momentum',
      fr: '{amount} {size, plural, one {carte payée} other {cartes payées}} pour l’élan',
    },
  },
  moves: {
    rule: 'A12',
    text: {
      en: '{amount} {size, plural, one {move} other {moves}}',
      fr: '{amount} {size, plural, one {déplacement} other {déplacements}}',
    },
  },
  moveLength: { rule: 'A12', text: { en: '{amount}″ to each move', fr: '{amount}″ par déplacement' } },
  moveCap: {
    rule: 'A12',
    text: {
      en: 'moves as if it held {size} {sign, select, minus {fewer} other {more}} {size, plural, one {card} other {cards}}',
      fr: 'se déplace comme avec {size, plural, one {# carte} other {# cartes}} de {sign, select, minus {moins} other {plus}}',
    },
  },
  roughCost: {
    rule: 'A13',
    text: {
      en: 'each inch of rough ground costs {size}″ {sign, select, minus {less} other {more}}',
      fr: 'chaque pouce de terrain difficile coûte {size}″ de {sign, select, minus {moins} other {plus}}',
    },
  },
  leaveCards: {
    rule: 'A13',
    text: {
      en: '{amount} {size, plural, one {card} other {cards}} paid to leave contact',
      fr: '{amount} {size, plural, one {carte payée} other {cartes payées}} pour rompre le contact',
    },
  },
  featDice: {
    rule: 'A32',
    text: {
      en: '{amount} blue {size, plural, one {die} other {dice}} for a feat',
      fr: '{amount} {size, plural, one {dé bleu} other {dés bleus}} à un exploit',
    },
  },
  featHits: {
    rule: 'A32',
    text: {
      en: '{amount} {size, plural, one {hit} other {hits}} for a feat',
      fr: '{amount} {size, plural, one {touche} other {touches}} à un exploit',
    },
  },
  ...stratagemPoints,
} satisfies Vocabulary['points'];

const conditions = {
  shooting: { en: 'from shooting', fr: 'lors d’un tir' },
  melee: { en: 'in melee', fr: 'en mêlée' },
  attacking: { en: 'when attacking', fr: 'en attaque' },
  defending: { en: 'when defending', fr: 'en défense' },
  charging: { en: 'on the charge', fr: 'en chargeant' },
  joint: { en: 'in a joint attack', fr: 'dans une attaque groupée' },
  closeRange: { en: 'within half range', fr: 'à demi-portée' },
  moved: { en: 'if it has moved this turn', fr: 'après un déplacement ce tour-ci' },
  notMoved: { en: 'if it has not moved this turn', fr: 'sans déplacement ce tour-ci' },
  fromFront: { en: 'to its front', fr: 'de face' },
  fromFlank: { en: 'when outflanked', fr: 'lors d’une prise de flanc' },
  onFlank: { en: 'on a flank or rear', fr: 'sur un flanc ou de dos' },
  inCover: { en: 'in cover', fr: 'à couvert' },
  inRough: { en: 'in rough ground', fr: 'en terrain difficile' },
  inOpen: { en: 'in the open', fr: 'en terrain dégagé' },
  uphill: { en: 'from higher ground', fr: 'depuis une hauteur' },
  nearObjective: { en: 'near an objective', fr: 'près d’un objectif' },
  againstMounted: { en: 'against mounted troops', fr: 'contre des troupes montées' },
  againstFoot: { en: 'against foot', fr: 'contre des piétons' },
  worn: { en: 'with no green card left', fr: 'une fois sans carte verte' },
  againstWorn: { en: 'against a unit with no green card', fr: 'contre une unité sans carte verte' },
  guarded: { en: 'with both flanks guarded', fr: 'avec les deux flancs gardés' },
  climbing: { en: 'when climbing', fr: 'en grimpant' },
  swimming: { en: 'when swimming', fr: 'à la nage' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };

export const FACT = factBits<Condition>(conditions);

export type Edge = 'shoot' | 'melee' | 'morale';

const SHOOTING: readonly AbilityPoint[] = ['shootDice', 'shootNeed', 'shootHits', 'range'];
const FIGHTING: readonly string[] = ['A17', 'A18', 'A20'];

/** A4: the edge of a card on which an ability is written, going by its first effect. */
export function abilityEdge({ effects }: Ability<AbilityPoint, Condition>): Edge {
  const { at, when } = effects[0]!;
  if (SHOOTING.includes(at) || when.includes('shooting')) return 'shoot';
  return FIGHTING.includes(points[at].rule) || when.includes('charging') ? 'melee' : 'morale';
}

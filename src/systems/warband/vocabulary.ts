import { factBits, type Vocabulary } from '../../content/abilities.ts';
import { defaultSettings } from '../../content/settings.ts';
import { settings } from './settings/index.ts';
import { stickNamed } from './settings/reaches.ts';

const SAVAGE = stickNamed('savageStick');
const HEAL = stickNamed('healStick');
const COMMAND = stickNamed('commandStick');

/** Those worded without a number are had or not: they are had when their total is over zero. */
const points = {
  melee: { rule: 'W5', text: { en: '{amount} in melee', fr: '{amount} en mêlée' } },
  shooting: { rule: 'W7', text: { en: '{amount} to shoot', fr: '{amount} au tir' } },
  defence: {
    rule: 'W7',
    text: {
      en: '{amount} against shots and attack spells',
      fr: '{amount} contre les tirs et les sorts d’attaque',
    },
  },
  bow: {
    rule: 'W7',
    text: {
      en: 'shoots with the {size, plural, =1 {Short} =2 {Medium} other {Long}} stick',
      fr: 'tire avec la réglette {size, plural, =1 {Courte} =2 {Moyenne} other {Longue}}',
    },
  },
  lengths: {
    rule: 'W7',
    text: {
      en: '{amount} {size, plural, one {length} other {lengths}} of range',
      fr: '{amount} {size, plural, one {longueur} other {longueurs}} de portée',
    },
  },
  steadyAim: {
    rule: 'W10',
    text: { en: 'range penalties are halved', fr: 'les malus de portée sont divisés par deux' },
  },
  flurry: {
    rule: 'W10',
    text: { en: 'may attack once for each action', fr: 'peut attaquer une fois par action' },
  },
  armour: { rule: 'W10', text: { en: 'losing by {size} is a tie', fr: 'perdre de {size} vaut une égalité' } },
  slays: { rule: 'W10', text: { en: 'any win kills', fr: 'toute victoire tue' } },
  savage: {
    rule: 'W10',
    text: {
      en: `doubling an enemy is a gruesome kill, tested within ${SAVAGE.en},`,
      fr: `doubler un ennemi inflige une mort atroce, testée à une ${SAVAGE.fr},`,
    },
  },
  drains: {
    rule: 'W10',
    text: {
      en: 'a win only makes the loser’s Quality one worse',
      fr: 'une victoire ne fait que dégrader d’un point la Qualité du perdant',
    },
  },
  poisons: {
    rule: 'W10',
    text: {
      en: 'a beaten enemy rolls Quality or is poisoned (Quality {poisonQuality, plural, one {one} other {#}} worse)',
      fr: 'un ennemi battu réussit un jet de Qualité ou est empoisonné (Qualité dégradée {poisonQuality, plural, one {d’un point} other {de # points}})',
    },
  },
  trips: {
    rule: 'W10',
    text: {
      en: 'an enemy that recoils rolls Quality or falls',
      fr: 'un ennemi qui recule réussit un jet de Qualité ou tombe',
    },
  },
  tough: {
    rule: 'W10',
    text: {
      en: 'a kill makes its Quality one worse instead',
      fr: 'un coup mortel ne fait que dégrader sa Qualité d’un point',
    },
  },
  terror: {
    rule: 'W10',
    text: {
      en: 'an enemy that it moves into contact with tests morale',
      fr: 'un ennemi qu’il vient engager teste son moral',
    },
  },
  greedy: {
    rule: 'W10',
    text: {
      en: 'after a kill in melee it rolls Quality or drops to loot, as if fallen',
      fr: 'après avoir tué en mêlée, réussit un jet de Qualité ou se jette à terre pour piller',
    },
  },
  heals: {
    rule: 'W10',
    text: {
      en: `for an action, clears the fall, Transfix and poison of a friend within ${HEAL.en}`,
      fr: `pour une action, relève, libère et guérit du poison un allié à une ${HEAL.fr}`,
    },
  },
  move: {
    rule: 'W3',
    text: {
      en: 'moves {size} {size, plural, one {stick} other {sticks}} {sign, select, minus {shorter} other {longer}}',
      fr: 'se déplace de {size} {size, plural, one {réglette} other {réglettes}} de {sign, select, minus {moins} other {plus}}',
    },
  },
  slow: {
    rule: 'W10',
    text: {
      en: 'moves only {slowMoves, plural, one {once} =2 {twice} other {# times}} an activation',
      fr: 'ne se déplace {slowMoves, plural, one {qu’une} other {que #}} fois par activation',
    },
  },
  sureFooted: {
    rule: 'W3',
    text: { en: 'is not slowed by the ground', fr: 'n’est pas ralenti par le terrain' },
  },
  activation: {
    rule: 'W2',
    text: { en: '{amount} to activation dice', fr: '{amount} aux dés d’activation' },
  },
  morale: { rule: 'W8', text: { en: '{amount} to morale dice', fr: '{amount} aux dés de moral' } },
  fearless: { rule: 'W8', text: { en: 'takes no morale test', fr: 'ne teste pas son moral' } },
  resistance: {
    rule: 'W16',
    text: { en: '{amount} to dice that resist a spell', fr: '{amount} aux dés de résistance aux sorts' },
  },
  inspires: {
    rule: 'W9',
    text: {
      en: `{amount} to friends’ Quality rolls within ${COMMAND.en}`,
      fr: `{amount} aux jets de Qualité des alliés à une ${COMMAND.fr}`,
    },
  },
  commands: { rule: 'W9', text: { en: 'gives orders', fr: 'donne des ordres' } },
  bargains: {
    rule: 'W12',
    text: {
      en: 'may buy up to {amount} on its activation dice, with a morale test of its band for each',
      fr: 'peut acheter jusqu’à {amount} à ses dés d’activation, chaque point contre un test de moral de sa bande',
    },
  },
  undead: { rule: 'W10', text: { en: 'is Undead, not living', fr: 'est un mort-vivant' } },
  artificial: { rule: 'W10', text: { en: 'is Artificial, not living', fr: 'est une créature artificielle' } },
  animal: {
    rule: 'W10',
    text: {
      en: 'is an Animal, which no leader inspires or commands',
      fr: 'est un animal, qu’aucun chef n’inspire ni ne commande',
    },
  },
  mounted: { rule: 'W5', text: { en: 'is mounted', fr: 'est monté' } },
  big: { rule: 'W5', text: { en: 'is big', fr: 'est de grande taille' } },
};

const conditions = {
  inMelee: { en: 'in melee', fr: 'en mêlée' },
  atRange: { en: 'when shooting', fr: 'au tir' },
  attacking: { en: 'when it attacks', fr: 'quand il attaque' },
  defending: { en: 'when attacked', fr: 'quand il est attaqué' },
  charging: { en: 'having just moved into contact', fr: 's’il vient d’arriver au contact' },
  bySpell: { en: 'if the attack is a spell', fr: 'si l’attaque est un sort' },
  living: { en: 'if living', fr: 's’il est vivant' },
  againstLiving: { en: 'against the living', fr: 'contre les vivants' },
  againstUndead: { en: 'against the Undead', fr: 'contre les morts-vivants' },
  againstArtificial: { en: 'against the Artificial', fr: 'contre les créatures artificielles' },
  againstFoot: { en: 'against a figure on foot', fr: 'contre une figurine à pied' },
  againstSmall: { en: 'against a figure that is not big', fr: 'contre une figurine de taille ordinaire' },
  againstHelpless: { en: 'against the fallen or transfixed', fr: 'contre une figurine à terre ou paralysée' },
  againstOutnumbered: { en: 'against an outnumbered enemy', fr: 'contre un ennemi en infériorité' },
  forUndead: { en: '(the Undead only)', fr: '(morts-vivants seulement)' },
  forArtificial: { en: '(the Artificial only)', fr: '(créatures artificielles seulement)' },
  inLargeBand: { en: 'in a large band', fr: 'dans une grande bande' },
  horror: { en: 'for a gruesome kill or for Terror', fr: 'face à une mort atroce ou à la Terreur' },
  inWood: { en: 'in woods and groves', fr: 'dans les bois et les bosquets' },
  inMarsh: { en: 'in marshes', fr: 'dans les marais' },
  inWater: { en: 'in rivers', fr: 'dans les rivières' },
  onRocks: { en: 'among rocks and ruins', fr: 'dans les rochers et les ruines' },
  onSand: { en: 'in scrub and deserts', fr: 'dans les broussailles et les déserts' },
};

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = {
  points,
  conditions,
  settings: defaultSettings(settings),
};

export const FACT = factBits(conditions);

/** What a figure is, which is settled at set-up: no spell gives it or takes it away. */
export const INBORN: readonly AbilityPoint[] = [
  'undead',
  'artificial',
  'animal',
  'mounted',
  'big',
  'inspires',
  'commands',
];

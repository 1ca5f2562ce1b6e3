import type { Block } from '../../../contract/printing.ts';
import { summarise, type SummaryLine } from '../../../contract/summary.ts';
import type { Language } from '../../../text/language.ts';
import type { Settings } from '../settings/index.ts';
import { stickNamed } from '../settings/reaches.ts';

const FOOT = stickNamed('footStick');
const COMMAND = stickNamed('commandStick');
const HORROR = stickNamed('horrorStick');
const OBJECTIVE = stickNamed('objectiveStick');

const PLAY: readonly SummaryLine[] = [
  { heading: { en: 'Your turn', fr: 'Votre tour' } },
  {
    steps: [
      {
        en: 'Pick a figure that has not acted, and roll from 1 to {activationDice} dice.',
        fr: 'Choisissez une figurine qui n’a pas agi, et lancez de 1 à {activationDice} dés.',
      },
      {
        en: 'Each die that reaches its Quality is an action. A 1 fails and a 6 succeeds.',
        fr: 'Chaque dé qui atteint sa Qualité donne une action. Un 1 échoue, un 6 réussit.',
      },
      {
        en: 'On {turnoverFailures} failures or more, it acts and then your turn is over.',
        fr: 'À partir de {turnoverFailures} échecs, elle agit, puis votre tour s’achève.',
      },
    ],
  },
  {
    columns: [
      { en: 'To', fr: 'Pour' },
      { en: 'Actions', fr: 'Actions' },
    ],
    rows: [
      [{ en: 'Move one stick, or stand up', fr: 'Avancer d’une réglette, ou se relever' }, '1'],
      [{ en: 'Attack, once an activation', fr: 'Attaquer, une fois par activation' }, '1'],
      [
        {
          en: 'Power blow or aimed shot: enemy −{powerBlow}',
          fr: 'Coup puissant ou tir visé : ennemi −{powerBlow}',
        },
        '{strongActions}',
      ],
      [{ en: 'Break free of Transfix', fr: 'Se libérer d’une paralysie' }, '{breakFreeActions}'],
    ],
  },
  {
    rule: 'W3',
    lead: { en: 'Sticks', fr: 'Réglettes' },
    text: {
      en: `Short {shortStick} mm, Medium {mediumStick} mm, Long {longStick} mm. Foot move ${FOOT.en}{brokenSticks, plural, =0 {} one {, and one stick less in broken ground} other {, and # sticks less in broken ground}}.`,
      fr: `Courte {shortStick} mm, Moyenne {mediumStick} mm, Longue {longStick} mm. À pied, une ${FOOT.fr}{brokenSticks, plural, =0 {} one {, et une taille de moins en terrain accidenté} other {, et # tailles de moins en terrain accidenté}}.`,
    },
  },
  {
    rule: 'W4',
    lead: { en: 'Free move', fr: 'Déplacement libre' },
    text: {
      en: '{freeMoves, plural, one {One move} other {# moves}} with no roll, if over {freeMoveLongs, plural, one {one Long} other {# Longs}} from every active enemy.',
      fr: '{freeMoves, plural, one {Un seul} other {Jusqu’à #}}, sans jet, à plus de {freeMoveLongs, plural, one {une Longue} other {# Longues}} de tout ennemi actif.',
    },
  },
  {
    rule: 'W9',
    lead: { en: 'Leaders', fr: 'Chefs' },
    text: {
      en: `Friends within ${COMMAND.en} add 1 to Quality rolls. For an action, order {leastGroup} to {mostGroup} figures to act as one, regroup or concentrate shooting.`,
      fr: `Les alliés à une ${COMMAND.fr} ajoutent 1 aux jets de Qualité. Pour une action, ordonnez à {leastGroup} à {mostGroup} figurines d’agir en groupe, de se regrouper ou de concentrer le tir.`,
    },
  },
  { heading: { en: 'Fighting: a die plus Combat each', fr: 'Combat : un dé plus le Combat' } },
  {
    columns: [
      { en: 'The winner has', fr: 'Le vainqueur a' },
      { en: 'The loser', fr: 'Le perdant' },
    ],
    rows: [
      [
        { en: 'More, with an odd die', fr: 'Plus, avec un dé impair' },
        { en: 'recoils', fr: 'recule' },
      ],
      [
        { en: 'More, with an even die', fr: 'Plus, avec un dé pair' },
        { en: 'falls', fr: 'tombe' },
      ],
      [
        { en: '{killRatio} times as much', fr: '{killRatio} fois autant' },
        { en: 'is killed', fr: 'meurt' },
      ],
      [
        { en: '{gruesomeRatio} times as much', fr: '{gruesomeRatio} fois autant' },
        { en: 'dies gruesomely', fr: 'meurt atrocement' },
      ],
    ],
  },
  {
    rule: 'W5',
    lead: { en: 'Melee', fr: 'Mêlée' },
    text: {
      en: '−{outnumbered} for each standing enemy beyond the first. +{advantage} if higher, behind an obstacle or in ambush. +{helplessBonus} against the fallen or transfixed, whom any win kills.{freeHacks, select, true { Leaving contact draws a free hack.} other {}}',
      fr: '−{outnumbered} par ennemi debout au-delà du premier. +{advantage} en hauteur, derrière un obstacle ou en embuscade. +{helplessBonus} contre un ennemi à terre ou paralysé, que toute victoire tue.{freeHacks, select, true { Rompre le contact expose à un coup gratuit.} other {}}',
    },
  },
  {
    rule: 'W6',
    lead: { en: 'The fallen', fr: 'À terre' },
    text: {
      en: 'Their win counts only on a die of {fallenStrikes} or more.',
      fr: 'Une victoire ne compte que sur un dé de {fallenStrikes} ou plus.',
    },
  },
  {
    rule: 'W7',
    lead: { en: 'Shooting', fr: 'Tir' },
    text: {
      en: 'Up to {rangeLengths} of the weapon’s stick, at −{rangePenalty} for each beyond the first. −{coverPenalty} against cover, −{undeadPenalty} against the Undead. Never from contact or into a melee.',
      fr: 'Jusqu’à {rangeLengths} fois la réglette de l’arme, à −{rangePenalty} par longueur au-delà de la première. −{coverPenalty} contre un couvert, −{undeadPenalty} contre un mort-vivant. Jamais au contact ni dans une mêlée.',
    },
  },
];

const MAGIC: Readonly<Record<Settings['magic'], readonly SummaryLine[]>> = {
  classic: [
    {
      rule: 'W11',
      lead: { en: 'Power', fr: 'Puissance' },
      text: {
        en: 'Declare the spell, then roll to activate: the successes are its power, which reaches Short, Medium or Long. On {burnOutFailures} failures the caster loses its magic.',
        fr: 'Annoncez le sort, puis lancez l’activation : les réussites en font la puissance, qui porte à une Courte, une Moyenne ou une Longue. Sur {burnOutFailures} échecs, le lanceur perd sa magie.',
      },
    },
  ],
  reloaded: [
    {
      rule: 'W14',
      lead: { en: 'Power', fr: 'Puissance' },
      text: {
        en: 'One spell an activation, paid in actions and reserve dice, up to the caster’s level. Power 1, 2 or 3 reaches Short, Medium or Long, and as many targets.',
        fr: 'Un sort par activation, payé en actions et en dés de réserve, jusqu’au niveau du lanceur. Une puissance de 1, 2 ou 3 porte à une Courte, une Moyenne ou une Longue, sur autant de cibles.',
      },
    },
    {
      rule: 'W15',
      lead: { en: 'Reserve', fr: 'Réserve' },
      text: {
        en: 'Unspent actions are banked, {reservePerLevel} for each level at most.',
        fr: 'Les actions inutilisées sont gardées, {reservePerLevel} au plus par niveau.',
      },
    },
  ],
};

const ENDING: readonly SummaryLine[] = [
  { heading: { en: 'Morale and victory', fr: 'Le moral et la victoire' } },
  {
    rule: 'W8',
    lead: { en: 'Test', fr: 'Test' },
    text: {
      en: `Within ${HORROR.en} of a gruesome kill, on losing one’s leader, and once at {shakenPercent}% lost, roll {moraleDice} Quality dice. Flee one move for each failure; if all fail, remove the figure.`,
      fr: `À une ${HORROR.fr} d’une mort atroce, à la perte de son chef, et une fois à {shakenPercent}\u00a0% de pertes, lancez {moraleDice} dés de Qualité. Fuyez d’un déplacement par échec\u00a0; si tous échouent, retirez la figurine.`,
    },
  },
  {
    rule: 'W8',
    lead: { en: 'The end', fr: 'La fin' },
    text: {
      en: `A band breaks at {breakPercent}% lost{vital, select, casters {, or with its last caster} leaders {, or with its last leader} other {}}. Otherwise, after turn {turns}, score the cost of each enemy removed, and {objectiveScore} for each objective held (the only side within ${OBJECTIVE.en}).`,
      fr: `Une bande cède à {breakPercent}\u00a0% de pertes{vital, select, casters {, ou avec son dernier lanceur} leaders {, ou avec son dernier chef} other {}}. Sinon, après le tour {turns}, comptez le coût de chaque ennemi retiré, et {objectiveScore} par objectif tenu (seul camp à une ${OBJECTIVE.fr}).`,
    },
  },
];

export function reference(settings: Settings, language: Language): Block[] {
  const magic = [{ heading: { en: 'Magic', fr: 'La magie' } }, ...MAGIC[settings.magic]];
  return summarise([...PLAY, ...magic, ...ENDING], settings, language);
}

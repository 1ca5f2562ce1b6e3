import type { SettingList } from '../../../content/settings.ts';

export const bandSettings = {
  bandPoints: {
    kind: 'number',
    rule: 'W1',
    default: 300,
    least: 1,
    most: 5000,
    name: { en: 'Band size', fr: 'Taille des bandes' },
    meaning: {
      en: 'The most that a band may cost, its summoning pool included.',
      fr: 'Coût maximal d’une bande, réserve d’invocation comprise.',
    },
  },
  personalityShare: {
    kind: 'number',
    rule: 'W1',
    default: 3,
    least: 1,
    most: 10,
    name: { en: 'Share of personalities', fr: 'Part des personnalités' },
    meaning: {
      en: 'Personalities may take one point in this many.',
      fr: 'Les personnalités peuvent prendre un point sur ce nombre.',
    },
  },
  combatCost: {
    kind: 'number',
    rule: 'W1',
    default: 5,
    least: 0,
    most: 20,
    name: { en: 'Cost of Combat', fr: 'Coût du Combat' },
    meaning: {
      en: 'What a point of Combat costs, before Quality is counted.',
      fr: 'Coût d’un point de Combat, avant de compter la Qualité.',
    },
  },
  rearrange: {
    kind: 'switch',
    rule: 'W1',
    default: true,
    name: { en: 'Rearrange before battle', fr: 'Redéploiement initial' },
    meaning: {
      en: 'Each player may rearrange a band in its zone.',
      fr: 'Chaque joueur peut redisposer sa bande dans sa zone.',
    },
  },
  moraleDice: {
    kind: 'number',
    rule: 'W8',
    default: 3,
    least: 1,
    most: 6,
    name: { en: 'Morale dice', fr: 'Dés de moral' },
    meaning: {
      en: 'Quality dice in a morale test. A figure that fails them all is removed.',
      fr: 'Dés de Qualité d’un test de moral. Une figurine qui les rate tous est retirée.',
    },
  },
  shakenPercent: {
    kind: 'number',
    rule: 'W8',
    default: 50,
    least: 1,
    most: 100,
    name: { en: 'Losses that shake', fr: 'Pertes qui ébranlent' },
    meaning: {
      en: 'A band tests morale once, on losing this percentage of its figures.',
      fr: 'Une bande teste son moral une fois, en perdant ce pourcentage de ses figurines.',
    },
  },
  breakPercent: {
    kind: 'number',
    rule: 'W8',
    default: 75,
    least: 1,
    most: 100,
    name: { en: 'Losses that break', fr: 'Pertes qui brisent' },
    meaning: {
      en: 'A band that has lost this percentage of its figures loses the battle.',
      fr: 'Une bande qui a perdu ce pourcentage de ses figurines perd la bataille.',
    },
  },
  vital: {
    kind: 'choice',
    rule: 'W8',
    default: 'nobody',
    choices: {
      nobody: { en: 'nobody', fr: 'personne' },
      casters: { en: 'its casters', fr: 'ses lanceurs de sorts' },
      leaders: { en: 'its leaders', fr: 'ses chefs' },
    },
    name: { en: 'Vital figures', fr: 'Figurines vitales' },
    meaning: {
      en: 'A band also loses the battle with the last of these.',
      fr: 'Une bande perd aussi la bataille avec la dernière d’entre elles.',
    },
  },
  turns: {
    kind: 'number',
    rule: 'W8',
    default: 15,
    least: 1,
    most: 100,
    name: { en: 'Turns', fr: 'Tours' },
    meaning: {
      en: 'After this many turns each, the battle is scored.',
      fr: 'Après ce nombre de tours chacun, on compte les points.',
    },
  },
  objectiveScore: {
    kind: 'number',
    rule: 'W8',
    default: 40,
    least: 0,
    most: 1000,
    name: { en: 'Worth of an objective', fr: 'Valeur d’un objectif' },
    meaning: {
      en: 'Scored for each objective held at the end, beside the cost of enemies removed.',
      fr: 'Points par objectif tenu à la fin, en plus du coût des ennemis retirés.',
    },
  },
} satisfies SettingList;

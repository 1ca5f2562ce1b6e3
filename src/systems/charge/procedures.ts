import { numberParameter, type Procedure } from '../../dice/procedure.ts';
import { colourOf, drawReds, fatigueFrom, linePassed, rollColour, rollFailures } from './dice.ts';
import type { Settings } from './settings/index.ts';

const draw: Procedure<Settings, { blue: number; red: number; dice: number }> = {
  name: { en: 'A draw from the bag', fr: 'Un tirage dans la pioche' },
  rule: 'C7',
  meaning: { en: 'red dice drawn', fr: 'dés rouges tirés' },
  parameters: {
    blue: numberParameter({ en: 'Blue dice in the bag', fr: 'Dés bleus dans la pioche' }, 18, 0, 360),
    red: numberParameter({ en: 'Red dice in the bag', fr: 'Dés rouges dans la pioche' }, 3, 0, 60),
    dice: numberParameter({ en: 'Dice drawn', fr: 'Dés tirés' }, 3, 1, 12),
  },
  run: (chance, args) => drawReds(chance, args, args.dice),
};

const attack: Procedure<Settings, { dice: number; allowance: number; extra: number }> = {
  name: { en: 'An attack', fr: 'Une attaque' },
  rule: 'C15',
  meaning: { en: 'fatigue dealt', fr: 'fatigue infligée' },
  parameters: {
    dice: numberParameter({ en: 'Dice', fr: 'Dés' }, 3, 1, 12),
    allowance: numberParameter({ en: 'Allowance', fr: 'Tolérance' }, 1, 0, 12),
    extra: numberParameter(
      { en: 'Extra fatigue if it lands', fr: 'Fatigue en plus si elle porte' },
      0,
      0,
      12,
    ),
  },
  run: (chance, { dice, allowance, extra }, settings) =>
    fatigueFrom(
      settings,
      { allowance, fatigue: settings.hitFatigue + extra },
      rollFailures(chance, dice, settings.attackNeed),
    ),
};

const morale: Procedure<Settings, { dice: number; units: number }> = {
  name: { en: 'A test on the morale pool', fr: 'Un test des dés de moral' },
  rule: 'C20',
  meaning: {
    en: 'the highest line that the failures pass',
    fr: 'le plus haut seuil que dépassent les échecs',
  },
  parameters: {
    dice: numberParameter({ en: 'Dice in the pool', fr: 'Dés de moral' }, 11, 0, 360),
    units: numberParameter({ en: 'Units at the start', fr: 'Unités au départ' }, 9, 1, 60),
  },
  values: {
    none: { en: 'no line', fr: 'aucun seuil' },
    quarter: { en: 'over a quarter', fr: 'plus du quart' },
    half: { en: 'over half', fr: 'plus de la moitié' },
    threeQuarters: { en: 'over three quarters', fr: 'plus des trois quarts' },
    all: { en: 'the whole army routs', fr: 'toute l’armée déroute' },
  },
  run: (chance, { dice, units }, settings) =>
    linePassed(rollFailures(chance, dice, settings.poolNeed), units),
};

const colours: Procedure<Settings, { total: number; lost: number; dice: number }> = {
  name: { en: 'A test on coloured dice', fr: 'Un test aux dés de couleur' },
  rule: 'C22',
  meaning: { en: 'failures', fr: 'échecs' },
  parameters: {
    total: numberParameter({ en: 'The army’s total morale', fr: 'Moral total de l’armée' }, 73, 1, 1200),
    lost: numberParameter(
      { en: 'Morale lost, this unit’s included', fr: 'Moral perdu, cette unité comprise' },
      20,
      0,
      1200,
    ),
    dice: numberParameter({ en: 'The fallen unit’s morale', fr: 'Moral de l’unité anéantie' }, 8, 1, 20),
  },
  run: (chance, { total, lost, dice }, settings) =>
    rollColour(chance, settings, colourOf(settings, total, lost), dice),
};

export const procedures: Readonly<Record<string, Procedure>> = { draw, attack, morale, colours };

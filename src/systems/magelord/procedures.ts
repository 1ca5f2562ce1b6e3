import type { Procedure } from '../../dice/procedure.ts';
import { rollAttack, rollPower } from './dice.ts';
import type { Settings } from './settings/index.ts';

const attack: Procedure<Settings, { attack: number; defence: number }> = {
  name: { en: 'An attack', fr: 'Une attaque' },
  rule: 'M5',
  meaning: { en: 'whether it hits', fr: 'si elle touche' },
  parameters: {
    attack: { kind: 'number', name: { en: 'Attack', fr: 'Attaque' }, default: 3, least: -20, most: 40 },
    defence: { kind: 'number', name: { en: 'Defence', fr: 'Défense' }, default: 11, least: 0, most: 40 },
  },
  values: { hit: { en: 'a hit', fr: 'touché' }, miss: { en: 'a miss', fr: 'manqué' } },
  run: (chance, args) => (rollAttack(chance, args.attack, args.defence) ? 'hit' : 'miss'),
};

const power: Procedure<Settings, { need: number }> = {
  name: { en: 'A power', fr: 'Un pouvoir' },
  rule: 'M6',
  meaning: { en: 'whether it works', fr: 's’il agit' },
  parameters: {
    need: { kind: 'number', name: { en: 'Its number', fr: 'Son seuil' }, default: 7, least: 2, most: 13 },
  },
  values: { works: { en: 'it works', fr: 'il agit' }, fails: { en: 'it fails', fr: 'il échoue' } },
  run: (chance, { need }) => (rollPower(chance, need) ? 'works' : 'fails'),
};

export const procedures: Readonly<Record<string, Procedure>> = { attack, power };

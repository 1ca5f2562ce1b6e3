import { numberParameter, type Procedure } from '../../dice/procedure.ts';
import { rollAttack, rollPower } from './dice.ts';
import type { Settings } from './settings/index.ts';

const attack: Procedure<Settings, { attack: number; defence: number }> = {
  name: { en: 'An attack', fr: 'Une attaque' },
  rule: 'M5',
  meaning: { en: 'whether it hits', fr: 'si elle touche' },
  parameters: {
    attack: numberParameter({ en: 'Attack', fr: 'Attaque' }, 3, -20, 40),
    defence: numberParameter({ en: 'Defence', fr: 'Défense' }, 11, 0, 40),
  },
  values: { hit: { en: 'a hit', fr: 'touché' }, miss: { en: 'a miss', fr: 'manqué' } },
  run: (chance, args) => (rollAttack(chance, args.attack, args.defence) ? 'hit' : 'miss'),
};

const power: Procedure<Settings, { need: number }> = {
  name: { en: 'A power', fr: 'Un pouvoir' },
  rule: 'M6',
  meaning: { en: 'whether it works', fr: 's’il agit' },
  parameters: {
    need: numberParameter({ en: 'Its number', fr: 'Son seuil' }, 7, 2, 13),
  },
  values: { works: { en: 'it works', fr: 'il agit' }, fails: { en: 'it fails', fr: 'il échoue' } },
  run: (chance, { need }) => (rollPower(chance, need) ? 'works' : 'fails'),
};

export const procedures: Readonly<Record<string, Procedure>> = { attack, power };

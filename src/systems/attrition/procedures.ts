import { numberParameter, type Parameter, type Procedure } from '../../dice/procedure.ts';
import type { Text } from '../../text/language.ts';
import { rollIcons } from './dice.ts';
import { absorb, cardsLost } from './losses.ts';
import { victor } from './melee.ts';
import type { Triple } from './pack/content.ts';
import type { Settings } from './settings/index.ts';

const BY_COLOUR: readonly Text[] = [
  { en: 'green', fr: 'vert' },
  { en: 'blue', fr: 'bleu' },
  { en: 'red', fr: 'rouge' },
];

function byColour(name: Text, example: Triple): Parameter {
  return { kind: 'counts', name, default: example, labels: BY_COLOUR, most: 100 };
}

const icons = byColour({ en: 'Icons', fr: 'Icônes' }, [4, 3, 2]);
const hand = byColour({ en: 'The target’s cards', fr: 'Cartes de la cible' }, [2, 2, 2]);

const hits: Procedure<Settings, { icons: Triple }> = {
  name: { en: 'Hits', fr: 'Touches' },
  rule: 'A15',
  meaning: { en: 'hits scored', fr: 'touches obtenues' },
  parameters: { icons },
  run: (chance, args, settings) => rollIcons(chance, settings, args.icons),
};

const absorbing: Procedure<Settings, { hand: Triple; hits: number }> = {
  name: { en: 'Absorbing hits', fr: 'Absorber les touches' },
  rule: 'A17',
  meaning: { en: 'cards lost, gold included', fr: 'cartes perdues, la dorée comprise' },
  parameters: {
    hand,
    hits: numberParameter({ en: 'Hits', fr: 'Touches' }, 14, 0, 1000),
  },
  run: (_, args, settings) => cardsLost(absorb(settings, args.hand, args.hits)),
};

const volley: Procedure<Settings, { icons: Triple; hand: Triple }> = {
  name: { en: 'A volley', fr: 'Une volée' },
  rule: 'A17',
  meaning: {
    en: 'cards lost, gold included, before any morale test',
    fr: 'cartes perdues, la dorée comprise, avant tout test de moral',
  },
  parameters: { icons, hand },
  run: (chance, args, settings) =>
    cardsLost(absorb(settings, args.hand, rollIcons(chance, settings, args.icons))),
};

const melee: Procedure<Settings, { attacker: Triple; defender: Triple }> = {
  name: { en: 'A melee', fr: 'Une mêlée' },
  rule: 'A20',
  meaning: { en: 'who wins', fr: 'qui l’emporte' },
  parameters: {
    attacker: byColour({ en: 'The attacker’s icons', fr: 'Icônes de l’attaquant' }, [4, 3, 2]),
    defender: byColour({ en: 'The defender’s icons', fr: 'Icônes du défenseur' }, [2, 2, 4]),
  },
  values: {
    attacker: { en: 'the attacker wins', fr: 'l’attaquant gagne' },
    tie: { en: 'a tie', fr: 'égalité' },
    defender: { en: 'the defender wins', fr: 'le défenseur gagne' },
  },
  run: (chance, { attacker, defender }, settings) =>
    victor(rollIcons(chance, settings, attacker), rollIcons(chance, settings, defender)),
};

export const procedures: Readonly<Record<string, Procedure>> = { hits, absorb: absorbing, volley, melee };

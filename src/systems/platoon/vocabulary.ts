import { factBits, type Vocabulary } from '../../content/abilities.ts';

const points = {
  hit: { rule: 'P7', text: { en: '{amount} to hit', fr: '{amount} pour toucher' } },
  toBeHit: {
    rule: 'P7',
    text: { en: '{amount} to the enemy’s dice to hit it', fr: '{amount} aux dés ennemis pour la toucher' },
  },
  penetration: { rule: 'P8', text: { en: '{amount} penetration', fr: '{amount} en pénétration' } },
  damageValue: {
    rule: 'P8',
    text: { en: '{amount} to its damage value', fr: '{amount} à son seuil de dégâts' },
  },
  morale: { rule: 'P5', text: { en: '{amount} morale', fr: '{amount} au moral' } },
  rally: {
    rule: 'P3',
    text: {
      en: 'sheds {size} {sign, select, minus {fewer} other {more}} {size, plural, one {pin} other {pins}} on a Rally',
      fr: 'retire {size} {size, plural, one {marqueur} other {marqueurs}} de {sign, select, minus {moins} other {plus}} au Ralliement',
    },
  },
  move: {
    rule: 'P4',
    text: {
      en: '{amount}″ to an Advance, and twice that to a Run',
      fr: '{amount}″ à l’Avance, et le double à la Course',
    },
  },
  assault: {
    rule: 'P11',
    text: { en: '{amount} to its dice in an assault', fr: '{amount} à ses dés lors d’un assaut' },
  },
} satisfies Vocabulary['points'];

/** Those down to `fromFront` describe a shot, and hold for both units in it. */
const conditions = {
  standing: { en: 'on a Fire order', fr: 'sur un ordre de Feu' },
  advancing: { en: 'on an Advance', fr: 'lors d’une Avance' },
  ambushing: { en: 'in an ambush', fr: 'lors d’une embuscade' },
  pointBlank: { en: 'at point-blank range', fr: 'à bout portant' },
  inCover: { en: 'with the target in cover', fr: 'si la cible est à couvert' },
  fromFront: { en: 'from the front', fr: 'de face' },
  againstVehicle: { en: 'against a vehicle', fr: 'contre un véhicule' },
  againstMen: { en: 'against men', fr: 'contre des hommes' },
  attacking: { en: 'as the attacker', fr: 'en attaque' },
  pinned: { en: 'while pinned', fr: 'sous le feu' },
} satisfies Vocabulary['conditions'];

export type AbilityPoint = keyof typeof points;
export type Condition = keyof typeof conditions;

export const vocabulary: Vocabulary<AbilityPoint, Condition> = { points, conditions };
export const FACT = factBits<Condition>(conditions);

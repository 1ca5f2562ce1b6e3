import { numberParameter, type Parameter, type Procedure } from '../../dice/procedure.ts';
import type { Text } from '../../text/language.ts';
import { fateOf, plainFighter, rollDie, rollQuality, spellWorks } from './dice.ts';
import type { Fate } from './events.ts';
import { MOST_POWER } from './magic/spell.ts';
import type { Settings } from './settings/index.ts';

const quality = numberParameter({ en: 'Quality', fr: 'Qualité' }, 4, 1, 7);

function combat(name: Text, example: number): Parameter {
  return numberParameter(name, example, -10, 20);
}

const activate: Procedure<Settings, { quality: number; dice: number }> = {
  name: { en: 'An activation', fr: 'Une activation' },
  rule: 'W2',
  meaning: { en: 'actions', fr: 'actions' },
  parameters: {
    quality,
    dice: numberParameter({ en: 'Dice', fr: 'Dés' }, 3, 1, 6),
  },
  run: (chance, args) => rollQuality(chance, args.quality, args.dice),
};

function outcome(loser: 'attacker' | 'defender', fate: Fate): string | null {
  return fate === 'none' ? null : `${loser}${fate.charAt(0).toUpperCase()}${fate.slice(1)}`;
}

const melee: Procedure<Settings, { attacker: number; defender: number }> = {
  name: { en: 'A melee', fr: 'Une mêlée' },
  rule: 'W5',
  meaning: { en: 'the loser and its fate', fr: 'le perdant et son sort' },
  parameters: {
    attacker: combat({ en: 'The attacker’s Combat', fr: 'Combat de l’attaquant' }, 4),
    defender: combat({ en: 'The defender’s Combat', fr: 'Combat du défenseur' }, 2),
  },
  values: {
    defenderGruesome: { en: 'the defender is killed gruesomely', fr: 'le défenseur subit une mort atroce' },
    defenderKilled: { en: 'the defender is killed', fr: 'le défenseur est tué' },
    defenderFalls: { en: 'the defender falls', fr: 'le défenseur tombe' },
    defenderRecoils: { en: 'the defender recoils', fr: 'le défenseur recule' },
    tie: { en: 'a tie', fr: 'égalité' },
    attackerRecoils: { en: 'the attacker recoils', fr: 'l’attaquant recule' },
    attackerFalls: { en: 'the attacker falls', fr: 'l’attaquant tombe' },
    attackerKilled: { en: 'the attacker is killed', fr: 'l’attaquant est tué' },
    attackerGruesome: { en: 'the attacker is killed gruesomely', fr: 'l’attaquant subit une mort atroce' },
  },
  run(chance, args, settings) {
    const [attacker, defender] = [plainFighter(args.attacker), plainFighter(args.defender)];
    const [attack, defence] = [rollDie(chance), rollDie(chance)];
    return (
      outcome('defender', fateOf(settings, attacker, attack, defender, defence)) ??
      outcome('attacker', fateOf(settings, defender, defence, attacker, attack)) ??
      'tie'
    );
  },
};

const spell: Procedure<Settings, { type: 'debuff' | 'control'; power: number; quality: number }> = {
  name: { en: 'A spell', fr: 'Un sort' },
  rule: 'W16',
  meaning: {
    en: 'whether it works, on the target’s Quality for a debuff and the caster’s for control',
    fr: 's’il agit, selon la Qualité de la cible pour un affaiblissement et celle du lanceur pour un contrôle',
  },
  parameters: {
    type: {
      kind: 'choice',
      name: { en: 'Type', fr: 'Type' },
      default: 'debuff',
      choices: {
        debuff: { en: 'debuff', fr: 'affaiblissement' },
        control: { en: 'control', fr: 'contrôle' },
      },
    },
    power: numberParameter({ en: 'Power', fr: 'Puissance' }, 2, 1, MOST_POWER),
    quality,
  },
  values: { works: { en: 'it works', fr: 'il agit' }, fails: { en: 'it fails', fr: 'il échoue' } },
  run: (chance, args) =>
    spellWorks(args.type, args.power - rollQuality(chance, args.quality, args.power)) ? 'works' : 'fails',
};

export const procedures: Readonly<Record<string, Procedure>> = { activate, melee, spell };

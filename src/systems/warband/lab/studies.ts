import type { Study, Trial } from '../../../contract/measures.ts';
import type { Text } from '../../../text/language.ts';

interface Specialist {
  name: Text;
  quality: number;
  combat: number;
  rules: string[];
}

const BAND_SIZE = 10;

const specialist = (
  en: string,
  fr: string,
  quality: number,
  combat: number,
  ...rules: string[]
): Specialist => ({
  name: { en, fr },
  quality,
  combat,
  rules,
});

const oneSpell = (en: string, fr: string, spell: string): object => ({
  name: { en, fr },
  cost: 15,
  level: 3,
  spells: [spell],
});

/** The mirror, with so many of each side's figures specialists and the rest plain spearmen. */
function match(name: Text, count: number, magic: string, south: Specialist, north: Specialist): Trial {
  const band = (figure: string, { name: bandName }: Specialist): object => ({
    name: bandName,
    figures: [
      { figure, count },
      { figure: 'plainSpearman', count: BAND_SIZE - count },
    ],
  });
  return {
    name,
    changes: {
      abilities: {
        boltOnly: oneSpell('Attack spell only', 'Sort d’attaque seul', 'bolt'),
        transfixOnly: oneSpell('Transfix only', 'Paralysie seule', 'transfix'),
      },
      figures: {
        tried: south,
        rival: north,
        plainSpearman: { ...specialist('Spearman', 'Lancier', 4, 3), look: { weapon: 'spear' } },
      },
      bands: { tried: band('tried', south), rival: band('rival', north) },
    },
    settings: {
      magic,
      'scenarios.mirror.sides.1.band': 'tried',
      'scenarios.mirror.sides.2.band': 'rival',
    },
  };
}

const MAGIC_USER = specialist('Magic-User', 'Magicien', 3, 2, 'magicUser');
const BOLT_ONLY = specialist('Magic-User', 'Magicien', 3, 2, 'boltOnly');

const againstMagicUser = (en: string, fr: string, rival: Specialist): Trial =>
  match({ en, fr }, 1, 'classic', MAGIC_USER, rival);
const againstBolt = (en: string, fr: string, caster: Specialist): Trial =>
  match({ en, fr }, 2, 'classic', caster, BOLT_ONLY);
const atLevel = (en: string, fr: string, rule: string, rival: Specialist): Trial =>
  match({ en, fr }, 3, 'reloaded', specialist('Caster', 'Lanceur', 4, 1, rule), rival);

export const studies: Record<string, Study> = {
  'magic-user': {
    question: {
      en: 'At equal cost, is a Magic-User worse than a Leader, a Cleric or a long bow?',
      fr: 'À coût égal, un Magicien vaut-il moins qu’un Chef, un Prêtre ou un arc long ?',
    },
    method: {
      en: 'Each band is nine spearmen and one 50-point figure, under classic magic. The wins are those of the Magic-User’s band.',
      fr: 'Chaque bande compte neuf lanciers et une figurine à 50 points, en magie classique. Les victoires sont celles de la bande du Magicien.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [
      againstMagicUser('Against a Leader', 'Contre un Chef', specialist('Leader', 'Chef', 3, 2, 'leader')),
      againstMagicUser(
        'Against a Cleric',
        'Contre un Prêtre',
        specialist('Cleric', 'Prêtre', 3, 2, 'cleric'),
      ),
      againstMagicUser(
        'Against a long bow',
        'Contre un arc long',
        specialist('Archer', 'Archer', 3, 3, 'longShooter', 'goodShot'),
      ),
    ],
    reads: ['wins', 'spells'],
  },
  transfix: {
    question: {
      en: 'Is Transfix too strong beside the attack spell?',
      fr: 'La Paralysie est-elle trop forte à côté du sort d’attaque ?',
    },
    method: {
      en: 'Each band is eight spearmen and two Magic-Users, and the enemy’s know only the attack spell. The wins are those of the band on trial.',
      fr: 'Chaque bande compte huit lanciers et deux Magiciens ; ceux d’en face ne connaissent que le sort d’attaque. Les victoires sont celles de la bande à l’essai.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [
      againstBolt('Attack spell only', 'Sort d’attaque seul', BOLT_ONLY),
      againstBolt('Transfix only', 'Paralysie seule', { ...BOLT_ONLY, rules: ['transfixOnly'] }),
      againstBolt('Both spells', 'Les deux sorts', MAGIC_USER),
    ],
    reads: ['wins', 'spells'],
  },
  levels: {
    question: {
      en: 'Are 4, 7 and 15 fair prices for the three levels of caster?',
      fr: '4, 7 et 15 sont-ils de justes prix pour les trois niveaux de lanceur ?',
    },
    method: {
      en: 'Beside seven spearmen, three casters meet three like figures that spent those points on arms. The wins are the casters’.',
      fr: 'Aux côtés de sept lanciers, trois lanceurs affrontent trois figurines semblables qui ont mis ces points dans leurs armes. Les victoires sont celles des lanceurs.',
    },
    scenario: 'mirror',
    battles: 1000,
    trials: [
      atLevel(
        'Low (4) against +1 Combat (5)',
        'Mineur (4) contre +1 en Combat (5)',
        'lowCaster',
        specialist('Recruit', 'Recrue', 4, 2),
      ),
      atLevel(
        'Medium (7) against a long bow (7)',
        'Confirmé (7) contre un arc long (7)',
        'mediumCaster',
        specialist('Archer', 'Archer', 4, 1, 'longShooter'),
      ),
      atLevel(
        'High (15) against +3 Combat (15)',
        'Majeur (15) contre +3 en Combat (15)',
        'highCaster',
        specialist('Champion', 'Champion', 4, 4),
      ),
    ],
    reads: ['wins', 'spells', 'power'],
  },
  reserve: {
    question: {
      en: 'Does the reserve make casters move more?',
      fr: 'La réserve fait-elle bouger davantage les lanceurs de sorts ?',
    },
    method: {
      en: 'The same bands fight without a reserve of power dice, and with one.',
      fr: 'Les mêmes bandes combattent sans réserve de dés de puissance, puis avec.',
    },
    scenario: 'mirror',
    battles: 2000,
    trials: [
      { name: { en: 'No reserve', fr: 'Sans réserve' }, settings: { reservePerLevel: 0 } },
      { name: { en: 'A die for each level', fr: 'Un dé par niveau' }, settings: { reservePerLevel: 1 } },
    ],
    reads: ['castersMoving', 'spells', 'power'],
  },
};

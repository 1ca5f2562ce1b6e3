import { gather, type Commands } from './commands.ts';

const HELP = {
  print: {
    en: 'print cards, or a whole kit for club night',
    fr: 'imprimer des cartes, ou tout un kit pour une soirée au club',
  },
  subject: {
    en: 'a pack (a system’s id, a folder or a file) or a scenario (such as attrition/ford, or a file)',
    fr: 'un paquet (identifiant d’un système, dossier ou fichier) ou un scénario (comme attrition/ford, ou un fichier)',
  },
  out: {
    en: 'a .pdf; or, for pictures, a .png, a .zip or a folder',
    fr: 'un .pdf ; ou, pour des images, un .png, un .zip ou un dossier',
  },
  format: {
    en: 'pdf, png, or tts for Tabletop Simulator; by default, as the file’s name says',
    fr: 'pdf, png, ou tts pour Tabletop Simulator ; par défaut, selon le nom du fichier',
  },
  which: { en: 'one of the pack’s scenarios', fr: 'un des scénarios du paquet' },
  kit: {
    en: 'the scenario’s map, rosters, reference and rulebook too',
    fr: 'ajouter le plan, les effectifs, l’aide de jeu et les règles du scénario',
  },
  parts: {
    en: 'only some of the kit: map, rosters, reference, sheets, rulebook, cards',
    fr: 'une partie du kit : map, rosters, reference, sheets, rulebook, cards',
  },
  only: { en: 'only these cards, such as 101,201-204', fr: 'seulement ces cartes, comme 101,201-204' },
  size: {
    en: 'mini-euro (the default), mini-us, poker, poker-us, or such as 50x80',
    fr: 'mini-euro (par défaut), mini-us, poker, poker-us, ou par exemple 50x80',
  },
  paper: { en: 'a4 (the default) or letter', fr: 'a4 (par défaut) ou letter' },
  backs: {
    en: 'flip on the long edge (the default) or the short; fold; or none',
    fr: 'retournement sur le bord long (par défaut) ou court (short) ; pliage (fold) ; ou aucun (none)',
  },
  offset: {
    en: 'move the backs by millimetres right and down, such as 0.5,-1',
    fr: 'décaler les dos de quelques millimètres à droite et en bas, comme 0.5,-1',
  },
  alignment: {
    en: 'print one sheet that measures your printer’s offset',
    fr: 'imprimer une feuille qui mesure le décalage de votre imprimante',
  },
  margin: { en: 'the least margin; 6.35 by default', fr: 'la marge minimale ; 6,35 par défaut' },
  bleed: { en: 'add 3.175 mm round each card', fr: 'ajouter 3,175 mm de fond perdu autour de chaque carte' },
  noMarks: { en: 'leave out the cut marks', fr: 'omettre les traits de coupe' },
  inkSaving: { en: 'outlines on white', fr: 'des contours sur fond blanc' },
  dpi: { en: 'for pictures; 300 by default', fr: 'pour les images ; 300 par défaut' },
  system: {
    en: 'the system that a spreadsheet is for',
    fr: 'le système auquel une feuille de calcul est destinée',
  },
};

export function declarePrint(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands
    .addReader('print', help('print'), () => import('../commands/print.ts'))
    .argument('[pack]', help('subject'))
    .option('--out <FILE>', help('out'))
    .option('--format <KIND>', help('format'))
    .option('--scenario <ID>', help('which'))
    .option('--kit', help('kit'))
    .option('--parts <LIST>', help('parts'))
    .option('--only <LIST>', help('only'))
    .option('--size <SIZE>', help('size'))
    .option('--paper <PAPER>', help('paper'))
    .option('--backs <HOW>', help('backs'))
    .option('--offset <X,Y>', help('offset'))
    .option('--alignment-test', help('alignment'))
    .option('--margin <MM>', help('margin'))
    .option('--bleed', help('bleed'))
    .option('--no-marks', help('noMarks'))
    .option('--ink-saving', help('inkSaving'))
    .option('--dpi <N>', help('dpi'))
    .option('--set <k=v>', help('set'), gather)
    .option('--house <FILE>', help('house'), gather)
    .option('--system <ID>', help('system'));
}

import { textsFrom } from '../../text/words.ts';

/** What can be wrong with a spreadsheet. */
export const slip = textsFrom({
  otherKind: {
    en: 'This kind of file cannot be read, or it has a password. Save it as XLSX or CSV, with no password.',
    fr: 'Ce type de fichier ne peut pas être lu, ou il a un mot de passe. Enregistrez-le en XLSX ou en CSV, sans mot de passe.',
  },
  damaged: {
    en: 'This is not a whole XLSX workbook. Open it in your spreadsheet and save it again as XLSX or CSV.',
    fr: 'Ce n’est pas un classeur XLSX complet. Ouvrez-le dans votre tableur et enregistrez-le de nouveau en XLSX ou en CSV.',
  },
  unpackedTooLarge: {
    en: 'Unpacked, the workbook is larger than {megabytes} MB, the most that can be read.',
    fr: 'Une fois décompressé, le classeur dépasse {megabytes} Mo, la taille maximale.',
  },
  tooManyCells: {
    en: 'The cells in use span more than {most, number} places. Delete what lies far below or right of the table.',
    fr: 'Les cellules utilisées couvrent plus de {most, number} cases. Supprimez ce qui se trouve loin en dessous ou à droite du tableau.',
  },
  tooManyRows: {
    en: 'There are more than {most, number} rows, the most that can be read.',
    fr: 'Il y a plus de {most, number} lignes, le maximum.',
  },
  badQuotes: {
    en: 'A cell opens a quotation mark and does not close it at its end. Inside quotation marks, write " as "".',
    fr: 'Une cellule ouvre un guillemet sans le fermer à sa fin. Entre guillemets, " s’écrit "".',
  },
  date: {
    en: 'The spreadsheet has made a date of this. Format the cell as text and type it again.',
    fr: 'Le tableur en a fait une date. Mettez la cellule au format texte et saisissez-la de nouveau.',
  },
  noResult: {
    en: 'This formula has no result, or an error for one. Mend it in your spreadsheet, and save again.',
    fr: 'Cette formule n’a pas de résultat, ou donne une erreur. Corrigez-la dans votre tableur, puis enregistrez.',
  },
  noHeadings: {
    en: 'No row names the columns. Put one above the entries, such as: {headings}.',
    fr: 'Aucune ligne ne nomme les colonnes. Ajoutez-en une au-dessus des entrées, par exemple : {headings}.',
  },
  noSheets: {
    en: 'This system’s tables cannot be spreadsheets. Write them in YAML.',
    fr: 'Les tables de ce système ne peuvent pas être des feuilles de calcul. Écrivez-les en YAML.',
  },
  sheetSkipped: {
    en: 'This sheet is not read, since no row of it names known columns.',
    fr: 'Cette feuille n’est pas lue, car aucune de ses lignes ne nomme de colonnes connues.',
  },
  rowSkipped: {
    en: 'This row holds only {found}, and is taken for a title.',
    fr: 'Cette ligne ne contient que {found} ; elle est prise pour un titre.',
  },
  unknownColumn: { en: 'No column is called “{name}”.', fr: 'Aucune colonne ne s’appelle « {name} ».' },
  ownNotes: {
    en: 'For notes of your own, start the heading with #.',
    fr: 'Pour vos propres notes, commencez l’en-tête par #.',
  },
  columnTwice: {
    en: 'The column “{name}” is there twice. Remove one.',
    fr: 'La colonne « {name} » figure deux fois. Supprimez-en une.',
  },
  columnMissing: { en: 'The column “{name}” is missing.', fr: 'Il manque la colonne « {name} ».' },
  noHeading: {
    en: '{found} is under no heading. Name its column; or, if a cell to its left holds the separator, put that cell in quotation marks.',
    fr: '{found} n’est sous aucun en-tête. Nommez sa colonne ; ou, si une cellule à sa gauche contient le séparateur, mettez celle-ci entre guillemets.',
  },
  pastTheGrid: {
    en: '{found} falls past the last column. Paste further to the left.',
    fr: '{found} tombe après la dernière colonne. Collez plus à gauche.',
  },
  noKey: {
    en: 'This row needs its {name}. If it is only a note, start it with # and a space.',
    fr: 'Il manque à cette ligne son {name}. Si ce n’est qu’une note, commencez-la par # et une espace.',
  },
  unitsSkipped: {
    en: 'This row is taken for the units of the headings, and is not read.',
    fr: 'Cette ligne est prise pour les unités des en-têtes, et n’est pas lue.',
  },
  keyTwice: {
    en: 'The {name} {key} is used twice; it is first in row {row}. Give each row its own.',
    fr: '{key} sert deux fois de {name}, la première à la ligne {row}. Donnez à chaque ligne le sien.',
  },
  notForThis: {
    en: 'Leave this empty: “{name}” is only for a row whose {field} is {choices}.',
    fr: 'Laissez cette cellule vide : « {name} » ne vaut que si « {field} » est {choices}.',
  },
  yesOrNo: { en: 'yes or no', fr: 'oui ou non' },
  yes: { en: 'yes', fr: 'oui' },
  no: { en: 'no', fr: 'non' },
  unknownEntry: {
    en: 'Nothing under “{column}” is called “{name}”.',
    fr: 'Rien ne s’appelle « {name} » pour « {column} ».',
  },
  sameName: {
    en: 'Several are called “{name}”. Write one of these instead: {keys}.',
    fr: 'Plusieurs s’appellent « {name} ». Écrivez plutôt, au choix : {keys}.',
  },
});

import { textsFrom, type Messages } from '../text/words.ts';

/** What is said of a name that leads nowhere, for the tables that several systems have. */
export const UNKNOWN_NAMES = {
  abilities: { en: 'No ability is called “{name}”.', fr: 'Aucune capacité ne s’appelle « {name} ».' },
  figures: { en: 'No figure is called “{name}”.', fr: 'Aucune figurine ne s’appelle « {name} ».' },
  lists: { en: 'No list is called “{name}”.', fr: 'Aucune liste ne s’appelle « {name} ».' },
  powers: { en: 'No power is called “{name}”.', fr: 'Aucun pouvoir ne s’appelle « {name} ».' },
  units: { en: 'No kind of unit is called “{name}”.', fr: 'Aucun type d’unité ne s’appelle « {name} ».' },
  weapons: { en: 'No weapon is called “{name}”.', fr: 'Aucune arme ne s’appelle « {name} ».' },
} satisfies Messages;

/** What can be wrong with a pack, whatever its system. */
export const complaint = textsFrom({
  tooLarge: {
    en: 'The file is larger than {megabytes} MB, the most that can be read.',
    fr: 'Le fichier dépasse {megabytes} Mo, la taille maximale.',
  },
  unclosed: {
    en: 'A bracket or a quotation mark is still open here. Close it, or indent the line that continues it.',
    fr: 'Un crochet, une accolade ou un guillemet reste ouvert ici. Fermez-le, ou indentez la ligne qui le poursuit.',
  },
  badComma: {
    en: 'Between brackets, put one comma between each value and the next, and quotes around text that holds a colon.',
    fr: 'Entre crochets ou accolades, séparez les valeurs par une seule virgule, et mettez entre guillemets un texte qui contient un deux-points.',
  },
  strayComma: {
    en: '“{key}” has no value. If it belongs to the text before the comma, put quotes around that whole text.',
    fr: '« {key} » n’a pas de valeur. S’il s’agit de la suite du texte qui précède la virgule, mettez tout ce texte entre guillemets.',
  },
  badEscape: {
    en: 'Between double quotes, a backslash starts a code. Write it twice, or use single quotes.',
    fr: 'Entre guillemets doubles, une barre oblique inverse commence un code. Doublez-la, ou employez des guillemets simples.',
  },
  unprintable: {
    en: 'There is a control character here, so this may not be a text file. Remove it, or save the file as plain text.',
    fr: 'Il y a ici un caractère de contrôle : ce n’est peut-être pas un fichier texte. Supprimez-le, ou enregistrez en texte brut.',
  },
  noColon: {
    en: 'This line should read “key: value”, with a space after the colon, and line up with its neighbours.',
    fr: 'Cette ligne doit se lire « clé: valeur », avec une espace après le deux-points, et s’aligner sur ses voisines.',
  },
  specialStart: {
    en: 'Put quotes around text that starts with one of ! & * | >.',
    fr: 'Mettez entre guillemets un texte qui commence par l’un des signes ! & * | >.',
  },
  badMerge: {
    en: '“<<” takes an alias of some “key: value” lines, as in “<<: *name”.',
    fr: '« << » demande l’alias de lignes « clé: valeur », comme dans « <<: *nom ».',
  },
  tabIndent: {
    en: 'This line is indented with a tab. Use spaces.',
    fr: 'Cette ligne est indentée par une tabulation. Utilisez des espaces.',
  },
  badLayout: {
    en: 'This is not valid YAML. Line up the keys, close each bracket, and put quotes around text that holds a colon or starts with a sign.',
    fr: 'Ce n’est pas du YAML valide. Alignez les clés, fermez chaque crochet et mettez entre guillemets un texte qui contient un deux-points ou commence par un signe.',
  },
  twoDocuments: {
    en: 'A second document starts here. Remove the “---”, or move the rest to a file of its own.',
    fr: 'Un second document commence ici. Supprimez le « --- » ou placez la suite dans un autre fichier.',
  },
  noAnchor: {
    en: 'The alias “*{name}” needs a whole value marked “&{name}” above it.',
    fr: 'L’alias « *{name} » demande, plus haut, une valeur entière marquée « &{name} ».',
  },
  tooDeep: {
    en: 'Values are nested more than {most} deep.',
    fr: 'Les valeurs sont imbriquées sur plus de {most} niveaux.',
  },
  tooManyAliases: {
    en: 'Aliases (*name) repeat values more than {most} times. Write the values out.',
    fr: 'Des alias (*nom) répètent des valeurs plus de {most} fois. Écrivez-les en entier.',
  },
  tooManyEntries: {
    en: 'There are more than {most, number} {table}, the most that a pack may hold.',
    fr: 'Il y a plus de {most, number} {table}, le maximum pour un paquet.',
  },
  tooManyKeys: {
    en: 'There are more than {most, number} entries here, the most that a pack may hold.',
    fr: 'Il y a ici plus de {most, number} entrées, le maximum pour un paquet.',
  },
  tooManyCopies: {
    en: 'There are more than {most, number} {table}, copies included, the most that a pack may hold.',
    fr: 'Il y a plus de {most, number} {table}, exemplaires compris, le maximum pour un paquet.',
  },
  keyTwice: {
    en: '“{key}” is given twice; it is first given at {first}. Remove or rename one.',
    fr: '« {key} » figure deux fois, la première à {first}. Supprimez ou renommez l’une des deux.',
  },
  notAPack: {
    en: 'A pack is a list of “key: value” lines that starts with, for instance, “extends: attrition”.',
    fr: 'Un paquet est une suite de lignes « clé: valeur » qui commence, par exemple, par « extends: attrition ».',
  },
  isASave: {
    en: 'This is a saved battle, not a pack. Open it from the Play page, or with “sandtable replay”.',
    fr: 'Ceci est une bataille sauvegardée, et non un paquet. Ouvrez-la depuis la page Jouer, ou avec « sandtable replay ».',
  },
  noSystem: {
    en: 'Say which game this is for, with a line such as “extends: attrition”.',
    fr: 'Indiquez le jeu concerné, avec une ligne comme « extends: attrition ».',
  },
  otherSystem: {
    en: 'This is for {found}, and cannot be combined with {expected}.',
    fr: 'Ceci est prévu pour {found} et ne se combine pas avec {expected}.',
  },
  unknownSystem: { en: 'No system is called “{name}”.', fr: 'Aucun système ne s’appelle « {name} ».' },
  circular: {
    en: '“{file}” ends up extending or including itself.',
    fr: '« {file} » finit par s’étendre ou s’inclure lui-même.',
  },
  laterFormat: {
    en: 'This is written in format {found}; this Sandtable reads up to {known}. Update Sandtable.',
    fr: 'Ceci est écrit au format {found} ; ce Sandtable lit jusqu’au format {known}. Mettez Sandtable à jour.',
  },
  noFile: { en: 'There is no file “{file}”.', fr: 'Le fichier « {file} » n’existe pas.' },
  unreadable: {
    en: '“{file}” cannot be read: {cause}.',
    fr: 'Impossible de lire « {file} » : {cause}.',
  },
  unknownKey: { en: '“{key}” is not a key here.', fr: '« {key} » n’est pas une clé admise ici.' },
  missing: { en: 'This is missing; it must be {kind}.', fr: 'Cette valeur manque ; il faut {kind}.' },
  wrongKind: { en: 'This must be {kind}, not {found}.', fr: 'Il faut ici {kind}, et non {found}.' },
  number: { en: 'a number', fr: 'un nombre' },
  int: { en: 'a whole number', fr: 'un nombre entier' },
  string: { en: 'text', fr: 'du texte' },
  boolean: { en: 'true or false', fr: 'true ou false' },
  array: { en: 'a list', fr: 'une liste' },
  object: { en: 'a set of “key: value” lines', fr: 'des lignes « clé: valeur »' },
  oneOf: { en: 'one of {choices}', fr: 'une valeur parmi {choices}' },
  nothing: { en: 'an empty value', fr: 'une valeur vide' },
  quoted: { en: '“{value}”', fr: '« {value} »' },
  notAChoice: { en: '{found} is not allowed here.', fr: '{found} n’est pas admis ici.' },
  tooSmall: {
    en: 'This must be at least {limit}, not {found}.',
    fr: 'Il faut au moins {limit}, et non {found}.',
  },
  tooBig: {
    en: 'This must be at most {limit}, not {found}.',
    fr: 'Il faut au plus {limit}, et non {found}.',
  },
  tooFew: {
    en: 'This needs at least {limit, plural, one {one {unit}} other {# {unit}s}}, and has {found}.',
    fr: 'Il faut au moins {limit, plural, one {un {unit}} other {# {unit}s}}, et il y en a {found}.',
  },
  tooMany: {
    en: 'This takes at most {limit, plural, one {one {unit}} other {# {unit}s}}, and has {found}.',
    fr: 'Il faut au plus {limit, plural, one {un {unit}} other {# {unit}s}}, et il y en a {found}.',
  },
  item: { en: 'item', fr: 'élément' },
  character: { en: 'character', fr: 'caractère' },
  invalid: { en: 'This value is not valid here.', fr: 'Cette valeur n’est pas valide ici.' },
  badId: {
    en: '{found} cannot be an id. Start with a letter, and use only plain letters, digits and hyphens.',
    fr: '{found} ne peut pas servir d’identifiant. Commencez par une lettre et n’employez que des lettres sans accent, des chiffres et des tirets.',
  },
  badLength: {
    en: '{found} is not a length. Write it like 4, 4", 4 in or 7.5 cm.',
    fr: '{found} n’est pas une longueur. Écrivez par exemple 4, 4", 4 in ou 7,5 cm.',
  },
  badColour: {
    en: '{found} is not a colour. Write it like "#1f4e8c", in quotes.',
    fr: '{found} n’est pas une couleur. Écrivez par exemple "#1f4e8c", entre guillemets.',
  },
  unknownAbility: UNKNOWN_NAMES.abilities,
  unknownSetting: { en: 'No setting is called “{name}”.', fr: 'Aucun réglage ne s’appelle « {name} ».' },
  unknownScenario: { en: 'No scenario is called “{name}”.', fr: 'Aucun scénario ne s’appelle « {name} ».' },
  whichScenario: {
    en: 'To be played, a file must hold exactly one scenario of its own under “scenarios”; this one holds {count}.',
    fr: 'Pour être joué, un fichier doit contenir exactement un scénario sous « scenarios » ; celui-ci en contient {count}.',
  },
  idTwice: {
    en: 'The id “{id}” is used twice. Give each its own.',
    fr: 'L’identifiant « {id} » sert deux fois. Donnez à chacun le sien.',
  },
  areaOrWall: {
    en: 'Give either “area” (three corners or more) or “wall” (two points or more).',
    fr: 'Indiquez soit « area » (au moins trois sommets), soit « wall » (au moins deux points).',
  },
  offTable: { en: 'This is off the table.', fr: 'Ceci dépasse de la table.' },
  onObstacle: {
    en: 'This stands on impassable terrain.',
    fr: 'Ceci se trouve sur un terrain infranchissable.',
  },
  overlaps: { en: 'This overlaps “{id}”.', fr: 'Ceci chevauche « {id} ».' },
  outsideZone: {
    en: 'This stands outside its side’s deployment zone.',
    fr: 'Ceci se trouve hors de la zone de déploiement de son camp.',
  },
});

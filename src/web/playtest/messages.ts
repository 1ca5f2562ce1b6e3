import type { Messages, Words } from '../../text/words.ts';
import { wordsHookFor } from '../frame/words.ts';

const messages = {
  title: { en: 'Playtest', fr: 'Essais' },
  tools: { en: 'What do you want to know?', fr: 'Que voulez-vous savoir ?' },
  'tool.playtest': { en: 'Playtest', fr: 'Essayer' },
  'tool.compare': { en: 'Compare', fr: 'Comparer' },
  'tool.sweep': { en: 'Sweep', fr: 'Balayer' },
  'tool.price': { en: 'Price', fr: 'Évaluer' },
  'tool.study': { en: 'Studies', fr: 'Études' },
  'asks.playtest': { en: 'Is this battle fair?', fr: 'Cette bataille est-elle équitable ?' },
  'asks.compare': { en: 'What does a change do?', fr: 'Que fait un changement ?' },
  'asks.sweep': { en: 'Which value evens the sides?', fr: 'Quelle valeur équilibre les camps ?' },
  'asks.price': { en: 'What is each unit worth?', fr: 'Que vaut chaque unité ?' },
  'asks.study': { en: 'The authors’ open questions', fr: 'Les questions ouvertes des auteurs' },
  'about.playtest': {
    en: 'Bots fight this battle over and over. You learn who wins and how, which units earn their keep, and which abilities never come into play.',
    fr: 'Des automates livrent cette bataille encore et encore. Vous saurez qui gagne et comment, quelles unités méritent leur place et quelles capacités ne servent jamais.',
  },
  'about.compare': {
    en: 'Tick a house rule, or change a setting or a card. Each battle is fought twice with the same dice, without the changes and with them.',
    fr: 'Cochez une règle maison, ou changez un réglage ou une carte. Chaque bataille est livrée deux fois avec les mêmes dés, sans les changements puis avec.',
  },
  'about.sweep': {
    en: 'Choose a setting or a number on a card, and the values to try. One makes a chart, and two make a map.',
    fr: 'Choisissez un réglage ou un nombre sur une carte, et les valeurs à essayer. Un seul donne une courbe, deux donnent une grille.',
  },
  'about.price': {
    en: 'Bots fight with armies drawn at random, and then every unit meets every other. You learn which cost too much or too little, and can take the new costs as a house rule.',
    fr: 'Des automates s’affrontent avec des armées tirées au hasard, puis chaque unité rencontre toutes les autres. Vous saurez lesquelles coûtent trop ou trop peu, et pourrez adopter les nouveaux coûts comme règle maison.',
  },
  'about.study': {
    en: 'The authors of these rules left questions open. Choose one, and bots will put it to the test.',
    fr: 'Les auteurs de ces règles ont laissé des questions ouvertes. Choisissez-en une : des automates la mettront à l’épreuve.',
  },
  'none.price': { en: 'This game has no units to price.', fr: 'Ce jeu n’a pas d’unités à évaluer.' },
  'none.study': { en: 'This game has no ready-made studies.', fr: 'Ce jeu n’a pas d’études toutes prêtes.' },
  'whole.price': { en: 'The most even table', fr: 'La table la plus neutre' },
  'whole.study': { en: 'The study’s own', fr: 'Celui de l’étude' },
  choices: { en: 'What to play', fr: 'Ce qui sera joué' },
  study: { en: 'Question', fr: 'Question' },
  'study.choose': { en: 'Choose a question…', fr: 'Choisissez une question…' },
  'study.battles': { en: '{battles, number} battles', fr: '{battles, number} batailles' },

  changes: { en: 'Changes', fr: 'Changements' },
  'changes.add': { en: 'Change a setting or a card', fr: 'Changer un réglage ou une carte' },
  'changes.remove': { en: 'Remove: {name}', fr: 'Retirer : {name}' },
  'changes.was': { en: 'in place of {value}', fr: 'au lieu de {value}' },
  'changes.none': {
    en: 'Tick a house rule or change something first: there is nothing to compare yet.',
    fr: 'Cochez d’abord une règle maison ou changez quelque chose : il n’y a encore rien à comparer.',
  },
  'dial.name': { en: '{owner}, {field}', fr: '{owner}, {field}' },
  'dial.unset': { en: 'none', fr: 'néant' },
  'dial.search': { en: 'Search', fr: 'Rechercher' },
  'dial.settings': { en: 'Settings', fr: 'Réglages' },
  'dial.shelves': { en: 'Where to look', fr: 'Où chercher' },
  'dial.fielded': { en: 'in this battle', fr: 'dans cette bataille' },
  'dial.nothing': { en: 'Nothing here has that name.', fr: 'Rien ici ne porte ce nom.' },
  'dial.more': { en: 'Show {count, number} more', fr: 'En afficher {count, number} de plus' },
  'dial.workshop': {
    en: 'New units, abilities and scenarios are made in the Workshop.',
    fr: 'Les nouvelles unités, capacités et scénarios se créent dans l’Atelier.',
  },
  axes: { en: 'What to vary', fr: 'Ce qui varie' },
  'axes.first': { en: 'Choose what to vary', fr: 'Choisir ce qui varie' },
  'axes.second': { en: 'Vary a second thing', fr: 'Faire varier une seconde chose' },
  'axes.none': { en: 'Choose what to vary first.', fr: 'Choisissez d’abord ce qui varie.' },
  'axes.now': { en: 'now {value}', fr: 'actuellement {value}' },
  'axes.from': { en: 'From', fr: 'De' },
  'axes.to': { en: 'To', fr: 'À' },
  'axes.step': { en: 'Step', fr: 'Pas' },
  'axes.list': { en: 'Values, with commas between', fr: 'Valeurs, séparées par des virgules' },
  against: { en: 'Compare with', fr: 'Comparer à' },
  'against.same': { en: 'The same, unchanged', fr: 'Le même, inchangé' },
  base: { en: 'House rules in force both times', fr: 'Règles maison en vigueur les deux fois' },

  manner: { en: 'Bots and battles', fr: 'Automates et batailles' },
  'bots.all': { en: 'Bots', fr: 'Automates' },
  'bots.swap': {
    en: 'The bots change sides every other battle',
    fr: 'Les automates changent de camp une bataille sur deux',
  },
  'bots.slow': {
    en: 'The general thinks ahead, and takes dozens of times as long as the captain.',
    fr: 'Le général anticipe, et prend des dizaines de fois plus de temps que le capitaine.',
  },
  length: { en: 'How long', fr: 'Durée' },
  'length.usual': { en: 'The usual number', fr: 'Le nombre habituel' },
  'length.battles': { en: 'A set number', fr: 'Un nombre fixé' },
  'length.precision': { en: 'Until it is precise', fr: 'Jusqu’à une précision' },
  battles: { en: 'Battles', fr: 'Batailles' },
  'battles.each': { en: 'Battles for each variant', fr: 'Batailles par variante' },
  precision: { en: 'Points either side', fr: 'Points de part et d’autre' },
  seed: { en: 'Seed', fr: 'Graine' },
  'seed.meaning': {
    en: 'The same seed gives the same battles.',
    fr: 'Une même graine donne les mêmes batailles.',
  },

  run: { en: 'Run', fr: 'Lancer' },
  stop: { en: 'Stop', fr: 'Arrêter' },
  'failed.run': { en: 'This could not be run.', fr: 'Impossible de lancer cet essai.' },
  results: { en: 'Report', fr: 'Rapport' },
  progress: { en: 'Battles fought', fr: 'Batailles livrées' },
  'state.starting': { en: 'The armies are forming up…', fr: 'Les armées se mettent en place…' },
  'state.running': {
    en: '{done, number} of {goal, number} battles',
    fr: '{done, plural, one {# bataille} other {# batailles}} sur {goal, number}',
  },
  'state.stopped': {
    en: '{done, plural, =0 {Stopped before any battle had ended.} other {Stopped after # of {goal, number} battles.}}',
    fr: '{done, plural, =0 {Arrêt avant la fin de la première bataille.} one {Arrêt après # bataille sur {goal, number}.} other {Arrêt après # batailles sur {goal, number}.}}',
  },
  'state.finished': {
    en: '{done, plural, one {# battle} other {# battles}} in {seconds, number, ::.0} s.',
    fr: '{done, plural, one {# bataille} other {# batailles}} en {seconds, number, ::.0} s.',
  },
  'left.seconds': { en: 'about {count, number} s to go', fr: 'encore {count, number} s environ' },
  'left.minutes': { en: 'about {count, number} min to go', fr: 'encore {count, number} min environ' },
  stale: {
    en: 'The choices have changed since this report was made. Run again to bring it up to date.',
    fr: 'Les choix ont changé depuis ce rapport. Relancez pour le mettre à jour.',
  },
  watchable: {
    en: 'Press any underlined figure to watch the battles behind it.',
    fr: 'Appuyez sur un chiffre souligné pour revoir les batailles qui l’ont donné.',
  },
  download: { en: 'Download: {form}', fr: 'Télécharger : {form}' },
  'form.html': { en: 'Web page', fr: 'Page web' },
  'form.csv': { en: 'CSV', fr: 'CSV' },
  'form.json': { en: 'JSON', fr: 'JSON' },
  'form.yaml': { en: 'House rule', fr: 'Règle maison' },
  'costs.take': {
    en: 'Take the new costs as a house rule',
    fr: 'Adopter les nouveaux coûts comme règle maison',
  },
  'costs.taken': {
    en: 'The new costs are now one of your projects, and are offered wherever house rules are.',
    fr: 'Les nouveaux coûts font désormais partie de vos projets, et sont proposés avec les autres règles maison.',
  },
  'costs.open': { en: 'Open it in the Workshop', fr: 'L’ouvrir dans l’Atelier' },
  'fault.watch': {
    en: 'Watch faulty battle {battle, number}',
    fr: 'Revoir l’anomalie de la bataille {battle, number}',
  },
  earlier: { en: 'Earlier runs', fr: 'Essais précédents' },

  'found.title': { en: 'The battles behind this figure', fr: 'Les batailles derrière ce chiffre' },
  'found.battle': { en: 'Battle {battle, number}', fr: 'Bataille {battle, number}' },
  'found.won': { en: 'Victory: {side}', fr: 'Victoire : {side}' },
  'found.drawn': { en: 'A draw', fr: 'Partie nulle' },
  'found.turns': {
    en: '{turns, plural, one {# turn} other {# turns}}',
    fr: '{turns, plural, one {# tour} other {# tours}}',
  },
  'found.watch': { en: 'Watch', fr: 'Regarder' },
  'found.watchOne': { en: 'Watch battle {battle, number}', fr: 'Regarder la bataille {battle, number}' },
  'found.searched': {
    en: '{count, number} found in the first {searched, number} of {battles, number} battles.',
    fr: '{count, plural, one {# trouvée} other {# trouvées}} parmi les {searched, number} premières batailles, sur {battles, number}.',
  },
  'found.all': {
    en: '{count, plural, =0 {None} other {#}} of the {battles, number} battles.',
    fr: '{count, plural, =0 {Aucune} other {#}} des {battles, number} batailles.',
  },
  'found.more': { en: 'Find more', fr: 'En chercher d’autres' },
} satisfies Messages;

export type LabWords = Words<keyof typeof messages>;

export const useLabWords = wordsHookFor(messages);

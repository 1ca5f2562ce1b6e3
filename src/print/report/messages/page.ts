import type { Messages } from '../../../text/words.ts';

export const pageMessages = {
  'page.title': { en: '{name}: a battle report', fr: '{name} : rapport de bataille' },
  'page.kicker': { en: 'Battle report · {system}', fr: 'Rapport de bataille · {system}' },
  'page.against': { en: 'against', fr: 'contre' },
  'page.houseRules': { en: 'House rules: {names}.', fr: 'Règles maison : {names}.' },
  'page.umpired': {
    en: 'An umpired battle: a player could overrule the rules, and the story says when.',
    fr: 'Bataille arbitrée : un joueur pouvait passer outre les règles, et le récit dit quand.',
  },
  'page.forces': { en: 'The forces', fr: 'Les forces en présence' },
  'page.computer': { en: 'Played by the computer', fr: 'Camp joué par l’ordinateur' },
  'page.unit': {
    en: '{name}{count, plural, =1 {} other { × #}}',
    fr: '{name}{count, plural, =1 {} other { × #}}',
  },
  'page.figures': { en: '{count} figures', fr: '{count} figurines' },
  'page.later': { en: '{subtitle} · joins later', fr: '{subtitle} · arrive plus tard' },
  'page.prelude': { en: 'Before the battle', fr: 'Avant la bataille' },
  'page.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'page.lull': { en: 'A lull: nothing of note happens.', fr: 'Une accalmie : rien de notable ne se passe.' },
  'page.log': { en: 'Blow by blow', fr: 'Coup par coup' },
  'page.result': { en: 'The result', fr: 'Le bilan' },
  'page.luck': { en: 'Was it the dice?', fr: 'La faute aux dés ?' },
  'page.footer': {
    en: 'Written and drawn by Sandtable, from the battle’s log.',
    fr: 'Rédigé et dessiné par Sandtable, d’après le journal de la bataille.',
  },
  'map.opening': {
    en: 'The table before the first move. North is at the top.',
    fr: 'La table avant le premier mouvement. Le nord est en haut.',
  },
  'map.turn': {
    en: 'The end of turn {turn}. Pale shapes mark where units started.',
    fr: 'La fin du tour {turn}. Les formes pâles marquent les positions de départ.',
  },
  'map.save': { en: 'Save as a picture', fr: 'Enregistrer l’image' },
  'legend.move': { en: 'Move', fr: 'Mouvement' },
  'legend.retreat': { en: 'Recoil or flight', fr: 'Recul ou fuite' },
  'legend.shot': { en: 'Shot', fr: 'Tir' },
  'legend.spell': { en: 'Spell', fr: 'Sort' },
  'legend.clash': { en: 'Melee', fr: 'Mêlée' },
  'legend.lost': { en: 'Lost', fr: 'Perte' },
  'title.march': {
    en: '{way, select, a {The advance} b {Manoeuvres} other {Jockeying for position}}',
    fr: '{way, select, a {La marche d’approche} b {Manœuvres} other {On se jauge}}',
  },
  'title.shooting': {
    en: '{way, select, a {Within range} b {A shooting match} other {More shots}}',
    fr: '{way, select, a {À portée} b {Échange de tirs} other {Les tirs continuent}}',
  },
  'title.contact': { en: 'Blades cross', fr: 'On croise le fer' },
  'title.firstBlood': { en: 'First blood', fr: 'Premier sang' },
  'title.melee': {
    en: '{way, select, a {Push and shove} b {Deadlock} other {No end in sight}}',
    fr: '{way, select, a {Au corps à corps} b {Le bras de fer} other {Rien n’est joué}}',
  },
  'title.toll': {
    en: '{way, select, a {The thick of it} b {The toll mounts} other {No quarter}}',
    fr: '{way, select, a {Au cœur de la mêlée} b {Les rangs s’éclaircissent} other {Pas de quartier}}',
  },
  'title.bloody': {
    en: '{way, select, a {A bloody turn} b {Carnage} other {The slaughter goes on}}',
    fr: '{way, select, a {Un tour sanglant} b {Le carnage} other {L’hécatombe continue}}',
  },
  'title.last': { en: 'The decision', fr: 'Le dénouement' },
  'result.won': { en: 'Victory for the {side}', fr: 'Victoire : {side}' },
  'result.draw': { en: 'A draw', fr: 'Match nul' },
  'result.unfinished': { en: 'Undecided, in turn {turn}', fr: 'Bataille indécise, au tour {turn}' },
  'course.clean': {
    en: 'The {army} come through without losing a single unit.',
    fr: 'Côté {army}, on s’en tire sans perdre une seule unité.',
  },
  'course.steady': {
    en: 'The {army} were never behind on losses, and were ahead for good from turn {turn}.',
    fr: 'Côté {army}, on n’a jamais été mené au compte des pertes, et l’avantage était acquis dès le tour {turn}.',
  },
  'course.comeback': {
    en: 'The {army} came from {behind, plural, one {a unit} other {# units}} down, and the tide turned in turn {turn}.',
    fr: 'Côté {army}, on a compté {behind, plural, one {une perte} other {# pertes}} de plus que l’ennemi, avant que le vent ne tourne au tour {turn}.',
  },
  'course.dear': {
    en: 'The win cost the {army} at least as many units as it cost the enemy.',
    fr: 'Côté {army}, la victoire a coûté au moins autant d’unités qu’à l’ennemi.',
  },
  'course.honours': {
    en: 'The honours of the day go to {a}, who accounted for {count} of the enemy{shared, select, true { each} other {}}.',
    fr: 'Mention d’honneur pour {a}, avec {count} adversaires hors de combat{shared, select, true { par tête} other {}}.',
  },
  'bill.count': {
    en: '{lost, plural, =0 {None} other {#}} lost, {left, plural, =0 {none} other {#}} still on the field.',
    fr: '{lost, plural, =0 {Aucune perte} one {# perte} other {# pertes}}, {left, plural, =0 {aucune unité} one {# unité} other {# unités}} encore en lice.',
  },
  'bill.fate': {
    en: '{fate, select, routed {Routed} other {{n, plural, one {Slain} other {Destroyed}}}} in turn {turn}{victor, select, none {} other {, by {victor}}}',
    fr: '{fate, select, routed {Déroute} other {{n, plural, one {Mort} other {Destruction}}}} au tour {turn}{victor, select, none {} other {, devant {victor}}}',
  },
} satisfies Messages;

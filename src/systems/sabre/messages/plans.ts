import type { Messages } from '../../../text/words.ts';

export const planMessages = {
  'plan.stand': {
    en: '{order, select, charge {Hold back} other {Stand}}',
    fr: '{order, select, charge {Attendre} other {Rester sur place}}',
  },
  'plan.standCaption': {
    en: '{order, select, charge {ready to counter-charge} defend {fires before any melee} other {may shoot at the end}}',
    fr: '{order, select, charge {pour contre-charger} defend {tire avant toute mêlée} other {peut tirer à la fin}}',
  },
  'plan.reform': { en: 'Form {formation}', fr: 'Passer en {formation}' },
  'plan.move': {
    en: '{how, select, wheel {Wheel} turn {Turn} about {Face about} shuffle {Sidestep {length}} shift {Shift {length}} back {Back {length}} other {Move {length}}}',
    fr: '{how, select, wheel {Pivoter} turn {Se tourner} about {Demi-tour} shuffle {Glisser de {length}} shift {Se décaler de {length}} back {Reculer de {length}} other {Avancer de {length}}}',
  },
  'plan.spends': { en: 'uses {cost} of {pace}', fr: 'coûte {cost} sur {pace}' },
  'plan.charge': { en: 'Charge', fr: 'Charger' },
  'plan.wins': { en: '{chance, number, percent} to win', fr: '{chance, number, percent} de victoire' },
  'plan.short': { en: 'will fall short', fr: 'sans arriver au contact' },
  'note.arrives': {
    en: '{moves, plural, one {It strikes the {face, select, front {front} rear {rear} other {flank}} at once} other {It needs its second move, after defensive fire, to strike the {face, select, front {front} rear {rear} other {flank}}}}.',
    fr: '{moves, plural, one {Contact {face, select, front {de face} rear {de dos} other {de flanc}} immédiat} other {Contact {face, select, front {de face} rear {de dos} other {de flanc}} au second mouvement, après le tir défensif}}.',
  },
  'note.short': {
    en: 'Two moves will not bring it into contact, and it must then test to keep its order.',
    fr: 'Deux mouvements ne suffiront pas, et il faudra un test pour garder l’ordre.',
  },
  'note.noImpetus': {
    en: 'No impetus: that takes {run}\u00a0cm over open ground, in close and good order.',
    fr: 'Pas d’impetus : il faut {run}\u00a0cm à découvert, en ordre serré et sans désordre.',
  },
  'note.ours': { en: 'Ours: {attack}', fr: 'Nous : {attack}' },
  'note.theirs': {
    en: 'Theirs: {dice, plural, one {one die} other {# dice}} on {skill} or less.',
    fr: 'Eux : {dice, plural, one {un dé} other {# dés}} sur {skill} ou moins.',
  },
  'note.mayCounter': { en: 'They may counter-charge.', fr: 'L’ennemi peut contre-charger.' },
  'note.mayFire': { en: 'They may fire first.', fr: 'L’ennemi peut tirer d’abord.' },
  'note.shot': { en: 'From there it can shoot at {units}.', fr: 'De là, tir possible sur : {units}.' },
  'note.gallop': {
    en: 'Next turn it could charge {units} with impetus.',
    fr: 'Au tour suivant, charge avec impetus possible sur : {units}.',
  },
  'note.exposed': {
    en: 'It is within one move’s charge of {units}.',
    fr: 'À un mouvement de charge de : {units}.',
  },
  'note.objective': {
    en: 'It is at the objective: {objective}.',
    fr: 'L’unité est à l’objectif : {objective}.',
  },
  'note.dearer': { en: 'An order there will cost {cost} points.', fr: 'Un ordre y coûtera {cost} points.' },
  'odds.result': {
    en: '{result, select, rout {Wins heavily} win {Wins narrowly} tie {Tie} loss {Loses narrowly} other {Loses heavily}}',
    fr: '{result, select, rout {Large victoire} win {Courte victoire} tie {Égalité} loss {Courte défaite} other {Lourde défaite}}',
  },
  'odds.estimate': {
    en: 'The first round, one against one, before any shooting or counter-charge.',
    fr: 'Premier round, à un contre un, avant tout tir ou contre-charge.',
  },
} satisfies Messages;

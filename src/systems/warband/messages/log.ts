import type { Messages } from '../../../text/words.ts';

/** Turns, moves and orders, as the log tells them. */
export const logMessages = {
  'log.rollsOff': { en: '{side}: a {face} for the initiative.', fr: '{side} : {face} à l’initiative.' },
  'log.goesFirst': { en: 'The initiative goes to {side}.', fr: 'Initiative : {side}.' },
  'log.weather': { en: 'The weather: {weather}.', fr: 'Météo : {weather}.' },
  'log.clearSky': { en: 'The sky is clear.', fr: 'Le ciel est dégagé.' },
  'log.deploys': {
    en: '{side}: {figures, plural, one {one figure takes} other {# figures take}} the field.',
    fr: '{side} : {figures, plural, one {une figurine entre} other {# figurines entrent}} en lice.',
  },
  'log.turn': { en: 'Turn {turn} · {side}', fr: 'Tour {turn} · {side}' },
  'log.turnover': {
    en: 'Too many failures: the turn passes.',
    fr: 'Trop d’échecs : le tour passe à l’adversaire.',
  },
  'log.bargains': {
    en: '{figure} strikes a dark bargain for +{bonus}.',
    fr: '{figure} conclut un sombre pacte pour +{bonus}.',
  },
  'log.activates': {
    en: '{figure} gets {actions, plural, =0 {no action} one {one action} other {# actions}}.',
    fr: '{figure} {actions, plural, =0 {n’obtient aucune action} one {obtient une action} other {obtient # actions}}.',
  },
  'log.groupActivates': {
    en: '{figures} get {actions, plural, =0 {no action} one {one action} other {# actions}}.',
    fr: '{figures} {actions, plural, =0 {n’obtiennent aucune action} one {obtiennent une action} other {obtiennent # actions}}.',
  },
  'log.tested': {
    en: '{dice, plural, one {One die} other {# dice}} needing {need}+: {failures, plural, =0 {no failure} one {one failure} other {# failures}}.',
    fr: '{dice, plural, one {Un dé} other {# dés}} à {need}+ : {failures, plural, =0 {aucun échec} one {un échec} other {# échecs}}.',
  },
  'log.stands': { en: '{figure} gets up.', fr: '{figure} se relève.' },
  'log.breaksFree': { en: '{figure} breaks free.', fr: '{figure} se libère.' },
  'log.moves': { en: '{figure} moves {length} cm.', fr: '{figure} avance de {length, number} cm.' },
  'log.movesInto': { en: '{figure} closes with {target}.', fr: '{figure} engage {target}.' },
  'log.legs': {
    en: '{count, plural, one {One move} other {# moves}}: {lengths}.',
    fr: '{count, plural, one {Un déplacement} other {# déplacements}} : {lengths}.',
  },
  'log.broken': {
    en: 'Broken ground shortens the stick.',
    fr: 'Le terrain accidenté raccourcit la réglette.',
  },
  'log.recoils': { en: '{figure} recoils.', fr: '{figure} recule.' },
  'log.follows': { en: '{figure} follows up.', fr: '{figure} poursuit.' },
  'log.flees': { en: '{figure} flees.', fr: '{figure} s’enfuit.' },
  'log.regroups': { en: '{figure} rejoins the others.', fr: '{figure} rejoint les autres.' },
  'log.pushed': { en: '{figure} is hurled back.', fr: 'Le sort repousse {figure}.' },
  'log.teleported': {
    en: '{figure} vanishes, and appears elsewhere.',
    fr: '{figure} disparaît, et reparaît plus loin.',
  },
  'log.orders': {
    en: '{figure} orders {members} to {order, select, group {act together} regroup {regroup} other {shoot together at {target}}}.',
    fr: '{figure} donne un ordre : {members} {order, select, group {agiront ensemble} regroup {se regrouperont} other {tireront ensemble sur {target}}}.',
  },
  'log.heals': { en: '{figure} tends {target}.', fr: '{figure} soigne {target}.' },
  'log.cured': { en: '{figure} is restored.', fr: '{figure} retrouve ses forces.' },
  'log.ability': { en: '{ability} ({figure}): {change}.', fr: '{ability} ({figure}) : {change}.' },
} satisfies Messages;

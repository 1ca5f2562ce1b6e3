import type { Messages } from '../../../text/words.ts';

export const paperMessages = {
  'card.subtitle': {
    en: '{army} · {figures, plural, one {one figure} other {# figures}}',
    fr: '{army} · {figures, plural, one {une figurine} other {# figurines}}',
  },
  'card.move': { en: 'Move', fr: 'Mouv.' },
  'card.points': { en: 'MP/AP', fr: 'PM/PA' },
  'card.defence': { en: 'Defence', fr: 'Défense' },
  'card.mental': { en: 'Mental', fr: 'Mental' },
  'card.leader': { en: 'Leader', fr: 'Meneur' },
  'card.cost': { en: '{cost} points', fr: '{cost} points' },
  'card.carrier': {
    en: '{arm}{who, select, leader { (leader)} one { (one figure)} troopers { (troopers)} other {}}',
    fr: '{arm}{who, select, leader { (meneur)} one { (une figurine)} troopers { (soldats)} other {}}',
  },
  'card.line': { en: '{name}: {text}', fr: '{name} : {text}' },
  'card.melee': { en: 'melee', fr: 'mêlée' },
  'card.radius': { en: 'radius {length}', fr: 'rayon {length}' },
  'card.bulk': {
    en: '{use, select, cast {charge} other {bulk}} {bulk}',
    fr: '{use, select, cast {charge} other {encombrement}} {bulk}',
  },
  'card.suppressing': { en: 'suppressing', fr: 'suppression' },
  'card.effect': {
    en: '{effect, select, darkness {blocks sight} link {lends friends its control and Mental} other {power}}',
    fr: '{effect, select, darkness {bloque la vue} link {prête contrôle et Mental à des alliés} other {pouvoir}}',
  },
  'roster.total': {
    en: '{cost} points, {figures, plural, one {one figure} other {# figures}}, edition {edition}.',
    fr: '{cost} points, {figures, plural, one {une figurine} other {# figurines}}, édition {edition}.',
  },
  'roster.unit': { en: 'Unit', fr: 'Unité' },
  'roster.arms': { en: 'Weapons and powers', fr: 'Armes et pouvoirs' },
  'roster.templates': { en: 'Templates', fr: 'Gabarits' },
  'roster.traits': { en: 'Traits', fr: 'Traits' },
} satisfies Messages;

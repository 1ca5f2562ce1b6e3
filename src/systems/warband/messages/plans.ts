import type { Messages } from '../../../text/words.ts';

/** What a gesture would do. */
export const planMessages = {
  'plan.move': { en: 'Move {length} cm', fr: 'Avancer de {length, number} cm' },
  'plan.finish': {
    en: '{moves, plural, =0 {Finish} other {Move and finish}}',
    fr: '{moves, plural, =0 {Terminer} other {Avancer et terminer}}',
  },
  'plan.bank': {
    en: 'banks {dice, plural, one {a power die} other {# power dice}}',
    fr: 'garde {dice, plural, one {un dé} other {# dés}} de puissance',
  },
  'plan.melee': {
    en: '{moves, plural, =0 {Attack} other {Charge}}',
    fr: '{moves, plural, =0 {Attaquer} other {Charger}}',
  },
  'plan.powerBlow': {
    en: '{moves, plural, =0 {Power blow} other {Charge with a power blow}}',
    fr: '{moves, plural, =0 {Coup puissant} other {Charge et coup puissant}}',
  },
  'plan.shoot': {
    en: '{moves, plural, =0 {Shoot} other {Move and shoot}}',
    fr: '{moves, plural, =0 {Tirer} other {Avancer et tirer}}',
  },
  'plan.aimedShot': {
    en: '{moves, plural, =0 {Aimed shot} other {Move and aim}}',
    fr: '{moves, plural, =0 {Tir visé} other {Avancer et viser}}',
  },
  'plan.heal': {
    en: '{moves, plural, =0 {Heal} other {Move and heal}}',
    fr: '{moves, plural, =0 {Soigner} other {Avancer et soigner}}',
  },
  'plan.cast': { en: '{spell}, power {power}', fr: '{spell}, puissance {power}' },
  'plan.group': { en: 'Order a group', fr: 'Ordre de groupe' },
  'plan.regroup': { en: 'Regroup', fr: 'Regroupement' },
  'plan.volley': { en: 'Order a volley', fr: 'Tir concentré' },
  'note.moves': {
    en: '{count, plural, one {One move} other {# moves}}; {left, plural, =0 {no action} one {one action} other {# actions}} left after.',
    fr: '{count, plural, one {Un déplacement} other {# déplacements}} ; il {left, plural, =0 {ne restera aucune action} one {restera une action} other {restera # actions}}.',
  },
  'note.hacks': {
    en: 'Leaving contact gives {count, plural, one {a free hack} other {# free hacks}}.',
    fr: 'Rompre le contact expose à {count, plural, one {un coup gratuit} other {# coups gratuits}}.',
  },
  'note.outOfReach': {
    en: 'No attack is possible with these actions.',
    fr: 'Ces actions ne permettent aucune attaque.',
  },
  'note.adds': { en: '{figure}: die {total} ({terms}).', fr: '{figure} : dé {total} ({terms}).' },
  'note.resist': {
    en: 'The target rolls {dice, plural, one {one die} other {# dice}} needing {need}+, and suffers on any failure.',
    fr: 'La cible lance {dice, plural, one {un dé} other {# dés}} à {need}+, et subit le sort au moindre échec.',
  },
  'note.channel': {
    en: 'The caster rolls {dice, plural, one {one die} other {# dice}} needing {need}+, and must not fail.',
    fr: 'Le lanceur jette {dice, plural, one {un dé} other {# dés}} à {need}+, sans droit à l’échec.',
  },
  'odds.kills': { en: 'Kill', fr: 'Tue' },
  'odds.drains': { en: 'Wound', fr: 'Blesse' },
  'odds.fells': { en: 'Knock down', fr: 'Renverse' },
  'odds.repels': { en: 'Push back', fr: 'Repousse' },
  'odds.nothing': { en: 'No effect', fr: 'Sans effet' },
  'odds.repelled': { en: 'Recoil', fr: 'Recule' },
  'odds.felled': { en: 'Fall', fr: 'Tombe' },
  'odds.drained': { en: 'Be wounded', fr: 'Subit une blessure' },
  'odds.killed': { en: 'Die', fr: 'Meurt' },
  'odds.works': { en: 'The spell works', fr: 'Le sort agit' },
  'odds.fails': { en: 'It fails', fr: 'Il échoue' },
  'plan.onSelf': { en: '{plan}, on itself', fr: '{plan}, sur soi' },
  'plan.chance': { en: '{chance, number, percent} to succeed', fr: '{chance, number, percent} de réussite' },
  'note.heal': { en: 'Clears a fall, Transfix and poison.', fr: 'Relève, libère et guérit du poison.' },
  'note.group': { en: 'Several friends act on one roll.', fr: 'Plusieurs alliés agissent sur un seul jet.' },
  'note.regroup': {
    en: 'Several friends gather round the leader, on one roll.',
    fr: 'Plusieurs alliés rejoignent le chef, sur un seul jet.',
  },
  'note.volley': {
    en: 'Several shooters make one shot together, on one roll.',
    fr: 'Plusieurs tireurs font un seul tir ensemble, sur un seul jet.',
  },
} satisfies Messages;

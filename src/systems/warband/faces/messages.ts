import { wordsFor, type Messages, type Words } from '../../../text/words.ts';

const messages = {
  quality: { en: 'Quality', fr: 'Qualité' },
  combat: { en: 'Combat', fr: 'Combat' },
  points: { en: 'Points', fr: 'Points' },
  personality: { en: 'Personality', fr: 'Personnalité' },
  level: { en: 'A caster of level {level}.', fr: 'Lanceur de niveau {level}.' },
  casts: { en: 'Casts {spells}.', fr: 'Lance {spells}.' },

  'type.attack': { en: 'Attack', fr: 'Attaque' },
  'type.debuff': { en: 'Debuff', fr: 'Affaiblissement' },
  'type.buff': { en: 'Buff', fr: 'Renforcement' },
  'type.control': { en: 'Control', fr: 'Contrôle' },
  'roll.attack': { en: 'Resolved as a shot.', fr: 'Se résout comme un tir.' },
  'roll.debuff': {
    en: 'The target rolls the power in Quality dice, and suffers on any failure.',
    fr: 'La cible lance autant de dés de Qualité que la puissance, et subit le sort au moindre échec.',
  },
  'roll.buff': {
    en: 'Roll a Quality die for each target; each failure drops one.',
    fr: 'Un dé de Qualité par cible ; chaque échec en retire une.',
  },
  'roll.control': {
    en: 'Roll the power in Quality dice; any failure spoils it.',
    fr: 'Autant de dés de Qualité que la puissance ; le moindre échec gâche le sort.',
  },
  atPower: { en: 'at power {strengths}: {text}', fr: 'à puissance {strengths} : {text}' },
  atFailures: {
    en: 'on {strengths} {most, plural, one {failure} other {failures}}: {text}',
    fr: 'sur {strengths} {most, plural, one {échec} other {échecs}} : {text}',
  },
  only: {
    en: '{kind, select, living {The living} undead {The Undead} artificial {The Artificial} other {Animals}} only.',
    fr: '{kind, select, living {Vivants} undead {Morts-vivants} artificial {Créatures artificielles} other {Animaux}} seulement.',
  },
  targets: {
    en: '{count, plural, one {One target} other {At most # targets}}.',
    fr: '{count, plural, one {Une seule cible} other {# cibles au plus}}.',
  },
  lasts: {
    en: '{turns, plural, one {Until the caster’s next turn} other {For # turns}}.',
    fr: '{turns, plural, one {Jusqu’au prochain tour du lanceur} other {Pendant # tours}}.',
  },
  forGood: { en: 'For the whole battle.', fr: 'Pour toute la bataille.' },
  once: { en: 'Once a target.', fr: 'Une fois par cible.' },
  oneStick: { en: 'It carries one length of its stick.', fr: 'Ne porte qu’à une longueur de réglette.' },

  'do.strike': {
    en: 'strikes with Combat equal to its power{size, plural, =0 {} other { {amount}}}{count, plural, =0 {} other {, and {rules}}}',
    fr: 'frappe avec un Combat égal à sa puissance{size, plural, =0 {} other { {amount}}}{count, plural, =0 {} other {, et {rules}}}',
  },
  'do.quality': {
    en: 'Quality {size} {sign, select, minus {worse} other {better}}',
    fr: 'Qualité {sign, select, minus {dégradée} other {améliorée}} de {size}',
  },
  'do.combat': { en: '{amount} Combat', fr: '{amount} en Combat' },
  'do.move': {
    en: 'moves {size, plural, one {one stick} other {# sticks}} {sign, select, minus {shorter} other {longer}}',
    fr: '{size, plural, one {une réglette} other {# réglettes}} de déplacement en {sign, select, minus {moins} other {plus}}',
  },
  'do.give': { en: 'gains {rules}', fr: 'gagne {rules}' },
  'do.offer': { en: 'gains {rules}', fr: 'gagne {rules}' },
  'do.remove': { en: 'loses {rules}', fr: 'perd {rules}' },
  'do.transfix': { en: 'transfixes the target', fr: 'paralyse la cible' },
  'do.knockDown': { en: 'knocks down', fr: 'jette à terre' },
  'do.poison': { en: 'poisons', fr: 'empoisonne' },
  'do.cure': { en: 'clears a fall, Transfix and poison', fr: 'relève, libère et guérit du poison' },
  'do.dispel': { en: 'ends the enemy’s spells', fr: 'dissipe les sorts ennemis' },
  'do.summon': {
    en: 'summons {kind, select, undead {an Undead figure} artificial {an Artificial figure} animal {an Animal} other {a figure}} from the pool',
    fr: 'invoque {kind, select, undead {un mort-vivant} artificial {une créature artificielle} animal {un animal} other {une figurine}}',
  },
  'do.raise': { en: 'raises one of the slain as {figure}', fr: 'relève un mort, qui devient {figure}' },
  'do.teleport': { en: 'carries a friend elsewhere', fr: 'transporte un allié' },
  'do.push': { en: 'hurls an enemy back', fr: 'repousse un ennemi' },
  'do.charm': { en: 'fights for the caster', fr: 'combat pour le lanceur' },
  'do.terrain': { en: 'conjures {terrain}', fr: 'fait surgir {terrain}' },
  'do.weather': { en: 'rolls new weather', fr: 'relance le dé de météo' },
  terrain: {
    en: '{kind, select, wood {a wood} scrub {a thicket} rocks {a field of rocks} marsh {a marsh} other {a flood}}',
    fr: '{kind, select, wood {un bois} scrub {un fourré} rocks {un éboulis} marsh {un marais} other {une crue}}',
  },

  itself: { en: 'itself', fr: 'sa propre personne' },
  spell: { en: 'Spell', fr: 'Sort' },
  'group.figures': { en: 'Figures', fr: 'Figurines' },
  'group.spells': { en: 'Spells', fr: 'Sorts' },

  'group.summoned': { en: '{side}: summoned figures', fr: '{side}\u00a0: figurines invoquées' },
  'roster.figure': { en: 'Figure', fr: 'Figurine' },
  'roster.rules': { en: 'Special rules', fr: 'Règles spéciales' },
  'roster.lost': { en: 'Lost', fr: 'Pertes' },
  'roster.total': {
    en: '{band}: {figures, plural, one {# figure} other {# figures}} and {cost} points{pool, plural, =0 {} other {, of which # are for summoning}}.',
    fr: '{band}\u00a0: {figures, plural, one {# figurine} other {# figurines}} et {cost} points{pool, plural, =0 {} other {, dont # pour les invocations}}.',
  },
  'roster.lists': { en: 'Lists of spells', fr: 'Listes de sorts' },
  'roster.list': { en: 'List', fr: 'Liste' },
  'roster.knows': { en: 'Knows {spells}.', fr: 'Connaît {spells}.' },
  'sheet.title': { en: 'Measuring sticks and weather', fr: 'Réglettes et météo' },
  'sheet.sticks': {
    en: 'Print at actual size, glue to card and cut out. There is a set for each player.',
    fr: 'Imprimez en taille réelle, collez sur du carton et découpez. Il y a un jeu par joueur.',
  },
  'sheet.stick': {
    en: '{stick, select, short {Short} medium {Medium} other {Long}} · {length} mm',
    fr: '{stick, select, short {Courte} medium {Moyenne} other {Longue}} · {length} mm',
  },
  'sheet.piece': { en: '{stick} ({piece} of {pieces})', fr: '{stick} ({piece} sur {pieces})' },
  'sheet.die': { en: 'Die', fr: 'Dé' },
  'sheet.weather': { en: 'Weather', fr: 'Météo' },
  'sheet.effect': { en: 'Effect on every figure', fr: 'Effet sur toutes les figurines' },
  'sheet.rolled': {
    en: 'Roll for the weather before the battle.',
    fr: 'Tirez la météo au dé avant la bataille.',
  },
  'sheet.set': {
    en: 'The weather at the start: {weather}.',
    fr: 'Météo au début de la bataille\u00a0: {weather}.',
  },
} satisfies Messages;

export type CardWords = Words<keyof typeof messages>;

export const WORDS = { en: wordsFor(messages, 'en'), fr: wordsFor(messages, 'fr') };

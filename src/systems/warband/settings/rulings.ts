import type { SettingList } from '../../../content/settings.ts';

/** What the source leaves open, and no other setting decides. */
export const rulingSettings = {
  firstTurn: {
    kind: 'choice',
    rule: 'W2',
    default: 'rolled',
    choices: {
      rolled: { en: 'the higher die', fr: 'le meilleur dé' },
      firstBand: { en: 'the scenario’s first band', fr: 'la première bande du scénario' },
      secondBand: { en: 'the scenario’s second band', fr: 'la seconde bande du scénario' },
    },
    name: { en: 'First turn', fr: 'Premier tour' },
    meaning: {
      en: 'Who has the initiative, and so picks spells, deploys and plays first.',
      fr: 'Qui a l’initiative, et donc choisit ses sorts, se déploie et joue en premier.',
    },
  },
  throughFriends: {
    kind: 'switch',
    rule: 'W3',
    default: true,
    name: { en: 'Moving through friends', fr: 'Traverser ses alliés' },
    meaning: { en: 'A figure may pass through its friends.', fr: 'Une figurine peut traverser ses alliés.' },
  },
  wallsHinder: {
    kind: 'switch',
    rule: 'W3',
    default: true,
    name: { en: 'Walls slow a move', fr: 'Les murs ralentissent' },
    meaning: {
      en: 'Crossing a wall or a hedge counts as broken ground.',
      fr: 'Franchir un mur ou une haie compte comme un terrain accidenté.',
    },
  },
  freeMoves: {
    kind: 'number',
    rule: 'W4',
    default: 1,
    least: 1,
    most: 3,
    name: { en: 'Length of a free move', fr: 'Longueur du déplacement libre' },
    meaning: {
      en: 'The moves that a figure far from the enemy makes with no roll.',
      fr: 'Déplacements qu’une figurine loin de l’ennemi fait sans jet.',
    },
  },
  woodAmbush: {
    kind: 'switch',
    rule: 'W5',
    default: true,
    name: { en: 'Ambush from a wood', fr: 'Embuscade depuis un bois' },
    meaning: {
      en: 'A figure that starts its activation in a wood, out of contact, is in ambush.',
      fr: 'Une figurine qui commence son activation dans un bois, hors de tout contact, est en embuscade.',
    },
  },
  recoilWidths: {
    kind: 'number',
    rule: 'W5',
    default: 1,
    least: 1,
    most: 5,
    name: { en: 'Length of a recoil', fr: 'Longueur du recul' },
    meaning: { en: 'In widths of the figure’s base.', fr: 'En largeurs du socle de la figurine.' },
  },
  cornered: {
    kind: 'choice',
    rule: 'W5',
    default: 'falls',
    choices: {
      falls: { en: 'it falls', fr: 'elle tombe' },
      stands: { en: 'it stands its ground', fr: 'elle reste en place' },
    },
    name: { en: 'No room to recoil', fr: 'Recul impossible' },
    meaning: {
      en: 'What becomes of a figure that cannot recoil.',
      fr: 'Ce que devient une figurine qui ne peut pas reculer.',
    },
  },
  figuresBlockSight: {
    kind: 'switch',
    rule: 'W7',
    default: false,
    name: { en: 'Figures block sight', fr: 'Les figurines coupent la vue' },
    meaning: {
      en: 'Nobody sees past a standing figure, friend or enemy.',
      fr: 'On ne voit pas au-delà d’une figurine debout, alliée ou ennemie.',
    },
  },
  wallReach: {
    kind: 'number',
    rule: 'W7',
    default: 10,
    least: 1,
    most: 200,
    name: { en: 'Sheltering behind a wall', fr: 'S’abriter derrière un mur' },
    meaning: {
      en: 'A wall covers a figure within this many millimetres of it.',
      fr: 'Un mur protège une figurine qui en est à ce nombre de millimètres au plus.',
    },
  },
  ordersInMelee: {
    kind: 'switch',
    rule: 'W9',
    default: false,
    name: { en: 'Orders from a melee', fr: 'Ordres depuis la mêlée' },
    meaning: {
      en: 'A leader in contact with a standing enemy may still give orders.',
      fr: 'Un chef au contact d’un ennemi debout peut encore donner des ordres.',
    },
  },
  poisonQuality: {
    kind: 'number',
    rule: 'W10',
    default: 1,
    least: 1,
    most: 4,
    name: { en: 'Strength of poison', fr: 'Force du poison' },
    meaning: {
      en: 'Points of Quality that a poisoned figure loses until it is cured.',
      fr: 'Points de Qualité qu’une figurine empoisonnée perd jusqu’à sa guérison.',
    },
  },
  slowMoves: {
    kind: 'number',
    rule: 'W10',
    default: 1,
    least: 1,
    most: 5,
    name: { en: 'Moves of the Slow', fr: 'Déplacements des Lents' },
    meaning: {
      en: 'The most moves that a Slow figure makes in an activation.',
      fr: 'Nombre maximal de déplacements d’une figurine Lente par activation.',
    },
  },
  classicSecondRoll: {
    kind: 'switch',
    rule: 'W11',
    default: false,
    name: { en: 'Classic casters roll again', fr: 'Second jet des lanceurs classiques' },
    meaning: {
      en: 'A classic caster also rolls for a buff or a control spell, as a reloaded one does.',
      fr: 'Un lanceur classique fait aussi un jet pour un renforcement ou un sort de contrôle, comme en magie revisitée.',
    },
  },
  spellsNeedSight: {
    kind: 'switch',
    rule: 'W16',
    default: true,
    name: { en: 'Spells need sight', fr: 'Sorts à vue' },
    meaning: {
      en: 'The target of any spell must be in sight. That of an attack always must.',
      fr: 'La cible de tout sort doit être en vue. Celle d’une attaque doit toujours l’être.',
    },
  },
  charmPersonalities: {
    kind: 'switch',
    rule: 'W16',
    default: false,
    name: { en: 'Charming personalities', fr: 'Charmer les personnalités' },
    meaning: {
      en: 'A spell may turn a personality against its band.',
      fr: 'Un sort peut retourner une personnalité contre sa bande.',
    },
  },
  settledSpells: {
    kind: 'switch',
    rule: 'W17',
    default: true,
    name: { en: 'Spells settled in advance', fr: 'Sorts fixés d’avance' },
    meaning: {
      en: 'A caster keeps the list or the spells that its band gives it. Otherwise it picks and rolls.',
      fr: 'Un lanceur garde la liste ou les sorts que sa bande lui donne. Sinon, il choisit et lance les dés.',
    },
  },
  weatherTurns: {
    kind: 'number',
    rule: 'W20',
    default: 0,
    least: 0,
    most: 20,
    name: { en: 'Changing weather', fr: 'Météo changeante' },
    meaning: {
      en: 'The weather is rolled anew after this many turns, in any scenario. With 0, only a spell changes it.',
      fr: 'La météo est relancée après ce nombre de tours, dans tout scénario. À 0, seul un sort la change.',
    },
  },
} satisfies SettingList;

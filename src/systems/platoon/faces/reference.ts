import type { SummaryLine } from '../../../contract/summary.ts';

export const REFERENCE: readonly SummaryLine[] = [
  { heading: { en: 'A turn', fr: 'Un tour' } },
  {
    steps: [
      {
        en: 'Draw a die. Its owner gives one unit an order.',
        fr: 'Tirez un dé. Son propriétaire donne un ordre à une unité.',
      },
      {
        en: 'A pinned unit tests. Pass: shed a pin and act. Fail: go Down. Double 6: blunder.',
        fr: 'Une unité sous le feu teste. Réussite : elle retire un marqueur et agit. Échec : À terre. Double 6 : bévue.',
      },
      {
        en: 'When the bag is empty, put the dice back{keepOrders, select, true {, but for any kept on Ambush or Down} other {}}.',
        fr: 'Quand le sac est vide, remettez-y les dés{keepOrders, select, true {, sauf ceux gardés en Embuscade ou À terre} other {}}.',
      },
    ],
  },
  {
    columns: [
      { en: 'Order', fr: 'Ordre' },
      { en: 'Effect', fr: 'Effet' },
    ],
    rows: [
      [
        { en: 'Fire', fr: 'Feu' },
        { en: 'Stand and shoot', fr: 'Tirer sur place' },
      ],
      [
        { en: 'Advance', fr: 'Avance' },
        { en: 'Move, then shoot; no fixed weapons', fr: 'Bouger, puis tirer ; pas d’arme fixe' },
      ],
      [
        { en: 'Run', fr: 'Course' },
        { en: 'Move far, assault or board', fr: 'Aller loin, assaillir ou embarquer' },
      ],
      [
        { en: 'Ambush', fr: 'Embuscade' },
        { en: 'Shoot during an enemy’s move', fr: 'Tirer pendant un mouvement ennemi' },
      ],
      [
        { en: 'Rally', fr: 'Ralliement' },
        { en: 'Shed {rallyPins} pins', fr: 'Retirer {rallyPins} marqueurs' },
      ],
      [
        { en: 'Down', fr: 'À terre' },
        { en: 'Take cover, also when shot at', fr: 'S’abriter, même sous un tir' },
      ],
    ],
  },
  {
    columns: [
      { en: 'Moving', fr: 'Mouvement' },
      { en: 'Advance', fr: 'Avance' },
      { en: 'Run', fr: 'Course' },
    ],
    rows: [
      [
        { en: 'On foot', fr: 'À pied' },
        '{footAdvance}{scale, select, centimetres { cm} other {″}}',
        '{footRun}{scale, select, centimetres { cm} other {″}}',
      ],
      [
        { en: 'Tracked', fr: 'Chenilles' },
        '{trackedAdvance}{scale, select, centimetres { cm} other {″}}',
        '{trackedRun}{scale, select, centimetres { cm} other {″}}',
      ],
      [
        { en: 'Wheeled', fr: 'Roues' },
        '{wheeledAdvance}{scale, select, centimetres { cm} other {″}}',
        '{wheeledRun}{scale, select, centimetres { cm} other {″}}',
      ],
    ],
  },
  {
    rule: 'P4',
    lead: { en: 'Ground', fr: 'Terrain' },
    text: {
      en: 'No running in rough ground or over walls. Vehicles go × {roadFactor} on roads.',
      fr: 'Pas de Course en terrain difficile ni par-dessus un muret. Véhicules × {roadFactor} sur route.',
    },
  },
  {
    columns: [
      { en: 'Troops', fr: 'Troupes' },
      { en: 'Morale', fr: 'Moral' },
      { en: 'Damage', fr: 'Dégâts' },
    ],
    rows: [
      [{ en: 'Recruits', fr: 'Recrues' }, '{recruitMorale}', '{recruitDamage}+'],
      [{ en: 'Regulars', fr: 'Réguliers' }, '{regularMorale}', '{regularDamage}+'],
      [{ en: 'Veterans', fr: 'Vétérans' }, '{veteranMorale}', '{veteranDamage}+'],
    ],
  },
  {
    rule: 'P5',
    lead: { en: 'Tests', fr: 'Tests' },
    text: {
      en: 'Two dice at or under morale, −1 a pin, plus an officer within {officerReach}{scale, select, centimetres { cm} other {″}}. Test on losing {testPercent}% of the men at once. Pins equal to morale remove a unit.',
      fr: 'Deux dés sans dépasser le moral, −1 par marqueur, plus un officier à {officerReach}{scale, select, centimetres { cm} other {″}}. Test après {testPercent} % de pertes d’un coup. Autant de marqueurs que de moral éliminent l’unité.',
    },
  },
  {
    rule: 'P6',
    lead: { en: 'Blunder', fr: 'Bévue' },
    text: {
      en: 'Up to {friendlyFire}: fire on friends. Otherwise flee.',
      fr: 'Jusqu’à {friendlyFire} : tir sur les siens. Sinon, fuite.',
    },
  },
  { heading: { en: 'Shooting', fr: 'Le tir' } },
  {
    columns: [
      { en: 'To hit: {hitNeed}+', fr: 'Pour toucher : {hitNeed}+' },
      { en: 'Die', fr: 'Dé' },
    ],
    rows: [
      [
        {
          en: 'Within {pointBlank}{scale, select, centimetres { cm} other {″}}',
          fr: 'À {pointBlank}{scale, select, centimetres { cm} other {″}} ou moins',
        },
        '+{pointBlankBonus}',
      ],
      [{ en: 'Each pin', fr: 'Par marqueur' }, '−{pinPenalty}'],
      [{ en: 'Over half range', fr: 'Au-delà de la demi-portée' }, '−{rangePenalty}'],
      [{ en: 'Recruits', fr: 'Recrues' }, '−{recruitPenalty}'],
      [{ en: 'On an Advance', fr: 'En Avance' }, '−{movingPenalty}'],
      [{ en: 'Target Down', fr: 'Cible À terre' }, '−{downPenalty}'],
      [{ en: '{smallTarget} men or fewer', fr: '{smallTarget} hommes ou moins' }, '−{smallPenalty}'],
      [{ en: 'Soft cover', fr: 'Couvert léger' }, '−{softCoverPenalty}'],
      [{ en: 'Hard cover', fr: 'Couvert lourd' }, '−{hardCoverPenalty}'],
    ],
  },
  {
    rule: 'P7',
    lead: { en: 'Limits', fr: 'Limites' },
    text: {
      en: '7 or worse: a 6, then a 6. A 1 always fails. Indirect: {indirectNeed}, then {rangingStep} easier each round.',
      fr: '7 ou pire : un 6, puis un 6. Un 1 échoue toujours. Indirect : {indirectNeed}, puis {rangingStep} de moins par coup.',
    },
  },
  {
    columns: [
      { en: 'Explosive', fr: 'Explosif' },
      { en: 'Hits', fr: 'Touches' },
      { en: 'Pins', fr: 'Marqueurs' },
      { en: 'Pen.', fr: 'Pén.' },
    ],
    rows: [
      [{ en: 'Light', fr: 'Léger' }, '{lightHits}', '{lightPins}', '+{lightPenetration}'],
      [{ en: 'Medium', fr: 'Moyen' }, '{mediumHits}', '{mediumPins}', '+{mediumPenetration}'],
      [{ en: 'Heavy', fr: 'Lourd' }, '{heavyHits}', '{heavyPins}', '+{heavyPenetration}'],
      [{ en: 'Massive', fr: 'Très lourd' }, '{massiveHits}', '{massivePins}', '+{massivePenetration}'],
    ],
  },
  {
    rule: 'P8',
    lead: { en: 'Armour', fr: 'Blindage' },
    text: {
      en: 'Side +{sideBonus}, rear +{rearBonus}, over half range −{spentPenalty}.',
      fr: 'Flanc +{sideBonus}, dos +{rearBonus}, au-delà de la demi-portée −{spentPenalty}.',
    },
  },
  {
    rule: 'P10',
    lead: { en: 'Effect', fr: 'Effet' },
    text: {
      en: 'One die, −{glancingPenalty} if only equalled, twice if beaten by {crushingMargin}. Up to {stunnedUpTo} stunned, {immobilisedUpTo} immobilised, {burningUpTo} on fire; higher, destroyed. Passengers take {wreckHits} hits.',
      fr: 'Un dé, −{glancingPenalty} si le seuil est égalé, deux fois s’il est dépassé de {crushingMargin}. Jusqu’à {stunnedUpTo} sonné, {immobilisedUpTo} immobilisé, {burningUpTo} en feu ; au-delà, détruit. Les passagers subissent {wreckHits} touches.',
    },
  },
  {
    rule: 'P11',
    lead: { en: 'Assault', fr: 'Assaut' },
    text: {
      en: '{defensiveFire, select, true {A defender with no order may fire. } other {}}One damage die a man, attacker first. More casualties wins, and destroys the loser.',
      fr: '{defensiveFire, select, true {Un défenseur sans ordre peut tirer. } other {}}Un dé de dégâts par homme, l’attaquant d’abord. Qui cause le plus de pertes détruit l’autre.',
    },
  },
];

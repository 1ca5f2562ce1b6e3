import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const command: Chapter = {
  title: { en: 'Orders and movement', fr: 'Les ordres et le mouvement' },
  rules: [
    {
      id: 'B1',
      title: { en: 'A skirmish', fr: 'L’escarmouche' },
      paragraphs: [
        source({
          en: 'A skirmish lasts {turns, plural, one {one turn} other {# turns}}. Each has five phases: initiative, orders, movement, combat and reorganisation.',
          fr: 'Une escarmouche dure {turns, plural, one {un tour} other {# tours}}. Chacun compte cinq phases : initiative, ordres, mouvement, combat et réorganisation.',
        }),
        published({ en: 'The table is 100 cm square.', fr: 'La table mesure 100 cm de côté.' }),
        ours({
          en: 'A force is drawn from one list, and costs at most {forcePoints} points. {rearrange, select, true {Each player in turn may rearrange it in its zone} other {It starts where the scenario puts it}}. A base is 4 cm across, and 4 cm deep for horse or 3 cm for foot.',
          fr: 'Une force est tirée d’une seule liste et coûte au plus {forcePoints} points. {rearrange, select, true {Chaque joueur à son tour peut la réarranger dans sa zone} other {Elle commence là où le scénario la place}}. Un socle fait 4 cm de front, sur 4 cm de profondeur à cheval ou 3 cm à pied.',
        }),
      ],
    },
    {
      id: 'B2',
      title: { en: 'Initiative', fr: 'L’initiative' },
      paragraphs: [
        source({
          en: 'A force has at most {mostCommanders, plural, one {one commander} other {# commanders}}. Each regains all his command points, about 4 for the chief. Both players roll a die, which they may bid points to improve. The higher chooses who goes first this turn.',
          fr: 'Une force a au plus {mostCommanders, plural, one {un commandant} other {# commandants}}. Chacun retrouve tous ses points de commandement, environ 4 pour le chef. Les deux joueurs lancent un dé, qu’ils peuvent améliorer en misant des points. Le meilleur choisit qui jouera en premier ce tour-ci.',
        }),
        ours({
          en: 'Bids come from the chief’s points, and are {sealedBids, select, true {sealed} other {made aloud, last turn’s first player first}}. Each point adds {bidBonus}, and is spent win or lose. A tie is rolled again with the same bids.',
          fr: 'La mise se prend sur les points du chef, et se fait {sealedBids, select, true {en secret} other {à voix haute, le premier joueur du tour passé d’abord}}. Chaque point ajoute {bidBonus} et est dépensé dans tous les cas. Une égalité se rejoue avec les mêmes mises.',
        }),
        ours({
          en: 'A commander needs no order, and rides up to {horseMove} cm as if in open order. He neither fights nor is attacked, and steps aside for any unit.',
          fr: 'Un commandant n’a pas besoin d’ordre, et parcourt jusqu’à {horseMove} cm comme en ordre lâche. Il ne combat pas, n’est jamais attaqué, et s’écarte devant toute unité.',
        }),
      ],
    },
    {
      id: 'B3',
      title: { en: 'Giving orders', fr: 'Donner les ordres' },
      paragraphs: [
        source({
          en: 'The first player spends points, and then the other: to change a unit’s order, to reorganise it, to rally it, or to pass a point to another commander.',
          fr: 'Le premier joueur dépense ses points, puis l’autre : pour changer l’ordre d’une unité, la réorganiser, la rallier, ou passer un point à un autre commandant.',
        }),
        published({
          en: 'Orders are laid face {faceDown, select, true {down} other {up}}. A command costs {orderCost, plural, one {one point} other {# points}} within {deputyRange} cm of the commander, or {chiefRange} cm of the chief, and as much again for each further such distance.',
          fr: 'Les ordres se posent face {faceDown, select, true {cachée} other {visible}}. Un ordre coûte {orderCost, plural, one {un point} other {# points}} jusqu’à {deputyRange} cm du commandant, ou {chiefRange} cm du chef, et autant par tranche supplémentaire.',
        }),
        ours({
          en: '{faceDown, select, true {An order is turned up when its unit moves or is charged, and at the latest when combat begins. You may pay to lay the same order again, as a bluff} other {Every order can be seen}}. A point that is passed costs its giver as much as an order would.',
          fr: '{faceDown, select, true {Un ordre est retourné quand son unité bouge ou est chargée, et au plus tard au début du combat. On peut payer pour reposer le même ordre, et bluffer} other {Tous les ordres sont visibles}}. Un point passé coûte à celui qui le donne autant qu’un ordre.',
        }),
        ours({
          en: 'Reorganising ends disorder, and removes each loss marker on a die at or under Morale{reorganisePenalty, plural, =0 {} other { less #}}. A fleeing unit rallies by passing a morale test{rallyPenalty, plural, =0 {} other { at −#}}: it faces about, with no order. A unit tries one of these once a turn, and may then be given an order.',
          fr: 'Se réorganiser met fin au désordre, et retire chaque pion de perte sur un dé qui ne dépasse pas le Moral{reorganisePenalty, plural, =0 {} other { moins #}}. Une unité en fuite se rallie sur un test de moral{rallyPenalty, plural, =0 {} other { à −#}} : elle fait demi-tour, sans ordre. Une unité ne tente l’un ou l’autre qu’une fois par tour, et peut ensuite recevoir un ordre.',
        }),
      ],
    },
    {
      id: 'B4',
      title: { en: 'The three orders', fr: 'Les trois ordres' },
      paragraphs: [
        source({
          en: 'On Move, a unit moves and manoeuvres, and shoots at the end of the turn. On Defend, it shoots before any melee, makes some manoeuvres, and shifts up to {shift} cm. Charge is the only way into melee{counterCharges, select, true {, and also allows a counter-charge} other {}}.',
          fr: 'En Mouvement, une unité bouge, manœuvre, et tire à la fin du tour. En Défense, elle tire avant toute mêlée, fait certaines manœuvres et se décale de {shift} cm au plus. La Charge est le seul moyen d’engager une mêlée{counterCharges, select, true {, et permet aussi de contre-charger} other {}}.',
        }),
        ours({
          en: 'On Defend, close order may turn {standingTurn}° on its centre, or face about. A unit on Charge that holds back may shift and turn in the same way.',
          fr: 'En Défense, l’ordre serré peut pivoter de {standingTurn}° sur son centre, ou faire demi-tour. Une unité en Charge qui attend peut se décaler et pivoter de même.',
        }),
        ours({
          en: '{counterCharges, select, true {A unit on Charge that has not yet charged may ride at one that charges its front. It moves first, and the two share the ground between them by their speeds. Both count as charging} other {Nobody counter-charges}}.',
          fr: '{counterCharges, select, true {Une unité en Charge qui n’a pas encore chargé peut se porter au-devant de celle qui la charge de face. Elle bouge d’abord, et les deux se partagent la distance selon leur vitesse. Toutes deux comptent comme chargeant} other {Personne ne contre-charge}}.',
        }),
      ],
    },
    {
      id: 'B5',
      title: { en: 'Standing orders', fr: 'Les ordres permanents' },
      paragraphs: [
        source({
          en: 'An order stands from turn to turn. A failed charge, disorder or flight loses it. A unit with none may shoot at the end of the turn, or else go {unorderedPercent}% of its move toward its own edge.',
          fr: 'Un ordre reste en place d’un tour sur l’autre. Une charge ratée, le désordre ou la fuite le font perdre. Une unité sans ordre peut tirer à la fin du tour, ou bien faire {unorderedPercent} % de son mouvement vers son bord de table.',
        }),
        ours({
          en: 'Units start {openingOrder, select, move {on Move} defend {on Defend} other {with no order}}, unless the scenario says otherwise. A disordered unit can be given a new order, but has −{disorderPenalty} Skill and no impetus until it reorganises.',
          fr: 'Les unités commencent {openingOrder, select, move {en Mouvement} defend {en Défense} other {sans ordre}}, sauf si le scénario en décide autrement. Une unité en désordre peut recevoir un nouvel ordre, mais elle a −{disorderPenalty} en Adresse et aucun impetus tant qu’elle ne s’est pas réorganisée.',
        }),
      ],
    },
    {
      id: 'B6',
      title: { en: 'Movement', fr: 'Le mouvement' },
      paragraphs: [
        source({
          en: 'The first player moves every unit, and then the other does, as their orders and their formation, close or open, allow.',
          fr: 'Le premier joueur déplace toutes ses unités, puis l’autre fait de même, selon ce que permettent leurs ordres et leur formation, serrée ou lâche.',
        }),
        ours({
          en: 'Foot moves {footMove} cm and horse {horseMove} cm. Open order goes and turns as it likes. Close order marches straight ahead, and turns by wheeling on a front corner, paying for the path of the other corner. It pays × {shuffleCost} to go sideways or back, × {roughCost} in rough ground, and {aboutFacePercent}% of its move to face about.',
          fr: 'L’infanterie parcourt {footMove} cm et la cavalerie {horseMove} cm. L’ordre lâche va et tourne à sa guise. L’ordre serré marche droit devant, et tourne en pivotant sur un coin avant, au prix du trajet de l’autre coin. Il paie × {shuffleCost} de côté ou à reculons, × {roughCost} en terrain difficile, et {aboutFacePercent} % de son mouvement pour un demi-tour.',
        }),
        ours({
          en: 'Friends pass through each other {passFriends, select, open {if either is in open order} always {freely} other {only when driven back}}. Any move but a charge ends at least {keepAway} cm from the enemy. A unit that knows both formations may change in place of moving, on Move or Defend. A unit in melee cannot move, and one in flight runs a full move toward its own edge.',
          fr: 'Deux unités amies se traversent {passFriends, select, open {si l’une est en ordre lâche} always {librement} other {seulement quand elles sont refoulées}}. Tout mouvement, sauf une charge, finit à {keepAway} cm au moins de l’ennemi. Une unité qui connaît les deux formations peut en changer au lieu de bouger, en Mouvement ou en Défense. Une unité en mêlée ne bouge pas, et une unité en fuite court un mouvement entier vers son bord.',
        }),
      ],
    },
  ],
};

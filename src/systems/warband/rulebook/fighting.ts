import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';
import { stickNamed } from '../settings/reaches.ts';

const HORROR = stickNamed('horrorStick');
const OBJECTIVE = stickNamed('objectiveStick');
const COMMAND = stickNamed('commandStick');
const SAVAGE = stickNamed('savageStick');
const HEAL = stickNamed('healStick');

export const fighting: Chapter = {
  title: { en: 'Fighting', fr: 'Le combat' },
  rules: [
    {
      id: 'W5',
      title: { en: 'Melee', fr: 'La mêlée' },
      paragraphs: [
        published({
          en: 'Each of two figures in contact rolls a die and adds its Combat. The loser recoils if the winner’s die is odd, and falls if it is even. If the winner’s total is at least {killRatio} times the loser’s, the loser is killed; at {gruesomeRatio} times, the kill is gruesome. A total can drop to zero or below, and any win against it is gruesome. A tie does nothing.',
          fr: 'Les deux figurines au contact lancent chacune un dé et ajoutent leur Combat. Le perdant recule si le dé du vainqueur est impair, et tombe s’il est pair. Si le total du vainqueur vaut au moins {killRatio} fois celui du perdant, celui-ci meurt ; à {gruesomeRatio} fois, sa mort est atroce. Un total peut descendre à zéro ou moins, et toute victoire contre lui est alors atroce. Une égalité est sans effet.',
        }),
        published({
          en: 'A figure loses {outnumbered} for each standing enemy in contact beyond the first. It adds {advantage} for being higher, behind an obstacle or in ambush, and has a like edge for being mounted or bigger. It adds {helplessBonus} against a fallen or transfixed enemy, whom any win kills. {freeHacks, select, true {A figure that leaves contact suffers a free hack from each standing enemy: a melee that can harm only itself.} other {A figure may leave contact unharmed.}}',
          fr: 'Une figurine perd {outnumbered} par ennemi debout au contact au-delà du premier. Elle ajoute {advantage} en hauteur, derrière un obstacle ou en embuscade, et tire un avantage semblable de sa monture ou de sa taille. Elle ajoute {helplessBonus} contre un ennemi à terre ou paralysé, que toute victoire tue. {freeHacks, select, true {Une figurine qui rompt le contact subit un coup gratuit de chaque ennemi debout : une mêlée où elle seule risque quelque chose.} other {Une figurine rompt le contact sans risque.}}',
        }),
        ours({
          en: '{woodAmbush, select, true {A figure is in ambush for its first attack if it began its activation in a wood, out of contact.} other {Nobody is ever in ambush.}} A recoil is {recoilWidths, plural, one {a base’s width} other {# base widths}} straight back, and a figure with no room for it {cornered, select, falls {falls} other {stands its ground}}. A free hack stops a figure only by felling or killing it.',
          fr: '{woodAmbush, select, true {Une figurine est en embuscade pour sa première attaque si elle a commencé son activation dans un bois, hors de tout contact.} other {Nul n’est jamais en embuscade.}} On recule tout droit {recoilWidths, plural, one {d’une largeur} other {de # largeurs}} de socle, et l’on {cornered, select, falls {tombe} other {ne bouge pas}} si la place manque. Un coup gratuit n’arrête une figurine que s’il la renverse ou la tue.',
        }),
      ],
    },
    {
      id: 'W6',
      title: { en: 'The fallen', fr: 'Les figurines à terre' },
      paragraphs: [
        source({
          en: 'Doubling a fallen or transfixed figure is a gruesome kill. A fallen figure can still strike back. {followUp, select, true {The winner of a melee may follow a recoiling enemy for free.} other {Nobody follows a recoiling enemy.}} {standingFirst, select, true {A figure in contact with a standing enemy may not attack a fallen one.} other {A figure may attack any enemy that it touches.}}',
          fr: 'Doubler une figurine à terre ou paralysée lui inflige une mort atroce. Une figurine à terre peut encore riposter. {followUp, select, true {Le vainqueur d’une mêlée peut suivre gratuitement l’ennemi qui recule.} other {On ne suit pas un ennemi qui recule.}} {standingFirst, select, true {Au contact d’un ennemi debout, on ne peut pas attaquer un ennemi à terre.} other {On peut attaquer n’importe quel ennemi au contact.}}',
        }),
        published({
          en: 'A fallen figure’s win counts only if its die shows at least {fallenStrikes}.',
          fr: 'La victoire d’une figurine à terre ne compte que si son dé montre au moins {fallenStrikes}.',
        }),
      ],
    },
    {
      id: 'W7',
      title: { en: 'Shooting', fr: 'Le tir' },
      paragraphs: [
        published({
          en: 'A shot is rolled like a melee, but cannot harm the shooter. It carries {rangeLengths, plural, one {one length} other {# lengths}} of the weapon’s stick, and loses {rangePenalty} for each beyond the first, {coverPenalty} against a target in cover, and {undeadPenalty} against the Undead. Nobody shoots while in contact with a standing enemy, or into a melee.',
          fr: 'Un tir se joue comme une mêlée, mais sans risque pour le tireur. Il porte à {rangeLengths, plural, one {une longueur} other {# longueurs}} de la réglette de l’arme, et perd {rangePenalty} par longueur au-delà de la première, {coverPenalty} contre une cible à couvert et {undeadPenalty} contre un mort-vivant. On ne tire ni au contact d’un ennemi debout, ni dans une mêlée.',
        }),
        source({
          en: 'To shoot into a wood, a figure must be touching its edge.',
          fr: 'Pour tirer dans un bois, il faut en toucher la lisière.',
        }),
        ours({
          en: 'Sight runs from centre to centre, and {figuresBlockSight, select, true {any figure that has not fallen blocks} other {figures do not block}} it. A wall covers a figure within {wallReach} mm of it. A figure inside a wood may shoot at another in the same wood.',
          fr: 'La ligne de vue va de centre à centre, et {figuresBlockSight, select, true {toute figurine qui n’est pas à terre la coupe} other {les figurines ne la coupent pas}}. Un mur protège une figurine qui en est à {wallReach} mm au plus. Dans un bois, on peut tirer sur une figurine du même bois.',
        }),
      ],
    },
    {
      id: 'W8',
      title: { en: 'Morale and victory', fr: 'Le moral et la victoire' },
      paragraphs: [
        published({
          en: `A morale test is {moraleDice} Quality dice. The figure makes one fleeing move for each failure, and is removed if they all fail. Friends within ${HORROR.en} of a gruesome kill test. Those that a leader led test when it is lost, and the whole band tests once when it has lost {shakenPercent}% of its figures.`,
          fr: `Un test de moral se fait avec {moraleDice} dés de Qualité. La figurine fuit d’un déplacement par échec, et on la retire si tous échouent. Les alliés à une ${HORROR.fr} d’une mort atroce font un test. Ceux qu’un chef menait en font un à sa perte, et toute la bande une fois, quand elle a perdu {shakenPercent}\u00a0% de ses figurines.`,
        }),
        ours({
          en: `Figures flee toward their own edge of the table, and are lost if they cross it; a fallen one spends its first move getting up. A band breaks, and loses, when {breakPercent}% of its figures are gone{vital, select, casters {, or with its last caster} leaders {, or with its last leader} other {}}. Otherwise the battle is scored after turn {turns}: the cost of each enemy removed, and {objectiveScore} for each objective held, by being the only side within ${OBJECTIVE.en} of it. Summoned figures count for neither strength nor score.`,
          fr: `On fuit vers son propre bord de table, et qui le franchit est perdu\u00a0; une figurine à terre emploie son premier déplacement à se relever. Une bande cède, et perd, quand {breakPercent}\u00a0% de ses figurines ont disparu{vital, select, casters {, ou avec son dernier lanceur de sorts} leaders {, ou avec son dernier chef} other {}}. Sinon, on compte les points après le tour {turns}\u00a0: le coût de chaque ennemi retiré, et {objectiveScore} par objectif tenu, c’est-à-dire dont un seul camp est à une ${OBJECTIVE.fr}. Les figurines invoquées ne comptent ni dans l’effectif ni dans le score.`,
        }),
      ],
    },
    {
      id: 'W9',
      title: { en: 'Leaders', fr: 'Les chefs' },
      paragraphs: [
        source({
          en: `Friends within ${COMMAND.en} of a Leader add 1 to their Quality rolls. A Leader gives three orders: to act as a group, to regroup, and to concentrate shooting. {oneOrder, select, true {It gives one order, as its last action.} other {It may go on acting after an order.}}{squads, select, true { A band of more than {squadsOver} figures is ordered in squads of up to {squadSize}, and its sub-leaders give orders too.} other {}}`,
          fr: `Les alliés à une ${COMMAND.fr} d’un Chef ajoutent 1 à leurs jets de Qualité. Un Chef donne trois ordres\u00a0: agir en groupe, se regrouper et concentrer le tir. {oneOrder, select, true {Il n’en donne qu’un, et c’est sa dernière action.} other {Il peut continuer d’agir après un ordre.}}{squads, select, true { Une bande de plus de {squadsOver} figurines se commande par escouades de {squadSize} au plus, et ses sous-chefs donnent aussi des ordres.} other {}}`,
        }),
        published({
          en: 'An order costs an action and reaches from {leastGroup} to {mostGroup} figures, which make one activation roll on the worst Quality among them. Concentrated shooting is a single shot, and takes {volleyPenalty} from the target’s roll for each shooter beyond the first.',
          fr: 'Un ordre coûte une action et s’adresse à un groupe de {leastGroup} à {mostGroup} figurines, qui font un seul jet d’activation sur leur pire Qualité. Un tir concentré est un tir unique, qui retire {volleyPenalty} au jet de la cible par tireur au-delà du premier.',
        }),
        ours({
          en: `Orders go to figures within ${COMMAND.en} that have not yet acted, {ordersInMelee, select, true {even from a leader who is} other {from a leader who is not}} in contact with a standing enemy. A fallen or transfixed leader helps nobody, and two leaders help no more than one. In a regroup each action is a move toward the leader. Concentrated shooting uses the worst shooter’s score, and is aimed with {strongActions, plural, one {one action} other {# actions}}.`,
          fr: `Un ordre s’adresse à des figurines à une ${COMMAND.fr} qui n’ont pas encore agi, et {ordersInMelee, select, true {peut venir d’un chef} other {vient d’un chef qui n’est pas}} au contact d’un ennemi debout. Un chef à terre ou paralysé n’aide personne, et deux chefs n’aident pas plus qu’un. Dans un regroupement, chaque action est un déplacement vers le chef. Un tir concentré prend la valeur du moins bon tireur, et devient un tir visé avec {strongActions, plural, one {une action} other {# actions}}.`,
        }),
      ],
    },
    {
      id: 'W10',
      title: { en: 'Special rules', fr: 'Les règles spéciales' },
      paragraphs: [
        source({
          en: `Special rules make good shots and great fighters, savages whose kills are gruesome to those within ${SAVAGE.en}, clerics who mend their friends within ${HEAL.en} and lay the Undead to rest, and creatures that bind an enemy without magic. A figure whose Quality would be worse than 6+ dies.`,
          fr: `Les règles spéciales font les bons tireurs et les grands bretteurs, les sauvages dont les coups horrifient à une ${SAVAGE.fr}, les prêtres qui soignent les leurs à une ${HEAL.fr} et rendent les morts au repos, et les créatures qui entravent un ennemi sans magie. Une figurine dont la Qualité deviendrait pire que 6+ meurt.`,
        }),
        published({
          en: 'Most of the costs are the published game’s, as are the rules for toughness, terror, assassins, draining, armour and tripping.',
          fr: 'La plupart des coûts viennent du jeu publié, comme les règles de robustesse, de terreur, d’assassinat, de drain, d’armure et de croc-en-jambe.',
        }),
        ours({
          en: 'Where we had only a name and a cost, we gave the rule an effect that fits the name: poison makes Quality {poisonQuality} worse until it is cured, and a Slow figure moves {slowMoves, plural, one {once} =2 {twice} other {# times}} an activation. Each is listed with the abilities, in words written from the same data that the battle reads.',
          fr: 'Quand nous n’avions qu’un nom et un coût, nous avons donné à la règle un effet qui convient à son nom : le poison dégrade la Qualité de {poisonQuality} jusqu’à la guérison, et une figurine Lente se déplace {slowMoves, plural, one {une} other {#}} fois par activation. Chacune figure parmi les capacités, dans un texte tiré des données mêmes que lit la bataille.',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const combat: Chapter = {
  title: { en: 'Combat', fr: 'Le combat' },
  rules: [
    {
      id: 'B7',
      title: { en: 'The combat phase', fr: 'La phase de combat' },
      paragraphs: [
        source({
          en: 'Combat is simultaneous. Each step is finished across the whole table, and its losses are taken together, before the next begins.',
          fr: 'Le combat est simultané. Chaque étape est résolue sur toute la table, et ses pertes sont subies ensemble, avant de passer à la suivante.',
        }),
        source({
          en: '(1) Units on Defend fire. (2) Chargers not yet in contact move again, and if still short test to keep their order. (3) Chargers that may shoot do. (4) A first round of melee. (5) Results, and pursuit. (6) A second round, for those still engaged. (7) Results, with no pursuit. (8) Units that have neither shot nor fought fire.',
          fr: '(1) Les unités en Défense tirent. (2) Les charges qui ne sont pas au contact bougent de nouveau, et si elles sont encore trop courtes, testent pour garder leur ordre. (3) Celles qui peuvent tirer en chargeant le font. (4) Premier round de mêlée. (5) Résultats et poursuite. (6) Second round, pour les unités encore engagées. (7) Résultats, sans poursuite. (8) Les unités qui n’ont ni tiré ni combattu font feu.',
        }),
        ours({
          en: 'A charge is declared in the movement phase, at an enemy in sight and within two moves, and for close order within {chargeArc}° of straight ahead. It turns toward its target and goes straight, stopping short of any other unit. On contact it squares up for nothing. The test to keep the order is on Morale{keepChargePenalty, plural, =0 {} other { less #}}.',
          fr: 'Une charge se déclare pendant le mouvement, sur un ennemi visible à deux mouvements au plus et, pour l’ordre serré, à {chargeArc}° au plus de son front. L’unité se tourne vers sa cible et va tout droit, en s’arrêtant devant toute autre unité. Au contact, elle s’aligne gratuitement. Le test pour garder l’ordre se fait sous le Moral{keepChargePenalty, plural, =0 {} other { moins #}}.',
        }),
      ],
    },
    {
      id: 'B8',
      title: { en: 'Melee', fr: 'La mêlée' },
      paragraphs: [
        source({
          en: 'Each engaged base rolls its one or two dice, and hits at or under its Skill. The target rolls a die for each hit, and cancels it at or under its Armour. Weapons and abilities alter both values.',
          fr: 'Chaque socle engagé lance un ou deux dés, et touche s’il ne dépasse pas son Adresse. La cible lance un dé par touche, et l’annule s’il ne dépasse pas son Armure. Armes et capacités modifient ces deux valeurs.',
        }),
        source({
          en: 'Horse that has charged {impetusRun} cm or more in the open adds its impetus to its Skill. It takes a penalty against foot behind an obstacle.',
          fr: 'La cavalerie qui a chargé {impetusRun} cm ou plus à découvert ajoute son impetus à son Adresse. Elle subit un malus contre des fantassins retranchés derrière un obstacle.',
        }),
        ours({
          en: 'That penalty is {obstaclePenalty}, and the impetus is lost too. Impetus counts in the first round only, in {openImpetus, select, true {either formation} other {close order}}.',
          fr: 'Ce malus est de {obstaclePenalty}, et l’impetus est perdu lui aussi. L’impetus ne compte qu’au premier round, {openImpetus, select, true {quelle que soit la formation} other {et en ordre serré}}.',
        }),
        ours({
          en: 'The bases along the engaged edge fight, up to {overlap} more than the enemy has there. A unit fights the enemy that it attacked, or else one to its front. A unit in flight does not strike back. No value counts for more than {bestValue}, and Skill and Morale never for less than 1.',
          fr: 'Les socles du côté engagé combattent, jusqu’à {overlap} de plus que l’ennemi n’en présente. Une unité combat celle qu’elle a attaquée, ou sinon celle qui lui fait face. Une unité en fuite ne riposte pas. Aucune valeur ne compte pour plus de {bestValue}, ni l’Adresse et le Moral pour moins de 1.',
        }),
      ],
    },
    {
      id: 'B9',
      title: { en: 'The result', fr: 'Le résultat' },
      paragraphs: [
        source({
          en: 'The result counts wounds, flank or rear charges, and numbers. The loser falls back or tests its morale, and the winner must pursue. On a tie both fall back, still facing. Nobody stays locked in melee.',
          fr: 'Le résultat tient compte des blessures, des charges de flanc ou de dos, et du nombre. Le perdant recule ou teste son moral, et le vainqueur doit le poursuivre. En cas d’égalité, chacun recule face à l’autre. Personne ne reste englué dans une mêlée.',
        }),
        ours({
          en: 'Each side scores the wounds that it dealt, +{flankBonus} for a flank or +{rearBonus} for a rear, and +{numbersBonus} for more bases or +{doubleBonus} for twice as many. A flank or rear charge is one whose last move starts with its centre behind the target’s front line. Units joined by any chain of contacts share one result.',
          fr: 'Chaque camp compte les blessures infligées, +{flankBonus} de flanc ou +{rearBonus} de dos, et +{numbersBonus} s’il a plus de socles ou +{doubleBonus} s’il en a le double. Une charge est de flanc ou de dos si son dernier mouvement part d’un centre situé derrière la ligne de front de la cible. Des unités liées par une chaîne de contacts partagent un même résultat.',
        }),
        ours({
          en: 'After a tie, both go back {tieFallBack} cm. A unit that loses by {narrowLoss} or less falls back {fallBackPercent}% of its move. By more, it tests: if it passes it falls back in disorder, and if not it flees a full move. The winner follows by the same share of its own move. A unit that flees off the table, or with no more than {scatterPercent}% of its bases, or has no way to flee, is lost{rideDown, select, true {, and so is one that is caught in flight and beaten again} other {}}.',
          fr: 'Après une égalité, chacun recule de {tieFallBack} cm. Une unité qui perd de {narrowLoss} ou moins recule de {fallBackPercent} % de son mouvement. Au-delà, elle teste : en cas de réussite elle recule en désordre, sinon elle fuit d’un mouvement entier. Le vainqueur suit de la même part de son propre mouvement. Une unité qui fuit hors de la table, ou sans avoir plus de {scatterPercent} % de ses socles, ou qui ne peut pas fuir, est perdue{rideDown, select, true {, tout comme celle qui est rattrapée dans sa fuite et battue de nouveau} other {}}.',
        }),
        ours({
          en: 'Each wound is a loss marker, and {baseWounds, plural, one {each removes} other {# remove}} a base. Each full third of its bases that a unit has lost takes {lostBasePenalty} from its Morale.',
          fr: 'Chaque blessure est un pion de perte, et {baseWounds, plural, one {chacun retire} other {# pions retirent}} un socle. Chaque tiers entier de ses socles qu’une unité a perdu retire {lostBasePenalty} à son Moral.',
        }),
      ],
    },
    {
      id: 'B10',
      title: { en: 'Shooting', fr: 'Le tir' },
      paragraphs: [
        source({
          en: 'Each base in range rolls its one or two shooting dice, and hits at or under its Skill. At long range every hit is rolled once more, and must hit again. A unit that loses a base to shooting tests its morale.',
          fr: 'Chaque socle à portée lance un ou deux dés de tir, et touche s’il ne dépasse pas son Adresse. À longue portée, chaque touche est relancée et doit réussir de nouveau. Une unité qui perd un socle au tir teste son moral.',
        }),
        ours({
          en: 'Armour {shootingSaves, select, true {saves as in melee} other {does not save}}. Skill is −{lightCoverPenalty} against light cover, −{heavyCoverPenalty} against heavy, and −{openPenalty} against open order. A unit that fails the test {shaken, select, disorder {is disordered, or flees if it already was} other {flees}}.',
          fr: 'L’Armure {shootingSaves, select, true {protège comme en mêlée} other {ne protège pas}}. L’Adresse est à −{lightCoverPenalty} contre un couvert léger, −{heavyCoverPenalty} contre un couvert lourd et −{openPenalty} contre l’ordre lâche. Une unité qui rate le test {shaken, select, disorder {est mise en désordre, ou fuit si elle l’était déjà} other {prend la fuite}}.',
        }),
        ours({
          en: 'Close order shoots with its front rank, within {fireArc}° of straight ahead. Open order shoots with every base, all round. Sight runs from centre to centre, and other units block it, except from a hill or for a weapon that shoots overhead. Nobody shoots into a melee, but a unit may shoot at those that it is about to fight.',
          fr: 'L’ordre serré tire de son premier rang, à {fireArc}° au plus de son front. L’ordre lâche tire de tous ses socles, dans toutes les directions. La vue va de centre à centre, et les autres unités la bloquent, sauf depuis une colline ou pour un tir en cloche. Nul ne tire dans une mêlée, mais une unité peut tirer sur celle qu’elle va combattre.',
        }),
      ],
    },
  ],
};

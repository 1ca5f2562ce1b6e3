import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const fighting: Chapter = {
  title: { en: 'An activation', fr: 'Une activation' },
  rules: [
    {
      id: 'C14',
      title: { en: 'Moving', fr: 'Le mouvement' },
      paragraphs: [
        source({
          en: 'One activation takes in a unit’s move, its shooting or fighting, and any morale test that follows. Over {marchSteps} steps from the enemy, it may move twice. Loose order is quicker and nimbler than close order. Changing formation is easy only between preferred formations.',
          fr: 'Une activation comprend le mouvement de l’unité, son tir ou son combat, et le test de moral qui peut suivre. À plus de {marchSteps} pas de l’ennemi, elle peut bouger deux fois. L’ordre lâche est plus rapide et plus souple que l’ordre serré. Changer de formation n’est facile qu’entre formations préférées.',
        }),
        ours({
          en: 'A move is a pivot and a straight line: {closeMove} steps in close order, {looseMove} in loose order, {dispersedMove} when dispersed. Close order wheels up to {wheel}°, goes only {sidestep} steps sideways or back, and may spend a move to face about. Neither of two moves may begin near the enemy. Skirmishers and their friends pass through each other, and all other units block the way. A unit in melee moves only to get clear.',
          fr: 'Un mouvement est un pivot puis une ligne droite : {closeMove} pas en ordre serré, {looseMove} en ordre lâche, {dispersedMove} en ordre dispersé. L’ordre serré pivote de {wheel}° au plus, ne fait que {sidestep} pas de côté ou à reculons, et peut consacrer un mouvement à un demi-tour. Aucun de deux mouvements ne peut commencer près de l’ennemi. Les tirailleurs et leurs amis se traversent ; toute autre unité barre le passage. Une unité en mêlée ne bouge que pour se dégager.',
        }),
        ours({
          en: 'A unit changes formation once in an activation, {formInMelee, select, true {even in} other {out of}} melee, keeping its front where it is. An easy change is free. Any other takes the whole activation.',
          fr: 'Une unité change de formation une fois par activation, {formInMelee, select, true {même en} other {hors}} mêlée, sans déplacer son front. Un changement facile est gratuit. Tout autre prend l’activation entière.',
        }),
      ],
    },
    {
      id: 'C15',
      title: { en: 'Attacking', fr: 'L’attaque' },
      paragraphs: [
        source({
          en: 'Only the active unit does harm. It rolls the dice that it drew, and the fewer it drew, the better.',
          fr: 'Seule l’unité active fait du mal. Elle lance les dés qu’elle a piochés, et moins elle en a pioché, mieux c’est.',
        }),
        ours({
          en: 'Each die needs {attackNeed}+. The attack lands if the failures are no more than its allowance, which starts at {allowance}. Add {closeBonus} for close order if the unit prefers it, and {flankBonus} on a flank or rear. Take off {fatiguePenalty} if the attacker is fatigued, {supportPenalty} for fighting the front of a supported unit, {groundPenalty} for fighting uphill or shooting into cover, and {turnedPenalty} for fighting an enemy that is not in front. It is never under 0.',
          fr: 'Chaque dé demande {attackNeed}+. L’attaque porte si les échecs ne dépassent pas sa tolérance, de {allowance} au départ. Ajoutez {closeBonus} en ordre serré si l’unité le préfère, et {flankBonus} de flanc ou de dos. Retirez {fatiguePenalty} si l’attaquant est fatigué, {supportPenalty} contre le front d’une unité soutenue, {groundPenalty} en montée ou en tirant sur un couvert, et {turnedPenalty} contre un ennemi qui n’est pas de face. Elle ne descend pas sous 0.',
        }),
        ours({
          en: 'A hit gives {hitFatigue} fatigue, {flawlessFatigue} more if no die failed, and {flankFatigue} more in melee on a flank or rear. An attack is on the flank or rear when the attacker faces its target and has its centre behind the line of the target’s front.',
          fr: 'Un coup inflige {hitFatigue} de fatigue, {flawlessFatigue} de plus si aucun dé n’échoue, et {flankFatigue} de plus en mêlée de flanc ou de dos. Une attaque est de flanc ou de dos quand l’attaquant fait face à sa cible et a son centre derrière la ligne du front de celle-ci.',
        }),
      ],
    },
    {
      id: 'C16',
      title: { en: 'Holding an attack', fr: 'Retenir une attaque' },
      paragraphs: [
        source({
          en: 'A unit may hold its attack, to release it with a later one in the same phase and multiply the effect. It is lost if the phase ends first.',
          fr: 'Une unité peut retenir son attaque pour la déclencher avec une autre de la même phase et en démultiplier l’effet. Elle est perdue si la phase finit avant.',
        }),
        ours({
          en: 'A held attack is not rolled. It adds {heldAllowance} to the allowance, and {heldFatigue} to the fatigue, of the next attack on the same enemy.',
          fr: 'Une attaque retenue ne se lance pas. Elle ajoute {heldAllowance} à la tolérance et {heldFatigue} à la fatigue de la prochaine attaque sur le même ennemi.',
        }),
      ],
    },
    {
      id: 'C17',
      title: { en: 'Fatigue', fr: 'La fatigue' },
      paragraphs: [
        source({
          en: 'A dispersed unit is useless at {uselessAt} fatigue and destroyed at {dispersedLimit}. Only close order stands in a melee: others give ground or collapse. Disorder means loose order. Foot that gives ground to horse fares badly. An enemy behind, a neighbour’s rout or the loss of the general weighs on morale.',
          fr: 'Une unité dispersée n’est plus bonne à rien à {uselessAt} de fatigue, et anéantie à {dispersedLimit}. Seul l’ordre serré tient en mêlée : les autres reculent ou s’effondrent. Le désordre est un passage en ordre lâche. Des fantassins qui reculent devant des cavaliers le paient cher. Un ennemi à revers, la déroute d’un voisin ou la perte du général pèsent sur le moral.',
        }),
        ours({
          en: 'A useless unit cannot attack. Loose order is destroyed at {looseLimit} fatigue, and close order at {closeLimit}. Out of close order, a unit that is hit falls back {fallBack} steps, or as far as it has room, and foot takes {riddenDown} more fatigue from mounted troops. {disorder, select, true {A melee hit on the flank or rear of close order throws it into loose order, if it has room to spread.} other {Disorder is not in play.}}',
          fr: 'Une unité bonne à rien n’attaque plus. L’ordre lâche est anéanti à {looseLimit} de fatigue, l’ordre serré à {closeLimit}. Hors de l’ordre serré, une unité touchée recule de {fallBack} pas, ou d’autant qu’elle peut, et des fantassins subissent {riddenDown} de fatigue en plus face à des troupes montées. {disorder, select, true {Un coup de flanc ou de dos en mêlée fait passer l’ordre serré en ordre lâche, s’il a la place de s’étaler.} other {Le désordre n’est pas en vigueur.}}',
        }),
        ours({
          en: 'In a morale test, a unit counts {dread} more fatigue if an enemy touches its flank or rear, if a friend that touched it has fallen or fled in this turn, or if its general is lost. These do not add up.',
          fr: 'Dans un test de moral, une unité compte {dread} de fatigue en plus si un ennemi touche son flanc ou son dos, si un ami qui la touchait est tombé ou a fui ce tour-ci, ou si son général est perdu. Ces causes ne se cumulent pas.',
        }),
      ],
    },
    {
      id: 'C18',
      title: { en: 'Attributes, bows and support', fr: 'Attributs, arcs et soutien' },
      paragraphs: [
        source({
          en: 'Troops may be heavy, protected, guard, archers, mixed archers, pikemen, fierce or big brutes. The author says what guard does, and leaves the rest open.',
          fr: 'Les troupes peuvent être lourdes, protégées, de la garde, archers, mixtes, piquiers, féroces ou gros balèzes. L’auteur ne définit que la garde.',
        }),
        ours({
          en: 'Each attribute’s effect is written on the unit’s card. Bows reach {bowRange} steps, at an enemy ahead and in sight, when neither unit is in melee. A unit is supported by a friend within {supportSteps} steps of the middle of its rear. Troops that feign flight give twice the usual ground after the attack, and the attacker follows them in disorder.',
          fr: 'L’effet de chaque attribut figure sur la carte de l’unité. Les arcs portent à {bowRange} pas, sur un ennemi situé devant et en vue, si aucune des deux unités n’est en mêlée. Une unité est soutenue par un ami à {supportSteps} pas au plus du milieu de son dos. Les troupes qui simulent la fuite reculent du double après l’attaque, et l’attaquant les suit en désordre.',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const bag: Chapter = {
  title: { en: 'Command by the bag', fr: 'Le commandement par la pioche' },
  rules: [
    {
      id: 'C5',
      title: { en: 'The bag', fr: 'La pioche' },
      paragraphs: [
        source({
          en: 'There are four ways to activate units, and the bag is {activation, select, bag {the one in play} other {not the one in play}}. Each army has a bag with {bluePerUnit} blue dice for each unit, and some red dice: 3 or 4 as a rule, and more for a badly led army. Drawn dice go to a discard, and return when the turn ends.',
          fr: 'Il y a quatre façons d’activer les unités, et la pioche {activation, select, bag {est celle en vigueur} other {n’est pas celle en vigueur}}. Chaque armée a une pioche de {bluePerUnit} dés bleus par unité, plus des dés rouges : 3 ou 4 d’ordinaire, davantage si elle est mal commandée. Les dés piochés vont à la défausse et reviennent en fin de tour.',
        }),
      ],
    },
    {
      id: 'C6',
      title: { en: 'Initiative', fr: 'L’initiative' },
      paragraphs: [
        source({
          en: 'Each player secretly takes from 1 to {initiativeDice} dice from the bag, then rolls them. The higher total has the first phase. After a tie, start again.',
          fr: 'Chaque joueur prend en secret de 1 à {initiativeDice} dés dans sa pioche, puis les lance. Le plus haut total joue la première phase. En cas d’égalité, on recommence.',
        }),
        ours({
          en: 'Only blues are staked. {tiedStakes, select, returned {Tied dice go back, and those that decide} other {Tied or not, they}} are discarded. If neither bag has a blue, each player rolls one die.',
          fr: 'On ne mise que des bleus. {tiedStakes, select, returned {Les dés d’une égalité retournent dans la pioche, et ceux qui départagent} other {Égalité ou non, ils}} sont défaussés. Si aucune pioche n’a de bleu, chacun lance un dé.',
        }),
      ],
    },
    {
      id: 'C7',
      title: { en: 'Activating a unit', fr: 'Activer une unité' },
      paragraphs: [
        source({
          en: 'Draw as many dice as the unit’s value. Draw {chainBonus} fewer if it touches the unit activated just before in this phase, and that unit is of its division. Draw {noFocusPenalty} more if its division lacks the focus, and {farPenalty} more if it is far from its division. Always draw one at least.',
          fr: 'Piochez autant de dés que la valeur de l’unité. Piochez-en {chainBonus} de moins si elle touche l’unité activée juste avant dans cette phase, et que celle-ci est de sa division. Piochez-en {noFocusPenalty} de plus si sa division n’a pas le focus, et {farPenalty} de plus si elle en est loin. On pioche toujours un dé au moins.',
        }),
        ours({
          en: 'Units touch when they are within {touchSteps, plural, one {one step} other {# steps}}. Those that touched a unit before it moved still count as touching it, so that a line can advance. A unit is far when every other unit of its division is over {farSteps} steps away; the last of a division never is. The bag must hold enough dice for the draw.',
          fr: 'Deux unités se touchent à {touchSteps} pas ou moins. Celles qui touchaient une unité avant son mouvement comptent encore, pour qu’une ligne puisse avancer. Une unité est loin quand toutes les autres de sa division sont à plus de {farSteps} pas ; la dernière d’une division ne l’est jamais. La pioche doit contenir assez de dés.',
        }),
      ],
    },
    {
      id: 'C8',
      title: { en: 'Red dice', fr: 'Les dés rouges' },
      paragraphs: [
        source({
          en: 'After an activation that drew a red, the phase passes to the other player. If that player’s bag has no red left, the turn ends. A unit that draws {stallReds} reds also does nothing, and is spent for the turn. No unit activates twice in a turn.',
          fr: 'Après une activation où sort un rouge, la main passe à l’adversaire. Si sa pioche n’a plus de rouge, le tour s’achève. Une unité qui tire {stallReds} rouges ne fait rien, et ne s’active plus de ce tour. Nulle unité ne s’active deux fois par tour.',
        }),
        ours({
          en: 'More reds do the same. {mayGiveUp, select, true {You may give up the phase, and must} other {You give up the phase only}} if you can pick no unit. Two phases running with no draw end the turn.',
          fr: 'Davantage de rouges font de même. {mayGiveUp, select, true {Vous pouvez passer la main, et le devez} other {Vous ne passez la main que}} si aucune unité ne peut être choisie. Deux phases de suite sans tirage finissent le tour.',
        }),
      ],
    },
  ],
};

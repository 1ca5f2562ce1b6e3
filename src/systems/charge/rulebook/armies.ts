import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const armies: Chapter = {
  title: { en: 'The armies', fr: 'Les armées' },
  rules: [
    {
      id: 'C1',
      title: { en: 'Steps', fr: 'Les pas' },
      paragraphs: [
        source({
          en: 'Distances are counted in steps. A unit’s front is 8 steps wide. A dozen units a side want a table 120 steps across, and two dozen want 180. A step is 0.5, 0.75, 1 or 1.5 cm, to suit your bases.',
          fr: 'Les distances se comptent en pas. Le front d’une unité mesure 8 pas. Une douzaine d’unités par camp demande une table de 120 pas de large, et deux douzaines 180. Un pas vaut 0,5, 0,75, 1 ou 1,5 cm, selon vos socles.',
        }),
      ],
    },
    {
      id: 'C2',
      title: { en: 'Units', fr: 'Les unités' },
      paragraphs: [
        source({
          en: 'A unit has one or more preferred formations, some attributes, and a value of 2, 3 or 4. The value stands for drill, reputation and will, and lower is better.',
          fr: 'Une unité a une ou plusieurs formations préférées, des attributs et une valeur de 2, 3 ou 4. La valeur résume son entraînement, son renom et son ardeur : plus elle est basse, mieux c’est.',
        }),
      ],
    },
    {
      id: 'C3',
      title: { en: 'Formations and ground', fr: 'Formations et terrain' },
      paragraphs: [
        source({
          en: 'Any unit can take any of three formations. Close order is ranks and files. Loose order is a crowd, as wide and deeper. Dispersed order is a screen of skirmishers. Close order stays out of broken ground, and difficult ground admits only the dispersed.',
          fr: 'Toute unité peut adopter trois formations. L’ordre serré aligne rangs et files. L’ordre lâche est une foule, aussi large et plus profonde. L’ordre dispersé est un rideau de tirailleurs. Le terrain accidenté est interdit à l’ordre serré, et le terrain difficile n’admet que l’ordre dispersé.',
        }),
        ours({
          en: 'The three formations are 4, 6 and 3 steps deep. Woods, marshes, rocks and ruins are {woodsDifficult, select, true {difficult} other {broken}}. Other rough ground{wallsBroken, select, true {, walls and hedges are broken} other { is broken, but walls and hedges hinder nobody}}. Ground is judged along the path of a unit’s centre, and under the whole unit where it stops.',
          fr: 'Les trois formations ont 4, 6 et 3 pas de profondeur. Bois, marais, rochers et ruines sont {woodsDifficult, select, true {difficiles} other {accidentés}}. Les autres terrains gênants{wallsBroken, select, true {, les murets et les haies sont accidentés} other { sont accidentés, mais murets et haies ne gênent personne}}. On juge le terrain sur le trajet du centre de l’unité, et sous toute l’unité là où elle s’arrête.',
        }),
      ],
    },
    {
      id: 'C4',
      title: { en: 'Divisions and the focus', fr: 'Divisions et focus' },
      paragraphs: [
        source({
          en: 'An army is made of divisions, which deploy without mixing: behind a screen, or in turn, a division at a time. With both armies in sight, each player secretly gives one division the focus, and the two choices are shown together.',
          fr: 'Une armée se compose de divisions, qui se déploient sans se mêler : derrière un paravent, ou à tour de rôle, une division à la fois. Les deux armées en vue, chacun donne en secret le focus à une division, et les deux choix sont révélés ensemble.',
        }),
        ours({
          en: 'Divisions are mixed when a unit stands on the line between the centres of two units of another{mixing, select, alone {, and touches none of its own} other {}}. {cardFocus, plural, =0 {Only the bag has a use for the focus, so the card systems skip that choice.} other {In the card systems the focus is on the general’s division, whose manoeuvre ratings are # better.}}',
          fr: 'Des divisions sont mêlées quand une unité se trouve sur la ligne qui joint les centres de deux unités d’une autre{mixing, select, alone {, sans en toucher aucune de la sienne} other {}}. {cardFocus, plural, =0 {Le focus ne sert qu’à la pioche : les systèmes à cartes s’en passent.} other {Avec les cartes, le focus va à la division du général, dont la manœuvre s’améliore de #.}}',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const ending: Chapter = {
  title: { en: 'The end of a turn', fr: 'La fin du tour' },
  rules: [
    {
      id: 'B11',
      title: { en: 'Reorganisation', fr: 'La réorganisation' },
      paragraphs: [
        source({
          en: 'Roll for ambushers, flank marches and reinforcements, and then check the scenario’s conditions.',
          fr: 'Lancez pour les embuscades, les marches de flanc et les renforts, puis vérifiez les conditions du scénario.',
        }),
        ours({
          en: 'Both players know which units are to come, and only their owner knows where. Ambushers wait in ground that gives cover. A flank march comes within {edgeDepth} cm of a side edge, and reinforcements as near to their own. None appears in the enemy’s zone.',
          fr: 'Les deux joueurs savent quelles unités sont attendues, mais seul leur propriétaire sait où. Une embuscade attend dans un terrain qui offre un couvert. Une marche de flanc débouche à {edgeDepth} cm au plus d’un bord latéral, et des renforts aussi près du leur. Nul n’apparaît dans la zone ennemie.',
        }),
        ours({
          en: 'At the end of the first turn, ambushers appear on {ambushRoll} or less, a flank march on {flankRoll} and reinforcements on {reinforcementRoll}. Each later turn adds {arrivalStep}. The unit stands as near to its place as it can while {arrivalGap} cm from every enemy, and takes any order for nothing.',
          fr: 'À la fin du premier tour, une embuscade surgit sur {ambushRoll} ou moins, une marche de flanc sur {flankRoll} et des renforts sur {reinforcementRoll}. Chaque tour suivant ajoute {arrivalStep}. L’unité se place au plus près de son point, à {arrivalGap} cm au moins de tout ennemi, et reçoit gratuitement un ordre.',
        }),
        ours({
          en: 'A side scores the cost of the enemy’s lost bases, and {fleeingPercent}% of those in flight. It scores {objectiveScore} for each objective where it has more bases within {objectiveReach} cm, those in flight aside. The higher score wins after the last turn. A force that has lost {breakPercent}% of its troops’ cost loses at once.',
          fr: 'Un camp marque le coût des socles ennemis perdus, et {fleeingPercent} % de ceux qui fuient. Il marque {objectiveScore} par objectif où il a le plus de socles à {objectiveReach} cm ou moins, fuyards exclus. Le meilleur score l’emporte après le dernier tour. Une force qui a perdu {breakPercent} % du coût de ses troupes est vaincue aussitôt.',
        }),
      ],
    },
  ],
};

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const characters: Chapter = {
  title: { en: 'The characters', fr: 'Les personnages' },
  rules: [
    {
      id: 'H4',
      title: { en: 'The individual phase', fr: 'La phase individuelle' },
      paragraphs: [
        source({
          en: 'Hours of small fights leave their mark. Each character in the melee takes {meleeDice}d{damageSides} of damage. Add {rashDice} to the number of dice if the order was to charge or flee, and {outcomeDice} in defeat. Take away {outcomeDice} in victory, {armourDice} for heavy armour or protection as good, and {senseDice} for passing Battle Sense against their own army’s strategic difficulty.',
          fr: 'Des heures d’accrochages laissent des traces. Chaque personnage dans la mêlée subit {meleeDice}d{damageSides} de dégâts. Ajoutez {rashDice} au nombre de dés si l’ordre était de charger ou de fuir, et {outcomeDice} en défaite. Retirez-en {outcomeDice} en victoire, {armourDice} pour une armure lourde ou une protection équivalente, et {senseDice} pour un Sens des batailles réussi contre la difficulté stratégique de sa propre armée.',
        }),
        ours({
          en: 'There are never fewer than no dice. In a game of wound levels, {lightWound} points make one level, {seriousWound} make two and {graveWound} make three, for damage and healing alike.',
          fr: 'Le nombre de dés ne descend pas sous zéro. Dans un jeu à niveaux de blessure, {lightWound} points font un niveau, {seriousWound} en font deux et {graveWound} en font trois, pour les dégâts comme pour les soins.',
        }),
      ],
    },
    {
      id: 'H5',
      title: { en: 'The rear guard', fr: 'L’arrière-garde' },
      paragraphs: [
        source({
          en: 'Nobody is hurt in the rear guard. Each character there has one action a turn, whatever the game master allows. Being tended restores {healingDice}d{damageSides}.',
          fr: 'Personne n’est blessé à l’arrière-garde. Chaque personnage y dispose d’une action par tour, au gré du MJ. Recevoir des soins rend {healingDice}d{damageSides}.',
        }),
        ours({
          en: 'Healing stops at the character’s maximum, and {healingRaises, select, true {can} other {cannot}} put one who is down back on their feet.',
          fr: 'Les soins s’arrêtent au maximum du personnage, et {healingRaises, select, true {peuvent} other {ne peuvent pas}} relever celui qui est à terre.',
        }),
      ],
    },
    {
      id: 'H6',
      title: { en: 'The heroic phase', fr: 'La phase héroïque' },
      paragraphs: [
        source({
          en: 'Each character in the melee tests Battle Sense against the enemy’s strategic difficulty, with +{tide} in victory and −{tide} in defeat. A pass earns an opportunity from the game master, and the others in the melee may join it.',
          fr: 'Chaque personnage dans la mêlée teste son Sens des batailles contre la difficulté stratégique ennemie, avec +{tide} en victoire et −{tide} en défaite. Une réussite lui vaut une opportunité du MJ, que les autres personnages de la mêlée peuvent rejoindre.',
        }),
        ours({
          en: '{opportunitiesATurn, plural, one {There is one a turn. The best total leads it} other {There are up to # a turn, played in order. The best totals that pass each lead one}}; on a tie, the first in the party, unless the game master picks another.',
          fr: '{opportunitiesATurn, plural, one {Il y en a une par tour. Le meilleur total la mène} other {Il y en a jusqu’à # par tour, jouées l’une après l’autre. Les meilleurs totaux réussis en mènent une chacun}} ; à égalité, le premier du groupe, sauf si le MJ en désigne un autre.',
        }),
      ],
    },
    {
      id: 'H7',
      title: { en: 'Opportunities', fr: 'Les opportunités' },
      paragraphs: [
        source({
          en: 'An opportunity is a deed by which a handful can turn a battle. It has an objective and a score, from 1 for an ordinary one to 3 for a decisive one. It may have a limit in rounds, and a side effect. Play it with your own game’s rules, in {minutes} minutes at most.',
          fr: 'Une opportunité est un coup de main par lequel quelques-uns peuvent retourner une bataille. Elle a un objectif et un score, de 1 pour une occasion ordinaire à 3 pour une action décisive. Elle peut avoir une limite en rounds et un effet secondaire. Jouez-la avec les règles de votre jeu, en {minutes} minutes au plus.',
        }),
        source({
          en: 'Success adds its score{scoreWorth, plural, one {} other {, times #,}} to the army’s next roll of Art of War. Failure takes as much away.',
          fr: 'Une réussite ajoute son score{scoreWorth, plural, one {} other {, multiplié par #,}} au prochain jet d’Art de la guerre de l’armée. Un échec en retire autant.',
        }),
        ours({
          en: 'A hindered general or leader is at −{hindrance} for the rest of the battle. An opportunity may be left to the dice: it succeeds {successChance} times in 100, and each who takes part suffers {perilDice}d{damageSides}. Playtests settle them all that way.',
          fr: 'Un général ou un meneur gêné subit −{hindrance} jusqu’à la fin de la bataille. Une opportunité peut être laissée aux dés : elle réussit {successChance} fois sur 100, et chaque participant subit {perilDice}d{damageSides}. Les simulations les règlent toutes ainsi.',
        }),
      ],
    },
    {
      id: 'H8',
      title: { en: 'Preparing them', fr: 'Les préparer' },
      paragraphs: [
        source({
          en: 'Prepare at least five that belong to your world and your story. When one is earned, offer whichever suits the moment. Duels fit some settings and not others.',
          fr: 'Préparez-en au moins cinq, taillées pour votre univers et votre histoire. Quand l’une est gagnée, proposez celle qui convient au moment. Les duels vont à certains univers, pas à tous.',
        }),
        ours({
          en: 'Twenty are ready to use, from several genres. Seven of them retell the author’s examples. You may also write one in the middle of the battle. Each that you prepared is offered {opportunitiesReturn, select, true {again once all have been played} other {once}}.',
          fr: 'Vingt sont prêtes à l’emploi, dans plusieurs genres. Sept d’entre elles reprennent les exemples de l’auteur. Vous pouvez aussi en écrire une en pleine bataille. Chacune de celles que vous avez préparées {opportunitiesReturn, select, true {revient quand toutes ont été jouées} other {n’est proposée qu’une fois}}.',
        }),
      ],
    },
    {
      id: 'H9',
      title: { en: 'Experience and glory', fr: 'Expérience et gloire' },
      paragraphs: [
        source({
          en: 'The character who found the opportunity earns {leaderShare}% of its experience, and each of the others {friendShare}%. Where the game has glory, the leader earns more of it than the rest.',
          fr: 'Le personnage qui a trouvé l’opportunité gagne {leaderShare} % de son expérience, et chacun des autres {friendShare} %. Si le jeu connaît la gloire, le meneur en gagne plus que les autres.',
        }),
        ours({
          en: 'Experience is earned even in failure, rounded down, and is {experience} for each point of score unless the opportunity says otherwise. Glory comes only with success: {leaderGlory} a point to the leader and {friendGlory} to the others.',
          fr: 'L’expérience se gagne même dans l’échec, arrondie à l’inférieur, et vaut {experience} par point de score sauf mention contraire. La gloire ne vient qu’avec la réussite : {leaderGlory} par point pour le meneur et {friendGlory} pour les autres.',
        }),
      ],
    },
    {
      id: 'H10',
      title: { en: 'The placement phase', fr: 'La phase de placement' },
      paragraphs: [
        source({
          en: 'Each character chooses where to spend the next turn. Reaching the rear guard takes Battle Sense against {rearDifficulty}.',
          fr: 'Chaque personnage choisit où passer le tour suivant. Gagner l’arrière-garde demande un Sens des batailles contre {rearDifficulty}.',
        }),
        ours({
          en: 'Returning to the melee is free, and everyone starts {startingPlace, select, melee {there} other {in the rear guard}}.',
          fr: 'Retourner dans la mêlée est gratuit, et tout le monde {startingPlace, select, melee {y commence} other {commence à l’arrière-garde}}.',
        }),
      ],
    },
  ],
};

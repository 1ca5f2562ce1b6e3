extends: heroes
name: { en: A 2d6 game, fr: Un jeu à 2d6 }
summary:
  en: 2d6 + skill, against 9.
  fr: 2d6 + compétence, contre 9.
settings:
  testDice: 2
  testSides: 6
  skillAdds: points
  explosions: 0
  usualSkill: 1
  difficulty: 9
  rearDifficulty: 7
  standoff: 1
  tiredness: 1
  tide: 1
  scoreWorth: 1
  hindrance: 1

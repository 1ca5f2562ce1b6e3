extends: heroes
name: { en: A d20 game, fr: Un jeu au d20 }
summary:
  en: d20 + skill, against 15.
  fr: d20 + compétence, contre 15.
settings:
  testDice: 1
  testSides: 20
  skillAdds: points
  explosions: 0
  usualSkill: 4
  difficulty: 15
  rearDifficulty: 10
  standoff: 2
  tiredness: 2
  tide: 2
  scoreWorth: 1
  hindrance: 1

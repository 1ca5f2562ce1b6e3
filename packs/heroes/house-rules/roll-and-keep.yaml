extends: heroes
name: { en: Roll and keep, fr: Lancer et garder }
summary:
  en: 3 + skill exploding d10s, keep 3, against 25.
  fr: 3 + compétence d10 explosifs, 3 gardés, contre 25.
settings:
  testDice: 3
  testSides: 10
  skillAdds: dice
  explosions: 2
  usualSkill: 2
  difficulty: 25
  rearDifficulty: 20
  standoff: 3
  tiredness: 3
  tide: 3
  scoreWorth: 2
  hindrance: 1

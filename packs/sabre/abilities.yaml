abilities:
  longLance:
    name: { en: Long Lances, fr: Longues lances }
    effects: [{ at: enemyArmour, when: [withImpetus], add: -2 }]
  wings:
    name: { en: Wings, fr: Ailes }
    effects: [{ at: result, when: [withImpetus], add: 1 }]
  spears:
    name: { en: Spears, fr: Lances légères }
    effects: [{ at: melee, when: [charging], add: 1 }]
  axes:
    name: { en: Great Axes, fr: Bardiches }
    effects: [{ at: enemyArmour, when: [toFront], add: -2 }]
  pikes:
    name: { en: Pikes, fr: Piques }
    effects:
      - { at: enemyImpetus, when: [toFront], add: -2 }
      - { at: fightingRanks, when: [toFront], add: 1 }
  salvo:
    name: { en: Salvo, fr: Salve }
    effects: [{ at: firingRanks, when: [defending], add: 1 }]
  laager:
    name: { en: Dug In, fr: Retranchés }
    effects:
      - { at: morale, when: [inCover], add: 2 }
      - { at: firingRanks, when: [inCover], add: 1 }
  throng:
    name: { en: Throng, fr: Multitude }
    effects: [{ at: fightingRanks, add: 1 }]
  ponies:
    name: { en: Steppe Ponies, fr: Chevaux des steppes }
    effects: [{ at: move, add: 5 }]
  elusive:
    name: { en: Elusive, fr: Insaisissables }
    effects: [{ at: armour, when: [underFire, inOpenOrder], add: 2 }]

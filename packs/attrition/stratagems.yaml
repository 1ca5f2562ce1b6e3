# Stratagems (A28): abilities that act on cards. Their command cards join the deck when the setting `stratagems` is on.
abilities:
  espionage:
    name: { en: Espionage, fr: Espionnage }
    effects:
      - { at: revealCards, add: 4 }
      - { at: drawCards, add: 1 }
  confusion:
    name: { en: Confusion, fr: Confusion }
    effects:
      - { at: freezeCards, add: 2 }
  desertion:
    name: { en: Desertion, fr: Désertion }
    effects:
      - { at: removeCards, add: 2 }
  sedition:
    name: { en: Sedition, fr: Sédition }
    card: 292
    effects:
      - { at: transformEnemy, add: 1 }
  accolade:
    name: { en: Accolade, fr: Adoubement }
    card: 290
    effects:
      - { at: transformFriend, add: 2 }
  rally:
    name: { en: Rally, fr: Ralliement }
    card: 291
    effects:
      - { at: addCards, add: 2 }
cards:
  025:
    name: { en: A Spy, fr: Un espion }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [espionage]
    copies: 2
  026:
    name: { en: False Orders, fr: De faux ordres }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [confusion]
    copies: 2
  027:
    name: { en: A Purse of Bezants, fr: Une bourse de besants }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [desertion]
    copies: 2
  028:
    name: { en: Whispers, fr: Des murmures }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [sedition]
    copies: 2
  029:
    name: { en: Spurs to Win, fr: Des éperons à gagner }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [accolade]
    copies: 2
  030:
    name: { en: 'To the Standard!', fr: 'À l’étendard !' }
    colour: green
    shoot: 0
    melee: 0
    morale: 2
    abilities: [rally]
    copies: 2

  # The cards that they bring in.
  290:
    name: { en: Newly Knighted, fr: Nouveaux adoubés }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    copies: 8
  291:
    name: { en: Stragglers, fr: Traînards }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    copies: 8
  292:
    name: { en: Doubt, fr: Le doute }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    copies: 4

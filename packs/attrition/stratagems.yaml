# Stratagems (A28): abilities that act on cards. Their command cards join the deck when the setting `stratagems` is on.
# A pack that has its own card under one of their numbers keeps it whole.
abilities:
  espionageStratagem:
    name: { en: Espionage, fr: Espionnage }
    effects:
      - { at: revealCards, add: 4 }
      - { at: drawCards, add: 1 }
  confusionStratagem:
    name: { en: Confusion, fr: Confusion }
    effects:
      - { at: freezeCards, add: 2 }
  desertionStratagem:
    name: { en: Desertion, fr: Désertion }
    effects:
      - { at: removeCards, add: 2 }
  seditionStratagem:
    name: { en: Sedition, fr: Sédition }
    card: 7288
    effects:
      - { at: transformEnemy, add: 1 }
  accoladeStratagem:
    name: { en: Accolade, fr: Adoubement }
    card: 7286
    effects:
      - { at: transformFriend, add: 2 }
  rallyStratagem:
    name: { en: Rally, fr: Ralliement }
    card: 7287
    effects:
      - { at: addCards, add: 2 }
cards:
  033:
    name: { en: A Spy, fr: Un espion }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [espionageStratagem]
    copies: 2
    yieldsTo: [name, colour]
  034:
    name: { en: False Orders, fr: De faux ordres }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [confusionStratagem]
    copies: 2
    yieldsTo: [name, colour]
  035:
    name: { en: A Purse of Bezants, fr: Une bourse de besants }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [desertionStratagem]
    copies: 2
    yieldsTo: [name, colour]
  036:
    name: { en: Whispers, fr: Des murmures }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [seditionStratagem]
    copies: 2
    yieldsTo: [name, colour]
  037:
    name: { en: Spurs to Win, fr: Des éperons à gagner }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [accoladeStratagem]
    copies: 2
    yieldsTo: [name, colour]
  038:
    name: { en: 'To the Standard!', fr: 'À l’étendard !' }
    colour: green
    shoot: 0
    melee: 0
    morale: 2
    abilities: [rallyStratagem]
    copies: 2
    yieldsTo: [name, colour]

  # The cards that they bring in.
  7286:
    name: { en: Newly Knighted, fr: Nouveaux adoubés }
    colour: blue
    shoot: 0
    melee: 3
    morale: 3
    copies: 8
    yieldsTo: [name, colour]
  7287:
    name: { en: Stragglers, fr: Traînards }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    copies: 8
    yieldsTo: [name, colour]
  7288:
    name: { en: Doubt, fr: Le doute }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    copies: 4
    yieldsTo: [name, colour]

# The commander's deck: strokes of luck, two copies of each.
cards:
  075:
    name: { en: Cloud over the Moon, fr: Un nuage sur la lune }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    copies: 2
  076:
    name: { en: A Deep Breath, fr: Une grande inspiration }
    colour: green
    shoot: 0
    melee: 0
    morale: 4
    copies: 2
  077:
    name: { en: A Feint, fr: Une feinte }
    colour: green
    shoot: 0
    melee: 3
    morale: 0
    copies: 2
  078:
    name: { en: A Handful of Sand, fr: Une poignée de sable }
    colour: green
    shoot: 1
    melee: 2
    morale: 1
    copies: 2
  079:
    name: { en: A Steady Hand, fr: La main sûre }
    colour: green
    shoot: 3
    melee: 0
    morale: 1
    copies: 2
  080:
    name: { en: A Turn of Speed, fr: Un coup de jarret }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [quickStep]
    copies: 2
  081:
    name: { en: Slippery as an Eel, fr: Comme une anguille }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    abilities: [evade]
    copies: 2
  082:
    name: { en: From the Shadows, fr: Depuis l’ombre }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [knifeWork]
    copies: 2
  083:
    name: { en: Cold Blood, fr: Le sang-froid }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    abilities: [unshakeable]
    copies: 2
  084:
    name: { en: A Lucky Charm, fr: Un porte-bonheur }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    abilities: [closeRanks]
    copies: 2

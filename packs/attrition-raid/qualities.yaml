# One figure's four cards. Their morale icons are also the dice of a feat.
qualities:
  hireling: { name: { en: Hireling, fr: Stipendié }, rank: 1, cost: 0 }
  soldier: { name: { en: Soldier, fr: Soldat }, rank: 2, cost: 6 }
  hero: { name: { en: Hero, fr: Héros }, rank: 3, cost: 16 }

cards:
  001:
    name: { en: Half Asleep, fr: À moitié endormi }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    quality: hireling
    copies: 4
  002:
    name: { en: A Shout for Help, fr: Un appel à l’aide }
    colour: green
    shoot: 1
    melee: 1
    morale: 2
    quality: hireling
    copies: 4
  003:
    name: { en: Poor Wages, fr: Maigre solde }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    quality: hireling
    copies: 4
  004:
    name: { en: A Thick Skull, fr: Le crâne dur }
    colour: blue
    shoot: 0
    melee: 2
    morale: 2
    quality: hireling
    copies: 4
  005:
    name: { en: Sharp Ears, fr: L’oreille fine }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    quality: soldier
    copies: 4
  006:
    name: { en: Drill, fr: L’exercice }
    colour: blue
    shoot: 1
    melee: 2
    morale: 2
    quality: soldier
    copies: 4
  007:
    name: { en: A Sworn Oath, fr: Le serment }
    colour: blue
    shoot: 1
    melee: 2
    morale: 3
    quality: soldier
    copies: 4
  008:
    name: { en: Old Wounds, fr: Vieilles blessures }
    colour: red
    shoot: 1
    melee: 3
    morale: 3
    quality: soldier
    copies: 4
  009:
    name: { en: Dash, fr: Le panache }
    colour: green
    shoot: 1
    melee: 2
    morale: 3
    quality: hero
    copies: 4
  010:
    name: { en: Quick Wits, fr: L’esprit vif }
    colour: green
    shoot: 1
    melee: 2
    morale: 2
    quality: hero
    copies: 4
  011:
    name: { en: Strong Arms, fr: Des bras solides }
    colour: blue
    shoot: 1
    melee: 3
    morale: 4
    quality: hero
    copies: 4
  012:
    name: { en: Never Say Die, fr: Jamais vaincu }
    colour: red
    shoot: 2
    melee: 4
    morale: 4
    quality: hero
    copies: 4

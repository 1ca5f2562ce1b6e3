# Big, cheap regiments of foot, which are at their best behind wagons.
lists:
  cossack: { name: { en: Cossacks, fr: Cosaques } }
units:
  coAtaman: { name: Ataman, list: cossack, role: chief, cost: 20, look: cossackRider, command: 4 }
  coYesaul: { name: { en: Yesaul, fr: Iessaoul }, list: cossack, role: deputy, cost: 10, look: cossackRider, command: 1 }
  coRegiment:
    name: { en: Cossack Foot, fr: Cosaques à pied }
    list: cossack
    role: foot
    cost: 65
    look: cossack
    bases: 6
    skill: 3
    morale: 7
    weapon: musket
    shooting: 2
    abilities: [laager]
  coMarksmen:
    name: { en: Reed Hunters, fr: Chasseurs des roseaux }
    list: cossack
    role: foot
    cost: 50
    look: cossack
    formation: open
    skill: 5
    morale: 6
    weapon: musket
    shooting: 2
    abilities: [elusive]
  coPeasants:
    name: { en: Peasant Host, fr: Levée paysanne }
    list: cossack
    role: foot
    cost: 40
    look: peasant
    bases: 8
    files: 4
    skill: 2
    morale: 5
    abilities: [throng]
  coRiders:
    name: { en: Cossack Riders, fr: Cosaques montés }
    list: cossack
    cost: 60
    look: cossackRider
    formation: either
    bases: 6
    skill: 3
    armour: 1
    morale: 6
    melee: 2
    abilities: [spears]

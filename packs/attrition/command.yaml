# The commander's deck: two copies of each. Shooting and melee icons also count in the bid for the first activation.
cards:
  075:
    name: { en: 'Forward!', fr: 'En avant !' }
    colour: green
    shoot: 0
    melee: 3
    morale: 0
    copies: 2
  076:
    name: { en: A Champion, fr: Un preux }
    colour: green
    shoot: 0
    melee: 2
    morale: 1
    copies: 2
  077:
    name: { en: Fresh Quivers, fr: Carquois pleins }
    colour: green
    shoot: 2
    melee: 0
    morale: 0
    copies: 2
  078:
    name: { en: The Banner, fr: La bannière }
    colour: green
    shoot: 0
    melee: 0
    morale: 4
    copies: 2
  079:
    name: { en: A Trusted Sergeant, fr: Un sergent de confiance }
    colour: green
    shoot: 1
    melee: 1
    morale: 1
    copies: 2
  080:
    name: { en: Water Skins, fr: Outres d’eau }
    colour: green
    shoot: 0
    melee: 1
    morale: 3
    copies: 2
  081:
    name: { en: Promise of Booty, fr: Promesse de butin }
    colour: green
    shoot: 1
    melee: 2
    morale: 0
    copies: 2
  082:
    name: { en: A Stirring Speech, fr: Une belle harangue }
    colour: green
    shoot: 0
    melee: 2
    morale: 2
    copies: 2
  083:
    name: { en: A Master Bowman, fr: Un maître archer }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [steadyAim]
    copies: 2
  084:
    name: { en: At My Signal, fr: À mon signal }
    colour: green
    shoot: 1
    melee: 0
    morale: 1
    abilities: [coordinatedShot]
    copies: 2
  085:
    name: { en: All Together, fr: Tous ensemble }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [combinedAssault]
    copies: 2
  086:
    name: { en: A Holy Relic, fr: Une sainte relique }
    colour: green
    shoot: 0
    melee: 0
    morale: 1
    abilities: [unshakeable]
    copies: 2
  087:
    name: { en: Not One Step Back, fr: Pas un pas en arrière }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [holdTheGround]
    copies: 2
  088:
    name: { en: A Local Guide, fr: Un guide du pays }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [sureFooted]
    copies: 2
  089:
    name: { en: Drums and Horns, fr: Tambours et cors }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [drilled]
    copies: 2
  090:
    name: { en: Make Haste, fr: Pressez le pas }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [quickStep]
    copies: 2
  091:
    name: { en: A Good Road, fr: Une bonne route }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [longStride]
    copies: 2
  092:
    name: { en: Lock Shields, fr: Serrez les boucliers }
    colour: green
    shoot: 0
    melee: 0
    morale: 2
    abilities: [shieldWall]
    copies: 2
  093:
    name: { en: Watch the Flanks, fr: Gardez les flancs }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [allRound]
    copies: 2
  094:
    name: { en: War Cry, fr: Cri de guerre }
    colour: green
    shoot: 0
    melee: 1
    morale: 0
    abilities: [terror]
    copies: 2
  095:
    name: { en: Finish Them, fr: Achevez-les }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [noQuarter]
    copies: 2
  096:
    name: { en: A Feigned Flight, fr: Une fuite simulée }
    colour: green
    shoot: 1
    melee: 1
    morale: 1
    abilities: [evade]
    copies: 2
  097:
    name: { en: Stay Together, fr: Restez groupés }
    colour: green
    shoot: 0
    melee: 1
    morale: 2
    abilities: [closeRanks]
    copies: 2
  098:
    name: { en: A Night’s Rest, fr: Une nuit de repos }
    colour: green
    shoot: 0
    melee: 1
    morale: 1
    abilities: [tireless]
    copies: 2
  099:
    name: { en: Round the Back, fr: Par-derrière }
    colour: green
    shoot: 1
    melee: 1
    morale: 0
    abilities: [knifeWork]
    copies: 2

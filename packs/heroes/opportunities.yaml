opportunities:
  cut-supplies:
    name:
      en: Cut the supplies
      fr: Couper le ravitaillement
    genre: any
    score: 2
    rounds: 10
    onSuccess: enemyHungry
    scene:
      en: Wagons are creeping along the enemy’s flank, loaded to the rails.
      fr: Des chariots chargés à ras bord longent le flanc ennemi.
    objective:
      en: Stop the convoy before it reaches their rear guard.
      fr: Arrêter le convoi avant qu’il n’atteigne leur arrière-garde.
    opposition:
      en: Two heavy riders and three on foot.
      fr: Deux cavaliers lourds et trois fantassins.
  giant:
    name:
      en: The giant
      fr: Le géant
    genre: fantasy
    score: 1
    scene:
      en: Soldiers fly like chaff, and the thing that threw them turns to you.
      fr: Les soldats volent comme des fétus, et ce qui les a jetés se tourne vers vous.
    objective:
      en: Bring the giant down.
      fr: Abattre le géant.
    opposition:
      en: One giant, slow to turn.
      fr: Un géant, lent à se retourner.
  rain-of-fire:
    name:
      en: A rain of fire
      fr: Une pluie de feu
    genre: fantasy
    score: 3
    rounds: 6
    onFailure: alliesThinned
    scene:
      en: Their mages stand in a ring, and the sky above you reddens.
      fr: Leurs mages forment un cercle, et le ciel rougit au-dessus de vous.
    objective:
      en: Break the ritual before it ends.
      fr: Briser le rituel avant sa fin.
    opposition:
      en: Three chanting mages and their bodyguard.
      fr: Trois mages en transe et leur garde.
  standard:
    name:
      en: The standard
      fr: L’étendard
    genre: any
    score: 1
    burden: 2
    onSuccess: enemyShaken
    scene:
      en: Their banner lies in the mud, and nobody has noticed yet.
      fr: Leur bannière gît dans la boue, et personne ne l’a encore vue tomber.
    objective:
      en: Carry it to your own lines.
      fr: La rapporter dans vos lignes.
    opposition:
      en: Two huge guards. The burden applies while it is carried.
      fr: Deux gardes énormes. Le malus vaut tant qu’on la porte.
  catapults:
    name:
      en: The catapults
      fr: Les catapultes
    genre: siege
    score: 2
    rounds: 8
    onFailure: alliesThinned
    scene:
      en: The crews are winding back, ready to crush friend and foe alike.
      fr: Les servants bandent leurs engins, prêts à écraser amis et ennemis.
    objective:
      en: Wreck the engines before they shoot.
      fr: Saboter les engins avant le tir.
    opposition:
      en: Reluctant crews, and an officer who is not.
      fr: Des servants réticents, et un officier qui ne l’est pas.
  wounded-ally:
    name:
      en: A captain falls
      fr: Un capitaine tombe
    genre: any
    score: 1
    rounds: 5
    onSuccess: alliesHeartened
    scene:
      en: A well-loved captain lies bleeding under a dead horse.
      fr: Un capitaine très aimé perd son sang sous un cheval mort.
    objective:
      en: Reach the captain and stop the bleeding.
      fr: Le rejoindre et arrêter l’hémorragie.
    opposition:
      en: Four looters who want the ransom.
      fr: Quatre pillards qui veulent la rançon.
  guard-supplies:
    name:
      en: Guard the stores
      fr: Garder les vivres
    genre: any
    score: 1
    rounds: 8
    onSuccess: alliesFed
    onFailure: alliesHungry
    scene:
      en: Torches are moving among your own wagons.
      fr: Des torches circulent parmi vos propres chariots.
    objective:
      en: Keep the raiders from the stores.
      fr: Tenir les pillards loin des vivres.
    opposition:
      en: Six raiders, who would rather burn than fight.
      fr: Six pillards, plus pressés de brûler que de se battre.
  champion:
    name:
      en: The champion
      fr: Le champion
    genre: any
    score: 2
    onSuccess: enemyShaken
    onFailure: alliesShaken
    scene:
      en: The ranks part. Their champion is calling for an equal.
      fr: Les rangs s’ouvrent. Leur champion réclame un adversaire à sa mesure.
    objective:
      en: Win the duel, with both armies watching.
      fr: Gagner le duel sous les yeux des deux armées.
    opposition:
      en: One champion, and a second who cheats.
      fr: Un champion, et un second qui triche.
  messenger:
    name:
      en: The messenger
      fr: L’estafette
    genre: any
    score: 1
    rounds: 4
    onSuccess: generalHindered
    scene:
      en: A rider breaks from their general’s side with a sealed case.
      fr: Un cavalier quitte leur général, un étui scellé à la main.
    objective:
      en: Take the orders before they are delivered.
      fr: Saisir les ordres avant leur remise.
    opposition:
      en: A fast rider and two outriders.
      fr: Un cavalier rapide et deux éclaireurs.
  bridge:
    name:
      en: Hold the bridge
      fr: Tenir le pont
    genre: any
    score: 2
    rounds: 6
    onSuccess: groundDenied
    scene:
      en: It is two abreast, and it is their only way across.
      fr: On y passe à deux de front, et c’est leur seul passage.
    objective:
      en: Let nobody cross until the last round.
      fr: Ne laisser passer personne jusqu’au dernier round.
    opposition:
      en: Two fresh soldiers every round.
      fr: Deux soldats frais à chaque round.
  postern:
    name:
      en: The postern
      fr: La poterne
    genre: siege
    score: 3
    rounds: 10
    onSuccess: wallsBreached
    onFailure: leaderHindered
    scene:
      en: Behind the brambles is a small door, and it is badly watched.
      fr: Derrière les ronces se cache une petite porte, mal gardée.
    objective:
      en: Get inside and open the main gate.
      fr: Entrer et ouvrir la grande porte.
    opposition:
      en: Two sentries, a bell, then the whole guardroom.
      fr: Deux sentinelles, une cloche, puis tout le corps de garde.
  breach:
    name:
      en: Stand in the gap
      fr: Tenir la brèche
    genre: siege
    score: 2
    rounds: 6
    onSuccess: wallsMended
    onFailure: alliesShaken
    scene:
      en: The wall is coming down. The masons need a few minutes.
      fr: Le mur s’effondre. Il faut quelques minutes aux maçons.
    objective:
      en: Hold the gap until the barricade is up.
      fr: Tenir jusqu’à ce que la barricade soit dressée.
    opposition:
      en: Three waves, the last led by an officer.
      fr: Trois vagues, la dernière menée par un officier.
  sappers:
    name:
      en: Under the walls
      fr: Sous les murs
    genre: siege
    score: 2
    rounds: 8
    onSuccess: groundDenied
    scene:
      en: Water trembles in a bowl on the cellar floor. They are digging.
      fr: L’eau tremble dans un bol posé à la cave. Ils creusent.
    objective:
      en: Bring down their tunnel, and get out.
      fr: Effondrer leur sape, et en ressortir.
    opposition:
      en: Five sappers, in the dark, on their knees.
      fr: Cinq sapeurs, dans le noir, à genoux.
  necromancer:
    name:
      en: The dead get up
      fr: Les morts se lèvent
    genre: fantasy
    score: 3
    rounds: 8
    onSuccess: enemyThinned
    onFailure: alliesShaken
    scene:
      en: Someone in grey walks among the fallen, and they follow.
      fr: Une silhouette grise marche parmi les morts, et ils la suivent.
    objective:
      en: Destroy the necromancer’s lantern.
      fr: Détruire la lanterne du nécromant.
    opposition:
      en: A necromancer, and one more corpse each round.
      fr: Un nécromant, et un cadavre de plus par round.
  war-fan:
    name:
      en: The war fan
      fr: L’éventail de guerre
    genre: samurai
    score: 2
    onSuccess: generalHindered
    onFailure: leaderHindered
    scene:
      en: The wind lifts the curtain of their headquarters. It is almost empty.
      fr: Le vent soulève le rideau de leur état-major. Il est presque vide.
    objective:
      en: Declare your names, and take the general’s fan.
      fr: Proclamer vos noms et prendre l’éventail du général.
    opposition:
      en: Two bodyguards, sworn to die there.
      fr: Deux gardes du corps, qui ont juré d’y mourir.
  battery:
    name:
      en: Spike the guns
      fr: Enclouer les canons
    genre: gunpowder
    score: 2
    rounds: 5
    onSuccess: groundDenied
    scene:
      en: The smoke is so thick that you reach their battery unseen.
      fr: La fumée est si dense que vous atteignez leur batterie sans être vus.
    objective:
      en: Spike three guns before they reload.
      fr: Enclouer trois pièces avant qu’elles ne rechargent.
    opposition:
      en: Eight gunners with ramrods, and a pistol.
      fr: Huit canonniers armés de refouloirs, et un pistolet.
  powder:
    name:
      en: The powder train
      fr: Le train de poudre
    genre: gunpowder
    score: 3
    rounds: 6
    onSuccess: enemyThinned
    onFailure: leaderHindered
    scene:
      en: Forty barrels, one bored sentry, and you have a match.
      fr: Quarante barils, une sentinelle qui s’ennuie, et vous avez une mèche.
    objective:
      en: Light the fuse, and outrun it.
      fr: Allumer la mèche, et courir plus vite qu’elle.
    opposition:
      en: One sentry; a patrol arrives in round 3.
      fr: Une sentinelle ; une patrouille arrive au round 3.
  spotter:
    name:
      en: The bell tower
      fr: Le clocher
    genre: modern
    score: 1
    rounds: 6
    onSuccess: generalHindered
    scene:
      en: Their shells fall too well. Glass glints in the bell tower.
      fr: Leurs obus tombent trop juste. Un reflet brille dans le clocher.
    objective:
      en: Silence the spotter’s radio.
      fr: Faire taire la radio de l’observateur.
    opposition:
      en: A spotter, a sniper, a mined staircase.
      fr: Un observateur, un tireur d’élite, un escalier miné.
  tank:
    name:
      en: The lone tank
      fr: Le char isolé
    genre: modern
    score: 2
    rounds: 5
    onFailure: alliesShaken
    scene:
      en: It has outrun its infantry, and the street is narrow.
      fr: Il a distancé son infanterie, et la rue est étroite.
    objective:
      en: Stop it before it reaches the aid post.
      fr: L’arrêter avant le poste de secours.
    opposition:
      en: One tank, blind at close quarters.
      fr: Un char, aveugle de près.
  shield:
    name:
      en: Drop the shield
      fr: Couper le bouclier
    genre: future
    score: 3
    rounds: 8
    onSuccess: wallsBreached
    scene:
      en: A service hatch hangs open under the generator.
      fr: Une trappe de service bâille sous le générateur.
    objective:
      en: Overload the core, and leave in time.
      fr: Surcharger le cœur, et sortir à temps.
    opposition:
      en: Four drones, and an engineer who can be talked round.
      fr: Quatre drones, et un ingénieur qu’on peut convaincre.

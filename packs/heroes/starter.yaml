# en: A battle for your own table. Check it with `sandtable check`, and forecast it with `sandtable playtest`.
# fr: Une bataille pour votre table. Vérifiez-la avec `sandtable check`, et simulez-la avec `sandtable playtest`.
extends: heroes
name: { en: My campaign, fr: Ma campagne }

# en: Your own opportunities join the twenty that come with Sandtable.
# fr: Vos opportunités s’ajoutent aux vingt que fournit Sandtable.
opportunities:
  sluice:
    name: { en: Open the sluice, fr: Ouvrir la vanne }
    objective: { en: Flood the meadow before they cross it., fr: Inonder le pré avant qu’ils ne le traversent. }
    score: 2
    rounds: 6
    onSuccess: groundDenied

scenarios:
  mill:
    name: { en: The fight at the mill, fr: Le combat du moulin }
    # en: The party fights for the first army.
    # fr: Le groupe combat pour la première armée.
    sides:
      - { id: militia, name: { en: The militia, fr: La milice }, colour: '#2f5da8', artOfWar: 3, size: 4 }
      - { id: raiders, name: { en: The raiders, fr: Les pillards }, colour: '#a8322a', size: 5, temper: bold }
    # en: A name and Battle Sense make a character.
    # fr: Un nom et un Sens des batailles font un personnage.
    party:
      - { name: Aveline, sense: 4, health: 24, armour: true }
      - { name: Joss, sense: 2 }
    # en: At least five.
    # fr: Au moins cinq.
    opportunities: [sluice, cut-supplies, standard, messenger, champion]

import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const moving: Chapter = {
  title: { en: 'Command and movement', fr: 'Le commandement et le mouvement' },
  rules: [
    {
      id: 'M3',
      title: { en: 'Command', fr: 'Le commandement' },
      paragraphs: [
        source({
          en: 'A figure that is beyond its mage’s command can do almost nothing in that turn. Commanders carry the mage’s command further.',
          fr: 'Une figurine hors de portée du commandement de son mage ne peut presque rien faire de ce tour. Les commandants portent ce commandement plus loin.',
        }),
        ours({
          en: 'A figure is in command within {mageRange}″ of its mage, or within {commanderRange}″ of a commander who is in command, even through another commander. Measure at the start of your turn: the answer holds until its end, wherever anyone moves.',
          fr: 'Une figurine est commandée à {mageRange}″ ou moins de son mage, ou à {commanderRange}″ ou moins d’un commandant lui-même commandé, fût-ce par un autre commandant. Mesurez au début de votre tour : le résultat vaut jusqu’à sa fin, où que l’on aille.',
        }),
        ours({
          en: 'Out of command, a figure may only move toward its mage, at {astrayPercent}% of its Move. It neither runs nor attacks.',
          fr: 'Hors commandement, une figurine peut seulement se rapprocher de son mage, à {astrayPercent} % de son Mouvement. Elle ne court pas et n’attaque pas.',
        }),
      ],
    },
    {
      id: 'M4',
      title: { en: 'Movement', fr: 'Le mouvement' },
      paragraphs: [
        source({
          en: 'A figure moves its Move, or further by running. Difficult ground slows it, and can wound it.',
          fr: 'Une figurine se déplace de son Mouvement, ou davantage en courant. Le terrain difficile la ralentit, et peut la blesser.',
        }),
        ours({
          en: '{fullMove, select, true {A figure that moves goes its whole Move, give or take half an inch, unless it ends touching an enemy.} other {A figure may stop short of its whole Move.}} It may turn twice on the way. It passes through friends but not enemies, and ends on no other base. A move from open ground into contact with an enemy is a charge.',
          fr: '{fullMove, select, true {Une figurine qui bouge parcourt tout son Mouvement, à un demi-pouce près, sauf si elle finit au contact d’un ennemi.} other {Une figurine peut s’arrêter avant le bout de son Mouvement.}} Elle peut changer deux fois de direction. Elle traverse ses alliés mais pas ses ennemis, et ne finit sur aucun socle. Arriver au contact d’un ennemi sans en toucher un au départ est une charge.',
        }),
        ours({
          en: 'A run goes up to {runPercent}% of the Move. It forfeits the figure’s attack, and a mage’s powers too.',
          fr: 'Une course va jusqu’à {runPercent} % du Mouvement. La figurine renonce à son attaque, et un mage aussi à ses pouvoirs.',
        }),
        ours({
          en: 'Each inch of difficult ground counts as {roughFactor}. {stumbleOn, plural, =0 {Running through it is safe.} other {After running through any, roll a die: on # or less, the figure loses {stumbleLife} Life.}}',
          fr: 'Chaque pouce de terrain difficile compte pour {roughFactor}. {stumbleOn, plural, =0 {On y court sans danger.} other {Après y avoir couru, lancez un dé : sur # ou moins, la figurine perd {stumbleLife} en Vie.}}',
        }),
        ours({
          en: '{partingBlows, select, true {Before a figure moves out of contact, each enemy that it leaves makes one attack on it: a parting blow.} other {A figure leaves contact freely.}}',
          fr: '{partingBlows, select, true {Avant qu’une figurine ne rompe le contact, chaque ennemi qu’elle quitte lui porte une attaque : un coup dans le dos.} other {Une figurine rompt le contact librement.}}',
        }),
      ],
    },
  ],
};

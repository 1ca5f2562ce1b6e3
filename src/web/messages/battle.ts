import type { Messages } from "../../text/words.ts";

/** The battle screen and the replay. */
export const battleMessages = {
  "battle.toAct": { en: "{side} to act", fr: "camp actif : {side}" },
  "battle.yourTurn": { en: "your move", fr: "à vous de jouer" },
  "battle.prompt": { en: "Orders", fr: "Ordres" },
  "battle.undo": { en: "Undo", fr: "Annuler" },
  "battle.undoPastChance": {
    en: "This goes back past a roll or an enemy’s move, and the log will say so.",
    fr: "Cela revient sur un jet ou un coup adverse, et le journal le dira.",
  },
  "battle.skip": { en: "Skip", fr: "Accélérer" },
  "battle.thinking": {
    en: "The computer is thinking…",
    fr: "L’ordinateur réfléchit…",
  },
  "battle.waiting": {
    en: "The battle has not reached a result, and nothing is asked of you.",
    fr: "La bataille n’a pas d’issue pour l’instant, et rien ne vous est demandé.",
  },
  "battle.fault": {
    en: "A fault stopped this battle: {fault}",
    fr: "Une anomalie a arrêté cette bataille : {fault}",
  },
  "saving.failed": {
    en: "This browser is not saving the battle: its storage is full or switched off. Play on, and export the battle before you close the page.",
    fr: "Ce navigateur n’enregistre pas la bataille : son stockage est plein ou désactivé. Continuez, et exportez la bataille avant de fermer la page.",
  },
  "saving.overtaken": {
    en: "This battle had gone on in another tab, so your last order was not played. This is where it stands now.",
    fr: "Cette bataille a continué dans un autre onglet : votre dernier ordre n’a pas été joué. Voici où elle en est.",
  },
  "curtain.title": { en: "{side} to play", fr: "{side} : à vous de jouer" },
  "curtain.meaning": {
    en: "Pass the screen over. The other player should look away.",
    fr: "Passez l’écran. L’autre joueur détourne les yeux.",
  },
  "curtain.lift": {
    en: "Show the table to the {side}",
    fr: "Montrer la table ({side})",
  },
  menu: { en: "Menu", fr: "Menu" },
  "menu.resign": { en: "Resign", fr: "Abandonner" },
  "menu.resignSure": {
    en: "Give the enemy the field?",
    fr: "Laisser le champ de bataille à l’ennemi ?",
  },
  "menu.resignNow": { en: "Yes, resign", fr: "Oui, abandonner" },
  "menu.fightOn": { en: "Fight on", fr: "Continuer le combat" },
  "menu.delegated": {
    en: "Always decided for me",
    fr: "Toujours décidé pour moi",
  },
  "menu.houseRules": {
    en: "House rules: {names}.",
    fr: "Règles maison : {names}.",
  },
  "menu.keys": { en: "Playing by keyboard", fr: "Jouer au clavier" },
  "keys.tab": {
    en: "Tab goes from unit to unit, then to the buttons.",
    fr: "Tab passe d’une unité à l’autre, puis aux boutons.",
  },
  "keys.arrows": {
    en: "The arrows move the active unit’s ghost. With Shift, ↑ and ↓ take small steps.",
    fr: "Les flèches déplacent le fantôme de l’unité active. Avec Maj, ↑ et ↓ font de petits pas.",
  },
  "keys.turn": {
    en: "Shift with ← or → turns it.",
    fr: "Maj avec ← ou → le fait pivoter.",
  },
  "keys.enter": {
    en: "Enter picks a unit, aims at an enemy, and confirms.",
    fr: "Entrée choisit une unité, vise un ennemi et confirme.",
  },
  "keys.escape": {
    en: "Escape drops the plan.",
    fr: "Échap abandonne le plan.",
  },
  "keys.zoom": {
    en: "+ and − zoom. The arrows pan when no unit is moving.",
    fr: "+ et − règlent le zoom. Les flèches font défiler quand aucune unité ne bouge.",
  },
  table: { en: "The table", fr: "La table" },
  "table.piece": {
    en: "{name}, {subtitle} ({side}): {summary}{halo, select, glowing {; can be picked} target {; can be attacked} chosen {; selected} other {}}",
    fr: "{name}, {subtitle} ({side}) : {summary}{halo, select, glowing { ; choix possible} target { ; cible possible} chosen { ; sélection} other {}}",
  },
  "table.objective": {
    en: "Objective: {name}, held by {side}",
    fr: "Objectif : {name}, tenu par : {side, select, nobody {personne} other {{side}}}",
  },
  "table.ruler": { en: "Ruler", fr: "Mètre" },
  "table.rulerHelp": {
    en: "Tap two units or points to measure.",
    fr: "Touchez deux unités ou deux points pour mesurer.",
  },
  "table.zoomIn": { en: "Zoom in", fr: "Agrandir" },
  "table.zoomOut": { en: "Zoom out", fr: "Réduire" },
  "table.fit": { en: "Show the whole table", fr: "Voir toute la table" },
  "panel.unit": { en: "Unit", fr: "Unité" },
  "panel.noUnit": {
    en: "Tap a unit to inspect it, or terrain to see what it does.",
    fr: "Touchez une unité pour l’examiner, ou un décor pour connaître son effet.",
  },
  "panel.log": { en: "Log", fr: "Journal" },
  "panel.yours": { en: "(you)", fr: "(vous)" },
  "panel.lost": {
    en: "{count} lost",
    fr: "{count, plural, one {# perte} other {# pertes}}",
  },
  tip: { en: "Tip", fr: "Conseil" },
  "tip.dismiss": { en: "Close the tip", fr: "Fermer le conseil" },
  "end.title": { en: "The battle is over", fr: "La bataille est terminée" },
  "end.victory": { en: "Victory", fr: "Victoire" },
  "end.defeat": { en: "Defeat", fr: "Défaite" },
  "end.won": { en: "The {side} win.", fr: "Vainqueurs : {side}." },
  "end.draw": { en: "A draw.", fr: "Match nul." },
  "end.left": {
    en: "{count, plural, =0 {No unit} one {# unit} other {# units}} on the field",
    fr: "{count, plural, =0 {Aucune unité} one {# unité} other {# unités}} en lice",
  },
  "end.lost": {
    en: "{count, plural, =0 {None lost} other {Lost: {names}}}",
    fr: "{count, plural, =0 {Aucune perte} other {Pertes : {names}}}",
  },
  "end.tally": {
    en: "{name}{count, plural, one {} other {\u00a0×\u00a0#}}",
    fr: "{name}{count, plural, one {} other {\u00a0×\u00a0#}}",
  },
  "end.rematch": { en: "Rematch", fr: "Revanche" },
  "end.another": { en: "Another battle", fr: "Une autre bataille" },
  report: { en: "Battle report", fr: "Rapport de bataille" },
  replay: { en: "Replay", fr: "Rediffusion" },
  "replay.watch": { en: "Watch the replay", fr: "Revoir la bataille" },
  "replay.leave": { en: "Back to the battle", fr: "Retour à la bataille" },
  "replay.toPlaytest": { en: "Back to the playtest", fr: "Retour à l’essai" },
  "replay.play": { en: "Play", fr: "Lecture" },
  "replay.pause": { en: "Pause", fr: "Pause" },
  "replay.previous": { en: "Step back", fr: "Coup précédent" },
  "replay.next": { en: "Step forward", fr: "Coup suivant" },
  "replay.moment": { en: "Moment of the battle", fr: "Moment de la bataille" },
  "replay.viewpoint": { en: "Seen by", fr: "Point de vue" },
  "replay.onlooker": { en: "An onlooker", fr: "Un spectateur" },
  "replay.playOn": { en: "Play on from here", fr: "Reprendre d’ici" },
} satisfies Messages;

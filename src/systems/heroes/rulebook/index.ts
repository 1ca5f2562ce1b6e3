import type { Rulebook } from '../../../contract/rulebook.ts';
import type { HeroesPack } from '../pack/schema.ts';
import { armies } from './armies.ts';
import { characters } from './characters.ts';

export const rulebook: Rulebook = {
  introduction: [
    {
      en: 'Heroes puts the characters of any role-playing game inside a mass battle. There is no table: two generals’ rolls move the armies, while the characters weather the melee and seize the moments that can change it.',
      fr: 'Héros plonge les personnages de n’importe quel jeu de rôle dans une bataille de masse. Il n’y a pas de table : les jets de deux généraux font évoluer les armées, pendant que les personnages endurent la mêlée et saisissent les instants qui peuvent la changer.',
    },
    {
      en: 'A turn runs through orders, the individual phase, the heroic phase, losses and placement. Players may roll their own dice and call out the totals, and the game master may override any result.',
      fr: 'Un tour enchaîne les ordres, la phase individuelle, la phase héroïque, les pertes et le placement. Les joueurs peuvent lancer leurs propres dés et annoncer le total, et le MJ peut modifier tout résultat.',
    },
  ],
  credit: {
    en: 'The mechanics come from “Jouer une bataille”, a game aid in four parts by Aux Portes de l’Imaginaire. Rules marked as the author’s follow its third part, and those marked as published are what we could recover of the others. The wording and the scenarios are our own, and we are not affiliated with the author.',
    fr: 'Les mécanismes viennent de « Jouer une bataille », une aide de jeu en quatre parties d’Aux Portes de l’Imaginaire. Les règles dites de l’auteur suivent sa troisième partie ; celles dites publiées sont ce que nous avons pu retrouver des autres. Le texte et les scénarios sont de nous, et nous n’avons aucun lien avec l’auteur.',
  },
  chapters: [armies({ losses: {} }), characters],
  under: (pack: HeroesPack) => ({ ...rulebook, chapters: [armies(pack), characters] }),
};

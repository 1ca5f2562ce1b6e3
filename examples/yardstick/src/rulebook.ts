// Step 6: the rulebook. Settings fill its blanks, so it still reads true under a house rule.
import type { Rulebook, Text } from 'sandtable';

function rule(id: string, title: Text, text: Text): Rulebook['chapters'][number]['rules'][number] {
  return { id, title, paragraphs: [{ origin: 'ours', text }] };
}

export const rulebook: Rulebook = {
  introduction: [{ en: 'Two armies meet on a line.', fr: 'Deux armées se rencontrent sur une ligne.' }],
  credit: { en: 'By the Sandtable authors.', fr: 'Par les auteurs de Sandtable.' },
  chapters: [
    {
      title: { en: 'The battle', fr: 'La bataille' },
      rules: [
        rule(
          'Y1',
          { en: 'The bag', fr: 'Le sac' },
          {
            en: 'Each turn the bag holds a token for each living unit. Draw one: that side picks a unit that has not acted.',
            fr: 'À chaque tour, le sac contient un jeton par unité en vie. Tirez-en un : ce camp choisit une unité qui n’a pas agi.',
          },
        ),
        rule(
          'Y2',
          { en: 'Orders', fr: 'Ordres' },
          {
            en: 'The unit advances {stride}, retires {stride} or shoots. It stops at the end of the line.',
            fr: 'L’unité avance de {stride}, recule de {stride} ou tire. Elle s’arrête au bout de la ligne.',
          },
        ),
        rule(
          'Y3',
          { en: 'Shooting', fr: 'Tir' },
          {
            en: 'Pick an enemy within {range} and roll a die for each point of strength: each {need}+ removes one of its own. A unit at 0 is removed, with its token if it has not acted.',
            fr: 'Choisissez un ennemi à {range} ou moins et lancez un dé par point de force : chaque {need}+ lui en retire un. Une unité à 0 est retirée, avec son jeton si elle n’a pas agi.',
          },
        ),
        rule(
          'Y4',
          { en: 'Victory', fr: 'Victoire' },
          {
            en: 'The battle ends on a wipe-out or after {turns} turns. More strength wins.',
            fr: 'La bataille finit quand un camp est anéanti, ou après {turns} tours. Le plus fort l’emporte.',
          },
        ),
      ],
    },
  ],
};

import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const morale: Chapter = {
  title: { en: 'Morale and pins', fr: 'Le moral et la suppression' },
  rules: [
    {
      id: 'P5',
      title: { en: 'Morale', fr: 'Le moral' },
      paragraphs: [
        source({
          en: 'Morale is {recruitMorale} for recruits, {regularMorale} for regulars and {veteranMorale} for veterans, less 1 for each pin. To test, roll two dice: the test is passed if their total is no higher. Morale has no floor, and no roll passes automatically.',
          fr: 'Le moral est de {recruitMorale} pour les recrues, {regularMorale} pour les réguliers et {veteranMorale} pour les vétérans, moins 1 par marqueur de suppression. Pour un test, lancez deux dés : il réussit si leur total ne le dépasse pas. Le moral n’a pas de plancher, et aucun jet ne réussit d’office.',
        }),
        published({
          en: 'The best officer within {officerReach}{scale, select, centimetres { cm} other {″}} adds from 1 to 4, by his rank. He adds it to his own tests too.',
          fr: 'Le meilleur officier à {officerReach}{scale, select, centimetres { cm} other {″}} ou moins ajoute de 1 à 4, selon son grade. Il en profite lui aussi.',
        }),
      ],
    },
    {
      id: 'P6',
      title: { en: 'Pins', fr: 'La suppression' },
      paragraphs: [
        source({
          en: 'A unit that is hit takes {hitPins, plural, one {a pin} other {# pins}}, or more from explosives. A pinned unit must test to obey an order. If it passes, it sheds a pin and acts. If it fails, it goes Down and sheds none.',
          fr: 'Une unité touchée reçoit {hitPins, plural, one {un marqueur} other {# marqueurs}} de suppression, ou davantage sous les obus. Elle doit alors réussir un test pour obéir. En cas de réussite, elle retire un marqueur et agit. Sinon, elle se met À terre et n’en retire aucun.',
        }),
        published({
          en: 'Pins come once from each unit that hits, however many hits it scores. Down needs no test. A double 6 on an order test is always a blunder: roll a die, and on {friendlyFire} or less the unit fires on friends; otherwise it flees. A unit with as many pins as its full morale is removed.',
          fr: 'Les marqueurs viennent une fois par unité qui touche, quel que soit le nombre de touches. L’ordre À terre ne demande pas de test. Un double 6 à un test d’ordre est toujours une bévue : lancez un dé ; sur {friendlyFire} ou moins, l’unité tire sur les siens, sinon elle fuit. Une unité qui a autant de marqueurs que son moral de départ est éliminée.',
        }),
        ours({
          en: 'It fires on the nearest friend that it can shoot at, or runs straight away from the nearest enemy{blunderFlight, select, advance {, but only as far as an Advance} other {}}. If it cannot, it goes Down.',
          fr: 'Elle tire sur l’ami le plus proche qu’elle peut viser, ou court droit à l’opposé de l’ennemi le plus proche{blunderFlight, select, advance {, mais pas plus loin qu’une Avance} other {}}. Si c’est impossible, elle se met À terre.',
        }),
      ],
    },
  ],
};

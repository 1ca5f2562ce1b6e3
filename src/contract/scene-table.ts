import type { TableEntry } from '../content/table.ts';
import type { Field, TerrainTraits } from '../field/terrain.ts';
import type { Language } from '../text/language.ts';
import { wordsFor, type Messages } from '../text/words.ts';
import type { SceneTable } from './scene.ts';

const messages = {
  wood: { en: 'Wood', fr: 'Bois' },
  grove: { en: 'Grove', fr: 'Verger' },
  scrub: { en: 'Scrub', fr: 'Broussailles' },
  rocks: { en: 'Rocks', fr: 'Rochers' },
  ruin: { en: 'Ruin', fr: 'Ruine' },
  marsh: { en: 'Marsh', fr: 'Marais' },
  crops: { en: 'Crops', fr: 'Cultures' },
  river: { en: 'River', fr: 'Rivière' },
  ford: { en: 'Ford', fr: 'Gué' },
  road: { en: 'Road', fr: 'Route' },
  hill: { en: 'Hill', fr: 'Colline' },
  pond: { en: 'Pond', fr: 'Étang' },
  building: { en: 'Building', fr: 'Bâtiment' },
  wall: { en: 'Wall', fr: 'Muret' },
  hedge: { en: 'Hedge', fr: 'Haie' },
  wagons: { en: 'Wagons', fr: 'Chariots' },
  open: { en: 'open ground', fr: 'terrain dégagé' },
  rough: { en: 'rough ground', fr: 'terrain difficile' },
  impassable: { en: 'impassable', fr: 'infranchissable' },
  blocksSight: { en: 'blocks sight', fr: 'bloque la vue' },
  high: { en: 'high ground', fr: 'hauteur' },
  light: { en: 'light cover', fr: 'couvert léger' },
  heavy: { en: 'heavy cover', fr: 'couvert lourd' },
};

/** The words for what terrain does, which a pack may change. */
export const TRAIT_WORDS: Messages = Object.fromEntries(
  (['open', 'rough', 'impassable', 'blocksSight', 'high', 'light', 'heavy'] as const).map((key) => [
    key,
    messages[key],
  ]),
);

const TRAITS = ['impassable', 'rough', 'high', 'blocksSight'] as const;

function traitsOf(terrain: TerrainTraits): (keyof typeof messages)[] {
  const traits = [
    ...TRAITS.filter((trait) => terrain[trait]),
    ...(terrain.cover === 'none' ? [] : [terrain.cover]),
  ];
  return traits.length > 0 ? traits : ['open'];
}

/** A scenario's table as the screen draws it, with each piece of terrain named and explained. `own` rewords its traits. */
export function sceneTable(
  table: TableEntry,
  field: Field,
  unit: SceneTable['unit'],
  language: Language,
  own?: Messages,
): SceneTable {
  const words = wordsFor({ ...messages, ...own }, language);
  const terrain = table.terrain.map((entry, index) => {
    const { shape, points } = field.terrain[index]!;
    const effect = traitsOf(entry)
      .map((trait) => words.say(trait))
      .join(', ');
    const name = entry.name ? words.read(entry.name) : words.say(entry.kind);
    return {
      kind: entry.kind,
      ...(entry.paint && { paint: entry.paint }),
      shape,
      points,
      name,
      effect: effect.charAt(0).toUpperCase() + effect.slice(1),
    };
  });
  return {
    width: field.width,
    depth: field.depth,
    ground: table.ground,
    ...(table.paint && { paint: table.paint }),
    unit,
    terrain,
  };
}

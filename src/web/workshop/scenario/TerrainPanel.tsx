import { useMemo, type ReactNode } from 'react';
import {
  fieldOf,
  tableSchema,
  TERRAIN_KINDS,
  type Ground,
  type TerrainKind,
} from '../../../content/table.ts';
import { sceneTable } from '../../../contract/scene-table.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import { INCH } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import type { Language } from '../../../text/language.ts';
import { ObjectiveArt } from '../../art/ObjectiveArt.tsx';
import { TableArt } from '../../art/TableArt.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { say } from '../words.ts';
import { Carried } from './Carried.tsx';
import { useLayout } from './layout.ts';
import { middleOf, nearestIn, outlineFor, rectangleOf, snapped } from './shapes.ts';
import { spotOf } from './things.ts';

const LOOKS = ['banner', 'well', 'camp', 'shrine'] as const;
const [SWATCH_WIDTH, SWATCH_DEPTH] = [9, 7];
const ELBOW_ROOM = 7 * INCH;

/** A scrap of table with one piece of terrain on it. */
function swatchOf(kind: TerrainKind, ground: Ground, language: Language): SceneTable {
  const { shape, points } = outlineFor(kind, { x: (SWATCH_WIDTH * INCH) / 2, y: (SWATCH_DEPTH * INCH) / 2 });
  const terrain = [{ kind, [shape]: points.map(({ x, y }) => [x / INCH, y / INCH]) }];
  const entry = tableSchema(INCH).parse({ width: SWATCH_WIDTH, depth: SWATCH_DEPTH, ground, terrain });
  return sceneTable(entry, fieldOf(entry, INCH), { length: INCH, symbol: '' }, language);
}

export function TerrainPanel({ table }: { table: SceneTable }): ReactNode {
  const words = useWorkshopWords();
  const { language } = words;
  const { bench } = useShop();
  const { scenario, root, things, hold } = useLayout();
  const swatches = useMemo(
    () => TERRAIN_KINDS.map((kind) => swatchOf(kind, table.ground, language)),
    [table.ground, language],
  );

  const spot = (given: Point | undefined): Point => {
    const inner = rectangleOf(table.width / 8, table.depth / 8, (table.width * 7) / 8, (table.depth * 7) / 8);
    const others = things.filter(({ kind }) => kind !== 'zone').map(({ points }) => middleOf(points));
    const free = (): Point | undefined =>
      nearestIn(inner, table, (point) => others.every((other) => distance(point, other) > ELBOW_ROOM));
    return snapped(given ?? free() ?? middleOf(inner), table);
  };
  const addTerrain = (kind: TerrainKind, given?: Point): void => {
    const { shape, points } = outlineFor(kind, spot(given));
    const index = table.terrain.length;
    bench.edit([
      {
        path: [...root, 'table', 'terrain', index],
        value: { kind, [shape]: points.map((point) => spotOf(point, table)) },
      },
    ]);
    hold(`terrain-${index}`);
  };
  const addObjective = (look: (typeof LOOKS)[number], given?: Point): void => {
    const index = scenario.objectives!.length;
    bench.edit([
      {
        path: [...root, 'objectives', index],
        value: { name: say(`look.${look}`), at: spotOf(spot(given), table), look },
      },
    ]);
    hold(`objective-${index}`);
  };

  return (
    <div className="shop-form">
      <small>{words.say('terrain.help')}</small>
      <div className="palette">
        {swatches.map((swatch) => {
          const { kind, name, effect } = swatch.terrain[0]!;
          return (
            <Carried
              key={kind}
              className="swatch-button"
              label={words.say('terrain.add', { name, effect })}
              onPlace={(point) => addTerrain(kind, point)}
            >
              <span className="picture">
                <svg viewBox={`40 40 ${swatch.width - 80} ${swatch.depth - 80}`}>
                  <TableArt table={swatch} />
                </svg>
              </span>
              {name}
            </Carried>
          );
        })}
      </div>
      {scenario.objectives && (
        <>
          <h3>{words.say('part.objectives')}</h3>
          <div className="palette">
            {LOOKS.map((look) => (
              <Carried
                key={look}
                className="swatch-button"
                label={words.say('objective.add', { name: words.say(`look.${look}`) })}
                onPlace={(point) => addObjective(look, point)}
              >
                <span className="picture marker">
                  <svg viewBox="-450 -380 900 700">
                    <ObjectiveArt
                      objective={{ x: 0, y: 0, name: '', look, radius: 4 * INCH, heldBy: null }}
                      colour={null}
                    />
                  </svg>
                </span>
                {words.say(`look.${look}`)}
              </Carried>
            ))}
          </div>
        </>
      )}
    </div>
  );
}

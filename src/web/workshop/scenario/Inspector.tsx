import type { ReactNode } from 'react';
import type { TerrainEntry } from '../../../content/table.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import { IconButton } from '../../frame/Icon.tsx';
import { ChooseOne } from '../fields/Choosers.tsx';
import { NumberField } from '../fields/TextBox.tsx';
import { WordingField } from '../fields/WordingField.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { Decisions } from './Decisions.tsx';
import { useLayout } from './layout.ts';
import { grown, GROWTH, middleOf, shifted, TURN_DEGREES, turned } from './shapes.ts';
import { spotOf, withUnit, type Position, type Thing } from './things.ts';

const TRAITS = ['rough', 'impassable', 'blocksSight', 'high'] as const;
const COVERS = ['none', 'light', 'heavy'] as const;

function Traits({
  terrain,
  set,
}: {
  terrain: TerrainEntry;
  set: (field: string, value: unknown) => void;
}): ReactNode {
  const words = useWorkshopWords();
  return (
    <>
      <WordingField label={words.say('name')} value={terrain.name} onChange={(name) => set('name', name)} />
      <ChooseOne
        label={words.say('terrain.cover')}
        options={COVERS.map((cover) => [cover, words.say(`cover.${cover}`)])}
        value={terrain.cover}
        onChange={(cover) => set('cover', cover)}
      />
      <div className="traits">
        {TRAITS.map((trait) => (
          <label className="check" key={trait}>
            <input
              type="checkbox"
              checked={terrain[trait]}
              onChange={({ target }) => set(trait, target.checked)}
            />
            {words.say(`trait.${trait}`)}
          </label>
        ))}
      </div>
    </>
  );
}

function Held({ thing, table }: { thing: Thing; table: SceneTable }): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  const { scenario, hold } = useLayout();
  const { length } = table.unit;
  const middle = middleOf(thing.points);
  const [across, down] = spotOf(middle, table);
  const put = (position: Position): void => bench.edit(thing.put(position));
  const set = (field: string, value: unknown): void => bench.edit([{ path: [...thing.path, field], value }]);
  const outlined = thing.points.length > 1;

  return (
    <section className="inspector" aria-label={thing.label}>
      <div className="inspector-head">
        <h3>{thing.label}</h3>
        <small>{outlined && words.say('thing.cornersHelp')}</small>
        {(outlined || thing.facing !== undefined) && (
          <>
            <button
              aria-label={words.say('thing.turnLeft')}
              onClick={() => put(turned(thing, -TURN_DEGREES))}
            >
              −{TURN_DEGREES}°
            </button>
            <button
              aria-label={words.say('thing.turnRight')}
              onClick={() => put(turned(thing, TURN_DEGREES))}
            >
              +{TURN_DEGREES}°
            </button>
          </>
        )}
        {outlined && (
          <>
            <button onClick={() => put(grown(thing, GROWTH))}>{words.say('thing.larger')}</button>
            <button onClick={() => put(grown(thing, 1 / GROWTH))}>{words.say('thing.smaller')}</button>
          </>
        )}
        {thing.remove && (
          <IconButton
            icon="bin"
            label={words.say('thing.remove')}
            onClick={() => {
              bench.edit(thing.remove!());
              hold(undefined);
            }}
          />
        )}
      </div>
      <div className="inspector-fields">
        <NumberField
          label={withUnit(words.say('thing.across'), table.unit)}
          value={across}
          least={0}
          most={table.width / length}
          step={0.5}
          onChange={(x) => put(shifted(thing, { x: x * length - middle.x, y: 0 }, table))}
        />
        <NumberField
          label={withUnit(words.say('thing.down'), table.unit)}
          value={down}
          least={0}
          most={table.depth / length}
          step={0.5}
          onChange={(y) => put(shifted(thing, { x: 0, y: y * length - middle.y }, table))}
        />
        {thing.facing !== undefined && (
          <NumberField
            label={words.say('thing.facing')}
            value={thing.facing}
            least={0}
            most={359}
            onChange={(facing) => put({ points: thing.points, facing })}
          />
        )}
        {thing.kind === 'member' && <Decisions decisions={thing.member.decisions} />}
        {thing.kind === 'terrain' && <Traits terrain={scenario.table!.terrain[thing.index]!} set={set} />}
        {thing.kind === 'objective' && (
          <WordingField
            label={words.say('name')}
            value={thing.objective.name}
            required
            onChange={(name) => set('name', name)}
          />
        )}
      </div>
    </section>
  );
}

/** Everything about the thing in hand, in numbers and words, so that nothing needs a drag. */
export function Inspector({ table }: { table: SceneTable }): ReactNode {
  const words = useWorkshopWords();
  const { things, held } = useLayout();
  const thing = things.find(({ id }) => id === held);
  return thing ? (
    <Held key={thing.id} thing={thing} table={table} />
  ) : (
    <p className="inspector quiet">
      <span>{words.say('thing.help')}</span>
      <span className="thing-keys">{words.say('thing.keys')}</span>
    </p>
  );
}

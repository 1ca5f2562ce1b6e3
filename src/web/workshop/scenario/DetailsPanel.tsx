import '../../setup/setup.css';
import type { ReactNode } from 'react';
import type { Path } from '../../../content/source.ts';
import { GROUNDS } from '../../../content/table.ts';
import type { SceneTable } from '../../../contract/scene.ts';
import { boundsOf } from '../../../field/polygon.ts';
import { SettingFields } from '../../setup/SettingFields.tsx';
import { ChooseOne } from '../fields/Choosers.tsx';
import { NumberField, TextBox } from '../fields/TextBox.tsx';
import { WordingField } from '../fields/WordingField.tsx';
import { keysOf, same, valueAt } from '../model/changes.ts';
import { EntryFields } from '../sheet/EntryFields.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { Decisions } from './Decisions.tsx';
import { useLayout } from './layout.ts';
import { keptOn, rectangleOf } from './shapes.ts';
import { spotOf, withUnit } from './things.ts';

/** Three metres, in tenths of a millimetre. A longer table can be written in YAML. */
const LONGEST_SIDE = 30_000;

function ZoneButton({ seat, table }: { seat: number; table: SceneTable }): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  const { scenario, root, armies, hold } = useLayout();
  const bodies = armies[seat]!.members.flatMap(({ piece }) => piece?.body ?? []);
  const has = scenario.sides[seat]!.zone !== undefined;
  const draw = (): void => {
    const { left, top, right, bottom } = boundsOf(bodies);
    const margin = Math.max(...bodies.map(({ width }) => width));
    const corners = rectangleOf(left - margin, top - margin, right + margin, bottom + margin);
    bench.edit([
      {
        path: [...root, 'sides', seat, 'zone'],
        value: corners.map((corner) => spotOf(keptOn(table, corner), table)),
      },
    ]);
  };
  return (
    <button
      className="plain wide"
      disabled={!has && bodies.length === 0}
      onClick={() => {
        if (!has) draw();
        hold(`zone-${seat}`);
      }}
    >
      {words.say(has ? 'zone.shape' : 'zone.add')}
    </button>
  );
}

export function DetailsPanel(): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const { draft, scenario, root, ground, armies } = useLayout();
  const { editing } = system;
  const hasSideForms = !editing?.army && editing?.fields?.side !== undefined;
  const set =
    (...path: Path) =>
    (value: unknown): void =>
      bench.edit([{ path: [...root, ...path], value }]);
  const shipped = valueAt(bench.base.data, root);
  const unit = ground?.table.unit;

  return (
    <div className="shop-fields">
      <WordingField label={words.say('name')} value={scenario.name} required onChange={set('name')} />
      <WordingField
        label={words.say('summary')}
        value={scenario.summary}
        lines={3}
        onChange={set('summary')}
      />
      <NumberField
        label={words.say('scenario.minutes')}
        value={scenario.minutes}
        least={1}
        most={1000}
        onChange={set('minutes')}
      />
      {scenario.table && unit && (
        <>
          {(['width', 'depth'] as const).map((side) => (
            <NumberField
              key={side}
              label={withUnit(words.say(`table.${side}`), unit)}
              value={scenario.table![side]}
              least={1}
              most={Math.floor(LONGEST_SIDE / unit.length)}
              step={1}
              onChange={set('table', side)}
            />
          ))}
          <ChooseOne
            label={words.say('table.ground')}
            options={GROUNDS.map((name) => [name, words.say(`ground.${name}`)])}
            value={scenario.table.ground}
            onChange={set('table', 'ground')}
          />
        </>
      )}
      <Decisions decisions={editing?.decisions?.(draft)} />
      {!hasSideForms && editing?.fields?.scenario && (
        <EntryFields columns={editing.fields.scenario} path={root} partial />
      )}
      {scenario.sides.map((side, seat) => (
        <fieldset className="item-set wide" key={seat}>
          <legend>{words.say('scenario.side', { number: seat + 1 })}</legend>
          <div className="shop-fields">
            <WordingField
              label={words.say('name')}
              value={side.name}
              required
              onChange={set('sides', seat, 'name')}
            />
            <label className="shop-field narrow">
              <span>{words.say('scenario.colour')}</span>
              <TextBox type="color" value={side.colour} onCommit={set('sides', seat, 'colour')} />
            </label>
            {editing?.army && editing.fields?.side && (
              <EntryFields columns={editing.fields.side} path={[...root, 'sides', seat]} partial />
            )}
            {ground && armies.length > 0 && <ZoneButton seat={seat} table={ground.table} />}
          </div>
        </fieldset>
      ))}
      <div className="wide">
        <SettingFields
          list={system.format.settings}
          decided={draft.settings}
          changed={scenario.settings}
          onChange={(settings) => set('settings')(keysOf(settings).length > 0 ? settings : undefined)}
        />
      </div>
      <p className="row wide">
        {shipped !== undefined && !same(shipped, valueAt(reading.data, root)) && (
          <button onClick={() => set()(shipped)}>{words.say('entry.restore')}</button>
        )}
        {keysOf(reading.data.scenarios).length > 1 && (
          <button onClick={() => set()(undefined)}>{words.say('scenario.delete')}</button>
        )}
      </p>
    </div>
  );
}

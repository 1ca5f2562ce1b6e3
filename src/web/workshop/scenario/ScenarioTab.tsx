import './scenario.css';
import { useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../frame/Icon.tsx';
import { ownScreens } from '../../own-screen/screens.ts';
import { Deleted } from '../Deleted.tsx';
import { FlawList } from '../Flaws.tsx';
import { startsWith } from '../model/changes.ts';
import { flawsUnder, isWholeScenario, settingsIn } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { ArmyPanel } from './ArmyPanel.tsx';
import { Board } from './Board.tsx';
import { DetailsPanel } from './DetailsPanel.tsx';
import { Inspector } from './Inspector.tsx';
import { TipsPanel } from './TipsPanel.tsx';
import { LayoutContext, useGround, type Layout } from './layout.ts';
import { NewScenario } from './NewScenario.tsx';
import { SideForms } from './SideForms.tsx';
import { TerrainPanel } from './TerrainPanel.tsx';
import { thingsOn, type TableScenario } from './things.ts';

type Panel = 'armies' | 'terrain' | 'details' | 'tips';

function Editor({ scenario, head }: { scenario: TableScenario; head: ReactNode }): ReactNode {
  const words = useWorkshopWords();
  const { system, reading, scenario: id } = useShop();
  const { editing } = system;
  const ground = useGround(scenario.table, editing?.unit, words.language);
  const panels = [
    (editing?.army ?? editing?.fields?.side) && 'armies',
    ground && 'terrain',
    'details',
    !ownScreens(system.id) && 'tips',
  ].filter(Boolean) as Panel[];
  const [panel, setPanel] = useState(panels[0]!);
  const [seat, setSeat] = useState(0);
  const [held, setHeld] = useState<string>();
  const finder = useRef<Layout['pointUnder']>(null);

  const root = ['scenarios', id];
  const draft = { pack: reading.pack, scenario: id, settings: settingsIn(reading, id) };
  const armies = scenario.sides.flatMap((_, each) => editing?.army?.(draft, each) ?? []);
  const things = ground ? thingsOn(ground.table, scenario, root, armies, words) : [];
  const hold = (thing: string | undefined): void => {
    setHeld(thing);
    const side = /^member-(\d+)/.exec(thing ?? '')?.[1];
    if (side) setSeat(Number(side));
  };
  const pointUnder: Layout['pointUnder'] = (x, y) => finder.current?.(x, y);

  return (
    <LayoutContext value={{ draft, scenario, root, ground, armies, things, held, hold, pointUnder }}>
      <div className="layout" data-table={ground !== undefined}>
        <div className="layout-table">
          {head}
          {ground && <Board table={ground.table} ref={finder} />}
          {ground && <Inspector table={ground.table} />}
        </div>
        <div className="layout-panel">
          <div
            className="segments"
            hidden={panels.length === 1}
            role="group"
            aria-label={words.say('scenario.panels')}
          >
            {panels.map((name) => (
              <button key={name} aria-pressed={name === panel} onClick={() => setPanel(name)}>
                {words.say(`panel.${name}`)}
              </button>
            ))}
          </div>
          {panel === 'armies' &&
            (editing?.army ? (
              <ArmyPanel seat={Math.min(seat, armies.length - 1)} onSeat={setSeat} />
            ) : (
              <SideForms />
            ))}
          {panel === 'terrain' && ground && <TerrainPanel table={ground.table} />}
          {panel === 'details' && <DetailsPanel />}
          {panel === 'tips' && <TipsPanel />}
          <FlawList
            title={words.say('scenario.flawed')}
            within={2}
            flaws={flawsUnder(reading, root)}
            onGo={({ path }) => hold(things.findLast((thing) => startsWith(path, thing.path))?.id)}
          />
        </div>
      </div>
    </LayoutContext>
  );
}

export function ScenarioTab(): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading, scenario: id, show } = useShop();
  const [naming, setNaming] = useState(false);
  const scenario = reading.pack.scenarios[id];
  const head = (
    <div className="row scenario-head">
      <h2>{scenario && words.read(scenario.name)}</h2>
      <button onClick={() => setNaming(true)}>
        <Icon name="plus" />
        {words.say('scenario.new')}
      </button>
      <Deleted table="scenarios" />
    </div>
  );
  return (
    <>
      {scenario && isWholeScenario(bench.base, reading, id) ? (
        <Editor key={id} scenario={scenario} head={head} />
      ) : (
        <>
          {head}
          <FlawList title={words.say('scenario.unreadable')} flaws={reading.flaws} onGo={() => show([])} />
        </>
      )}
      {naming && <NewScenario onClose={() => setNaming(false)} />}
    </>
  );
}

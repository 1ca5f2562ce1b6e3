import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Path } from '../../content/source.ts';
import { useProjectInHand } from '../frame/in-hand.ts';
import { Page } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { amend, go } from '../frame/route.ts';
import { useStore } from '../frame/store.ts';
import { TabStrip } from '../frame/TabStrip.tsx';
import { useTask } from '../frame/work.ts';
import { inAddress, workshopAddress } from './address.ts';
import { DropZone } from './DropZone.tsx';
import { FlawList } from './Flaws.tsx';
import type { Bench } from './model/bench.ts';
import { keysOf } from './model/changes.ts';
import { tableName } from './model/naming.ts';
import { adopt, isPackFile, projectInFile } from './model/opening.ts';
import { flawsUnder, type Reading } from './model/reading.ts';
import { takeSpreadsheet } from './model/spreadsheets.ts';
import { IntakeNote, RefusalNote } from './Notes.tsx';
import { ProjectBar } from './ProjectBar.tsx';
import { ScenarioTab } from './scenario/ScenarioTab.tsx';
import { SettingsTab } from './SettingsTab.tsx';
import { SharingTab } from './SharingTab.tsx';
import { SheetTab } from './sheet/SheetTab.tsx';
import { ShopContext, useWorkshopWords, type Shop } from './shop.ts';
import { TabBoundary } from './TabBoundary.tsx';
import { VersionsTab } from './VersionsTab.tsx';

const YamlTab = lazy(async () => ({ default: (await import('./yaml/YamlTab.tsx')).YamlTab }));

const OWN_TABS = ['yaml', 'versions', 'sharing'] as const;

/** The one in the address, or else the project's latest, or else the first that is no lesson. */
function scenarioIn({ own, data, pack }: Reading): string {
  const all = keysOf(data.scenarios);
  const wanted = [
    inAddress('scenario'),
    ...keysOf(own?.scenarios).reverse(),
    all.find((id) => !pack.scenarios[id]?.lesson),
    all[0],
  ];
  return wanted.find((id) => id !== undefined && all.includes(id)) ?? '';
}

/** A project that was just made from a spreadsheet opens on the first of its rows. */
function firstTakenIn(bench: Bench): Shop['chosen'] {
  const first = bench.intake.get()?.first;
  return first ? { [first[0]]: first[1] } : {};
}

/** A text box has an undo of its own while it is being typed in. */
function useUndoKeys(bench: Bench): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const typing =
        event.target instanceof Element &&
        event.target.closest('input[type=text], input[type=search], textarea, [contenteditable]');
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? bench.redo : bench.undo)();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [bench]);
}

export function ProjectPage({ bench, tab: asked }: { bench: Bench; tab: string | undefined }): ReactNode {
  const words = useWorkshopWords();
  const { project, reading } = useStore(bench.work);
  const [chosen, setChosen] = useState(() => firstTakenIn(bench));
  const opening = useTask();
  useUndoKeys(bench);

  const { system } = bench.base;
  useProjectInHand(bench.base.id, project.id);
  const tables = [...Object.keys(system.format.sheets ?? {}), 'scenarios', 'settings'];
  const tab = [...tables, ...OWN_TABS].find((known) => known === asked) ?? tables[0]!;
  const scenario = scenarioIn(reading);
  const at = (name: string, id = scenario): string => workshopAddress(project.id, name, { scenario: id });
  const choose = (table: string, key: string): void => {
    if (table === 'scenarios') amend(at(tab, key));
    else setChosen((others) => ({ ...others, [table]: key }));
  };
  const show = (path: Path): void => {
    const [table = '', key] = path.map(String);
    bench.dismissGoodNews();
    if (key !== undefined && table !== 'scenarios') choose(table, key);
    go(at(tables.includes(table) ? table : 'yaml', table === 'scenarios' ? key : scenario));
  };
  const leave = (address: string): void => void bench.stored().then(() => go(address));
  const open = (file: File): void =>
    opening.run(async () => {
      if (isPackFile(file)) {
        go(workshopAddress(await adopt(await projectInFile(file))));
        return;
      }
      const intake = await takeSpreadsheet(bench, file);
      if (intake.first) show(intake.first);
      bench.intake.set(intake);
    });

  const content = (): ReactNode => {
    if (tab === 'yaml') return <YamlTab />;
    if (tab === 'versions') return <VersionsTab />;
    if (tab === 'sharing') return <SharingTab onFile={open} />;
    if (!reading.own) return <FlawList title={words.say('yaml.unreadable')} flaws={reading.flaws} />;
    if (tab === 'settings') return <SettingsTab />;
    return tab === 'scenarios' ? <ScenarioTab /> : <SheetTab key={tab} table={tab} onFile={open} />;
  };

  return (
    <Page section="workshop" title={words.read(project.name)}>
      <ShopContext value={{ bench, system, project, reading, scenario, chosen, choose, show, leave }}>
        <DropZone className="shop" hint={words.say('dropHint')} onFile={open}>
          <ProjectBar />
          <TabStrip label={words.say('tabs')} chosen={tab} onClick={() => bench.dismissGoodNews()}>
            {tables.map((table) => {
              const count = flawsUnder(reading, [table]).length;
              return (
                <a key={table} href={at(table)} aria-current={table === tab ? 'page' : undefined}>
                  {tableName(system, table, words)}
                  {count > 0 && (
                    <span className="flaw-count" role="img" aria-label={words.say('flaws', { count })}>
                      {count}
                    </span>
                  )}
                </a>
              );
            })}
            {OWN_TABS.map((name) => (
              <a key={name} href={at(name)} aria-current={name === tab ? 'page' : undefined} data-tab={name}>
                {words.say(`tab.${name}`)}
              </a>
            ))}
          </TabStrip>
          <Problems title={words.say('failed.file')} problems={opening.problems} />
          <IntakeNote />
          <RefusalNote />
          <TabBoundary key={tab} title={words.say('failed.tab')} text={reading.text}>
            <Suspense>{content()}</Suspense>
          </TabBoundary>
        </DropZone>
      </ShopContext>
    </Page>
  );
}

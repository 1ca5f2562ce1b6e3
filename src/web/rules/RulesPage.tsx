import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import type { Pack } from '../../content/pack.ts';
import { defaultSettings } from '../../content/settings.ts';
import { rulebookUnder } from '../../contract/rulebook.ts';
import type { System } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import { SYSTEMS } from '../../systems/index.ts';
import { GameTabs, VersionTabs } from '../frame/GameTabs.tsx';
import { useGameInHand } from '../frame/in-hand.ts';
import { Page, Waiting } from '../frame/Page.tsx';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import type { Library } from '../worker/lobby.ts';
import { systemIn } from '../workshop/own-content.ts';
import { Abilities, abilitiesTitle, SettingList } from './Appendices.tsx';
import { Book } from './Book.tsx';
import { CardBrowser } from './CardBrowser.tsx';
import { Lookups } from './Lookups.tsx';

interface Volume extends Library {
  /** The system's, or that of one of its versions. */
  id: string;
  system: System;
}

async function volumeOf(id: string): Promise<Volume> {
  const library = await desk.library(id);
  return { ...library, id, system: await SYSTEMS[systemIn(id)]!() };
}

function cardNumbers(system: System, pack: Pack): number[] {
  const rows = system.format.tables(pack).cards ?? [];
  return rows.flatMap((row) => ('number' in row && typeof row.number === 'number' ? [row.number] : []));
}

function Rules({ volume, anchor }: { volume: Volume; anchor: string | undefined }): ReactNode {
  const words = useWords();
  const { language } = words;
  const { system, pack, setup, systems, packs } = volume;
  useGameInHand(volume.id);
  const { presenter } = useMemo(
    () => new Voice(system, setup, system.rules.prepare(setup), language),
    [system, setup, language],
  );
  const faces = useMemo(
    () => presenter.faces ?? (presenter.card ? cardNumbers(system, pack) : []),
    [presenter, system, pack],
  );
  const settings = { ...defaultSettings(system.format.settings), ...pack.settings };
  useEffect(() => {
    (document.getElementById(anchor ?? '') ?? document.body).scrollIntoView();
  }, [anchor]);

  const addressOf = (id: string): string =>
    address('rules', id, ...(anchor === 'cards' && systemIn(id) === system.id ? [anchor] : []));
  const contents = [
    ...system.rulebook.chapters.map(
      ({ title }, index) => [`chapter-${index + 1}`, words.read(title)] as const,
    ),
    ['abilities', abilitiesTitle(system, words)],
    ['settings', words.say('rules.settings')],
    ...(faces.length > 0 ? [['cards', words.say('rules.cards')] as const] : []),
  ];
  const title = [system.name, ...(volume.id === system.id ? [] : [pack.name])]
    .map((name) => words.read(name))
    .join(' · ');
  return (
    <Page section="rules" title={title}>
      <GameTabs games={systems} chosen={system.id} addressOf={addressOf} />
      <VersionTabs games={packs} chosen={volume.id} addressOf={addressOf} />
      <Lookups system={system} pack={{ ...pack, settings }} presenter={presenter}>
        <div className="rules">
          <nav className="contents-list" aria-label={words.say('rules.contents')}>
            {contents.map(([place, title]) => (
              <a key={place} href={address('rules', volume.id, place)} aria-current={place === anchor}>
                {title}
              </a>
            ))}
          </nav>
          <div>
            <h1>{title}</h1>
            {anchor === 'cards' ? (
              <CardBrowser faces={faces} />
            ) : (
              <>
                <Book
                  system={system.id}
                  rulebook={rulebookUnder(system.rulebook, pack)}
                  settings={settings}
                  linked
                />
                <div className="book">
                  <Abilities system={system} pack={pack} />
                  <SettingList system={system} settings={settings} />
                </div>
              </>
            )}
          </div>
        </div>
      </Lookups>
    </Page>
  );
}

export function RulesPage({
  system,
  anchor,
}: {
  system: string | undefined;
  anchor: string | undefined;
}): ReactNode {
  const id = system ?? Object.keys(SYSTEMS)[0]!;
  const { value, problems } = useLoaded(useCallback(() => volumeOf(id), [id]));
  return value ? <Rules volume={value} anchor={anchor} /> : <Waiting problems={problems} />;
}

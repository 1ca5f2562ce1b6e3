import './setup.css';
import { useCallback, type ReactNode } from 'react';
import type { Language } from '../../text/language.ts';
import { VersionTabs } from '../frame/GameTabs.tsx';
import { Page, Waiting } from '../frame/Page.tsx';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import type { Offer } from '../worker/lobby.ts';
import { inAddress } from '../workshop/address.ts';
import { isOwn } from '../workshop/own-content.ts';
import { menuFor, type FullMenu } from './menu.ts';
import { SetupForm } from './SetupForm.tsx';

interface Props {
  /** A system's id, or a project's, all of whose scenarios are then offered. */
  system: string;
  scenario: string | undefined;
}

/** The pack of a shipped scenario: a version's scenarios are addressed as the system's own. */
function gameOf(menu: FullMenu, pack: string, wanted: string): string {
  const holder = menu.packs.find(({ scenarios }) => scenarios.some(({ id }) => id === wanted));
  return pack === menu.system && holder && !isOwn(holder.id) ? holder.id : pack;
}

/** One game's scenarios and the user's own. Each is a whole table to draw, so the versions take turns. */
function offerIn(menu: FullMenu, game: string, language: Language): Promise<Offer> {
  const ids = menu.packs
    .flatMap(({ id, scenarios }) =>
      scenarios.flatMap(({ id: scenario, own }) =>
        id === game || own ? { scenario, rank: id !== game ? 2 : own ? 0 : 1 } : [],
      ),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ scenario }) => scenario);
  return desk.offer(menu.system, ids, menu.files, language);
}

function GameSetup({ menu, game, wanted }: { menu: FullMenu; game: string; wanted: string }): ReactNode {
  const words = useWords();
  const { language } = words;
  const { value: offer, problems } = useLoaded(
    useCallback(() => offerIn(menu, game, language), [menu, game, language]),
  );
  if (!offer) return <Waiting problems={problems} />;
  const title = words.say('setup.title', { system: offer.name });
  const { scenarios } = offer;
  const chosen =
    scenarios.find(({ id }) => id === wanted) ?? scenarios.find(({ lesson }) => !lesson) ?? scenarios[0]!;
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      {!isOwn(game) && (
        <VersionTabs
          games={menu.packs.filter(({ id }) => !isOwn(id))}
          chosen={game}
          addressOf={(id) => address('new', id)}
        />
      )}
      <SetupForm pack={game} menu={menu} offer={offer} addressed={chosen} />
    </Page>
  );
}

export function SetupPage({ system: pack, scenario }: Props): ReactNode {
  const { value: menu, problems } = useLoaded(useCallback(() => menuFor(pack), [pack]));
  if (!menu) return <Waiting problems={problems} />;
  const wanted = inAddress('scenario') ?? `${pack}/${scenario}`;
  const game = gameOf(menu, pack, wanted);
  return <GameSetup key={game} menu={menu} game={game} wanted={wanted} />;
}

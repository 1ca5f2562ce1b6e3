import './setup.css';
import { useCallback, type ReactNode } from 'react';
import type { Language } from '../../text/language.ts';
import { Page, Waiting } from '../frame/Page.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import type { Offer } from '../worker/lobby.ts';
import { inAddress } from '../workshop/address.ts';
import { isOwn, packIn } from '../workshop/own-content.ts';
import { menuFor, type FullMenu } from './menu.ts';
import { SetupForm } from './SetupForm.tsx';

interface Props {
  /** A system's id, or a project's, all of whose scenarios are then offered. */
  system: string;
  scenario: string | undefined;
}

async function load(pack: string, language: Language): Promise<{ menu: FullMenu; offer: Offer }> {
  const menu = await menuFor(pack);
  const rank = ({ id, own }: { id: string; own: boolean }): number => (packIn(id) !== pack ? 2 : own ? 0 : 1);
  const scenarios = menu.packs
    .flatMap(({ id, scenarios }) =>
      scenarios.filter(({ own }) => own || id === pack || (!isOwn(id) && !isOwn(pack))),
    )
    .sort((a, b) => rank(a) - rank(b));
  const ids = scenarios.map(({ id }) => id);
  return { menu, offer: await desk.offer(menu.system, ids, menu.files, language) };
}

export function SetupPage({ system: pack, scenario }: Props): ReactNode {
  const words = useWords();
  const { language } = words;
  const { value, problems } = useLoaded(useCallback(() => load(pack, language), [pack, language]));
  if (!value) return <Waiting problems={problems} />;
  const { menu, offer } = value;
  const title = words.say('setup.title', { system: offer.name });
  const { scenarios } = offer;
  const wanted = inAddress('scenario') ?? `${pack}/${scenario}`;
  const chosen =
    scenarios.find(({ id }) => id === wanted) ?? scenarios.find(({ lesson }) => !lesson) ?? scenarios[0]!;
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      <SetupForm pack={pack} menu={menu} offer={offer} addressed={chosen} />
    </Page>
  );
}

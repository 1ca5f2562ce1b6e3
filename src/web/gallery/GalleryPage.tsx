import './gallery.css';
import { useCallback, useState, type ReactNode } from 'react';
import gallery, { type Family } from 'virtual:gallery';
import { wordsFor } from '../../text/words.ts';
import { Page } from '../frame/Page.tsx';
import { useKeptPlace } from '../frame/place.ts';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { OnlineBattles } from '../online/OnlineBattles.tsx';
import { ownScreens } from '../own-screen/screens.ts';
import { desk } from '../worker/connect.ts';
import { LatestBattle } from './LatestBattle.tsx';
import { SavedBattles } from './SavedBattles.tsx';
import { Versions } from './Versions.tsx';

function SystemCard({ family }: { family: Family }): ReactNode {
  const words = useWords();
  const task = useTask();
  const { id, name, summary, firstBattle } = family;
  const scenario = words.read(firstBattle.name);
  const own = ownScreens(id);
  const invitation = own && wordsFor(own.invitation, words.language);
  const learn = (): void =>
    task.run(async () => go(address('battle', await desk.startAlone(firstBattle.id))));
  return (
    <article className="exhibit">
      <div className="picture">
        <img
          src={firstBattle.picture}
          alt={own ? scenario : words.say('picture', { scenario })}
          loading="lazy"
        />
      </div>
      <div className="exhibit-text">
        <h2>{words.read(name)}</h2>
        <p className="lead">{words.read(summary)}</p>
        <button className="primary large" onClick={learn}>
          {invitation?.say('start') ?? words.say('gallery.learn')}
        </button>
        <p className="quiet">
          {invitation?.say('caption', { scenario }) ??
            words.say('gallery.lesson', { scenario, minutes: firstBattle.minutes })}
        </p>
        <p className="row">
          <a className="button" href={address('new', id)}>
            {words.say('gallery.setUp')}
          </a>
          <a className="button" href={address('rules', id)}>
            {words.say('gallery.rules')}
          </a>
        </p>
        <Problems title={words.say('failed.start')} problems={task.problems} />
      </div>
      <Versions family={family} />
    </article>
  );
}

export function GalleryPage(): ReactNode {
  useKeptPlace();
  const words = useWords();
  const [deleted, setDeleted] = useState<string[]>([]);
  const { value } = useLoaded(useCallback(() => desk.summaries(), []));
  const battles = value?.filter(({ id }) => !deleted.includes(id));
  return (
    <Page section="play">
      <h1>{words.say('gallery.title')}</h1>
      <p className="lead">{words.say('gallery.lead')}</p>
      <LatestBattle battles={battles ?? []} />
      <OnlineBattles />
      <div className="exhibits">
        {gallery.map((family) => (
          <SystemCard key={family.id} family={family} />
        ))}
      </div>
      <SavedBattles battles={battles} onDeleted={(id) => setDeleted([...deleted, id])} />
    </Page>
  );
}

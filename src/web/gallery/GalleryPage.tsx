import './gallery.css';
import { Suspense, useCallback, type ReactNode } from 'react';
import { wordsFor } from '../../text/words.ts';
import { TablePicture } from '../art/TablePicture.tsx';
import { Page } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { OnlineBattles } from '../online/OnlineBattles.tsx';
import { ownScreens } from '../own-screen/screens.ts';
import { desk } from '../worker/connect.ts';
import type { Exhibit } from '../worker/lobby.ts';
import { exhibitsIn } from './exhibits.ts';
import { SavedBattles } from './SavedBattles.tsx';
import { Versions } from './Versions.tsx';

function SystemCard({ exhibit }: { exhibit: Exhibit }): ReactNode {
  const words = useWords();
  const task = useTask();
  const { id, name, summary, firstBattle } = exhibit;
  const scenario = words.read(firstBattle.name);
  const label = words.say('picture', { scenario });
  const own = ownScreens(id);
  const invitation = own && wordsFor(own.invitation, words.language);
  const learn = (): void =>
    task.run(async () => go(address('battle', await desk.startAlone(firstBattle.id))));
  return (
    <article className="exhibit">
      <div className="picture">
        {firstBattle.scene && <TablePicture scene={firstBattle.scene} label={label} />}
        <Suspense>{own && <own.Picture scenario={firstBattle.id} label={scenario} />}</Suspense>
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
      <Versions exhibit={exhibit} />
    </article>
  );
}

export function GalleryPage(): ReactNode {
  const words = useWords();
  const { language } = words;
  const { value, problems } = useLoaded(useCallback(() => exhibitsIn(language), [language]));
  return (
    <Page section="play">
      <h1>{words.say('gallery.title')}</h1>
      <p className="lead">{words.say('gallery.lead')}</p>
      <Problems title={words.say('failed.page')} problems={problems} />
      <OnlineBattles />
      <div className="exhibits" aria-busy={!value && !problems}>
        {value?.map((exhibit) => (
          <SystemCard key={exhibit.id} exhibit={exhibit} />
        ))}
      </div>
      <SavedBattles />
    </Page>
  );
}

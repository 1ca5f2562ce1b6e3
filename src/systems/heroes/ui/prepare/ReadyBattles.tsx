import type { ReactNode } from 'react';
import { scenarioOf } from '../../../../content/pack.ts';
import { TaskButton } from '../../../../web/battle/venue.tsx';
import { address, go } from '../../../../web/frame/route.ts';
import { isOwn } from '../../../../web/workshop/own-content.ts';
import { prepare } from '../../pack/content.ts';
import { sightOf } from '../../presentation/panorama.ts';
import { startState } from '../../state.ts';
import { Panorama } from '../board/Art.tsx';
import { useHeroesWords } from '../words.ts';
import { startHere } from './errands.ts';
import type { Sources } from './sources.ts';

export function ReadyBattles({ sources: { ready, files } }: { sources: Sources }): ReactNode {
  const words = useHeroesWords();
  return (
    <ul className="h-ready" aria-label={words.say('prepare.ready')}>
      {ready.map(({ request, setup }) => {
        const { name, summary, minutes } = scenarioOf(setup);
        const content = prepare(setup);
        const query = String(new URLSearchParams(request.houseRules?.map((house) => ['house', house])));
        return (
          <li key={request.scenario}>
            <Panorama sight={sightOf(content, startState(content))} />
            <h2>{words.read(name)}</h2>
            <p>
              {isOwn(request.scenario) && <em>{words.say('prepare.fromWorkshop')} </em>}
              {summary && words.read(summary)}
            </p>
            <div className="row">
              <TaskButton
                label={words.say('prepare.run')}
                work={async () => go(await startHere(request, files, content.sides))}
              />
              <a className="button plain" href={address('new', request.scenario) + (query && `?${query}`)}>
                {words.say('prepare.adapt')}
              </a>
              <small>{words.say('prepare.minutes', { minutes })}</small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

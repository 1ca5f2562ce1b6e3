import '../board/board.css';
import '../board/card.css';
import './prepare.css';
import { useCallback, useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import { Page, Waiting } from '../../../../web/frame/Page.tsx';
import { useLoaded } from '../../../../web/frame/work.ts';
import type { OwnScreens } from '../../../../web/own-screen/screens.ts';
import { useHeroesWords } from '../words.ts';
import { PlanForm } from './PlanForm.tsx';
import { ReadyBattles } from './ReadyBattles.tsx';
import { loadSources } from './sources.ts';

function followAddress(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function PrepareScreen({ pack, scenario: own }: ComponentProps<OwnScreens['Setup']>): ReactNode {
  const words = useHeroesWords();
  const search = useSyncExternalStore(followAddress, () => location.hash.split('?')[1]);
  const { value, problems } = useLoaded(
    useCallback(async () => {
      const query = new URLSearchParams(search);
      const scenario = query.get('scenario') ?? (own && `${pack}/${own}`);
      const houseRules = query.getAll('house');
      return {
        sources: await loadSources({ pack, scenario, houseRules }),
        name: [scenario ?? pack, ...houseRules].join(' '),
      };
    }, [pack, own, search]),
  );
  if (!value || problems) return <Waiting problems={problems} />;
  const { sources, name } = value;
  const title = words.say('prepare.title');
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      {!sources.adapted && <ReadyBattles sources={sources} />}
      <PlanForm key={name} name={name} sources={sources} />
    </Page>
  );
}

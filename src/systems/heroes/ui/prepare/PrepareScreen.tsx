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

type Props = ComponentProps<OwnScreens['Setup']>;

function Preparation({ pack, scenario, search }: Props & { search: string }): ReactNode {
  const words = useHeroesWords();
  const { value: sources, problems } = useLoaded(
    useCallback(
      () => loadSources({ pack, scenario, houseRules: new URLSearchParams(search).getAll('house') }),
      [pack, scenario, search],
    ),
  );
  if (!sources) return <Waiting problems={problems} />;
  const title = words.say('prepare.title');
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      {!sources.adapted && <ReadyBattles sources={sources} />}
      <PlanForm
        name={[scenario ?? pack, ...new URLSearchParams(search).getAll('house')].join(' ')}
        sources={sources}
      />
    </Page>
  );
}

export function PrepareScreen({ pack, scenario: id }: Props): ReactNode {
  const search = useSyncExternalStore(followAddress, () => location.hash.split('?')[1] ?? '');
  const scenario = new URLSearchParams(search).get('scenario') ?? (id && `${pack}/${id}`);
  return <Preparation key={`${scenario}?${search}`} pack={pack} scenario={scenario} search={search} />;
}

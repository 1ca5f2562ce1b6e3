import './workshop.css';
import './fields/fields.css';
import { useCallback, type ReactNode } from 'react';
import { SYSTEMS } from '../../systems/index.ts';
import { Waiting } from '../frame/Page.tsx';
import { useRoute } from '../frame/route.ts';
import { useLoaded } from '../frame/work.ts';
import { inAddress } from './address.ts';
import { LinkPage } from './LinkPage.tsx';
import { benchFor } from './model/benches.ts';
import { isOwn } from './own-content.ts';
import { ProjectList } from './ProjectList.tsx';
import { ProjectPage } from './ProjectPage.tsx';

function OpenProject({ id, tab }: { id: string; tab: string | undefined }): ReactNode {
  const { value: bench, problems } = useLoaded(useCallback(() => benchFor(id), [id]));
  return bench ? <ProjectPage bench={bench} tab={tab} /> : <Waiting problems={problems} />;
}

export function WorkshopPage(): ReactNode {
  const { subject = Object.keys(SYSTEMS)[0]!, detail } = useRoute();
  if (isOwn(subject)) return <OpenProject key={subject} id={subject} tab={detail} />;
  if (detail === 'link') return <LinkPage code={inAddress('pack') ?? ''} scenario={inAddress('scenario')} />;
  return <ProjectList pack={subject} />;
}

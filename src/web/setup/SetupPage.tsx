import './setup.css';
import { useCallback, type ReactNode } from 'react';
import { Page, Waiting } from '../frame/Page.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import { SetupForm } from './SetupForm.tsx';

interface Props {
  system: string;
  scenario: string | undefined;
}

export function SetupPage({ system, scenario }: Props): ReactNode {
  const words = useWords();
  const { language } = words;
  const { value: offer, problems } = useLoaded(
    useCallback(() => desk.offer(system, language), [system, language]),
  );
  if (!offer) return <Waiting problems={problems} />;
  const title = words.say('setup.title', { system: offer.name });
  const { scenarios } = offer;
  const chosen =
    scenarios.find(({ id }) => id === `${system}/${scenario}`) ??
    scenarios.find(({ lesson }) => !lesson) ??
    scenarios[0]!;
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      <SetupForm offer={offer} shipped={chosen} />
    </Page>
  );
}

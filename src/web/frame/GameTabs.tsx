import type { ReactNode } from 'react';
import type { Named } from '../../systems/exhibits.ts';
import { pageMessages } from '../messages/pages.ts';
import { TabStrip } from './TabStrip.tsx';
import { useWords } from './words.ts';

interface Props {
  games: readonly Named[];
  chosen: string;
  addressOf: (id: string) => string;
}

function Tabs({ label, games, chosen, addressOf }: Props & { label: string }): ReactNode {
  const words = useWords();
  if (games.length < 2) return null;
  return (
    <TabStrip label={label} chosen={chosen}>
      {games.map(({ id, name }) => (
        <a key={id} href={addressOf(id)} aria-current={id === chosen ? 'page' : undefined}>
          {words.read(name)}
        </a>
      ))}
    </TabStrip>
  );
}

/** The same page, for each system. */
export function GameTabs(props: Props): ReactNode {
  return <Tabs label={useWords().say('games')} {...props} />;
}

/** The same page, for a system's own game, which comes first, and each of its versions. */
export function VersionTabs({ games: [own, ...versions], ...props }: Props): ReactNode {
  const label = useWords().say('versions', { game: own!.name });
  return (
    <Tabs label={label} games={[{ id: own!.id, name: pageMessages.original }, ...versions]} {...props} />
  );
}

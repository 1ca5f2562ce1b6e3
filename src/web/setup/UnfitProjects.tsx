import type { ReactNode } from 'react';
import type { FullMenu } from './menu.ts';
import { useSetupWords } from './messages.ts';

export function UnfitProjects({ menu }: { menu: FullMenu }): ReactNode {
  const words = useSetupWords();
  return menu.projects
    .filter(({ id, sound }) => sound !== undefined || menu.unfit.includes(id))
    .map(({ id, name }) => (
      <a key={id} href={`#/workshop/${id}`}>
        {words.say(menu.unfit.includes(id) ? 'unfit' : 'partlyFit', { name })}
      </a>
    ));
}

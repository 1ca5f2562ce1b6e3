import './layout.css';
import type { ReactNode } from 'react';
import { Icon } from '../../../../web/frame/Icon.tsx';
import { HOME } from '../../../../web/frame/route.ts';
import { useWords } from '../../../../web/frame/words.ts';
import { useHeroesWords } from '../words.ts';
import { Journal } from './Journal.tsx';
import { useStage } from './Stage.tsx';

interface Props {
  subtitle?: string;
  tools: ReactNode;
  children: ReactNode;
}

/** The game master's screen: a bar, the battle, and where there is room the log. */
export function Layout({ subtitle, tools, children }: Props): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const { content, view } = useStage();
  const name = words.read(content.name);
  return (
    <div className="h-screen">
      <title>{`${name} · Sandtable`}</title>
      <header>
        <a className="button icon-button" href={HOME} aria-label={app.say('home')}>
          <Icon name="back" />
        </a>
        <h1>
          {words.say('log.turn', { turn: view.turn })} <small>{subtitle ?? name}</small>
        </h1>
        {tools}
      </header>
      <main>{children}</main>
      <aside>
        <Journal />
      </aside>
    </div>
  );
}

import './page.css';
import type { ReactNode } from 'react';
import type { Problem } from '../../text/problem.ts';
import { Icon } from './Icon.tsx';
import { LanguageChoice, ThemeChoice } from './Choices.tsx';
import { Problems } from './Problems.tsx';
import { address, HOME } from './route.ts';
import { useWords } from './words.ts';

const SECTIONS = {
  play: HOME,
  odds: address('odds'),
  playtest: address('playtest'),
  workshop: address('workshop'),
  print: address('print'),
  rules: address('rules'),
};

interface Props {
  section: keyof typeof SECTIONS;
  title?: string;
  children: ReactNode;
}

/** The frame round every page but a battle's. */
export function Page({ section, title, children }: Props): ReactNode {
  const words = useWords();
  return (
    <div className="page">
      <title>{title ? `${title} · Sandtable` : 'Sandtable'}</title>
      <header className="masthead">
        <a className="wordmark" href={HOME}>
          <Icon name="banner" />
          Sandtable
        </a>
        <nav aria-label={words.say('sections')}>
          {(Object.keys(SECTIONS) as Props['section'][]).map((name) => (
            <a key={name} href={SECTIONS[name]} aria-current={name === section ? 'page' : undefined}>
              {words.say(`section.${name}`)}
            </a>
          ))}
        </nav>
        <div className="masthead-choices">
          <LanguageChoice />
          <ThemeChoice />
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Stands in for a page that is loading, or that could not load. */
export function Waiting({ problems }: { problems?: readonly Problem[] }): ReactNode {
  const words = useWords();
  if (!problems) {
    return (
      <main className="waiting">
        <p role="status">{words.say('loading')}</p>
      </main>
    );
  }
  return (
    <Page section="play">
      <h1>{words.say('failed.page')}</h1>
      <Problems title={words.say('failed.nothingLost')} problems={problems} />
      <p className="row">
        <a className="button primary" href={HOME}>
          {words.say('home')}
        </a>
        <button onClick={() => location.reload()}>{words.say('reload')}</button>
      </p>
    </Page>
  );
}

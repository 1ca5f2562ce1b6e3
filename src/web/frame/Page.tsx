import './page.css';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { Problem } from '../../text/problem.ts';
import { Icon } from './Icon.tsx';
import { LanguageChoice, ThemeChoice } from './Choices.tsx';
import { inHand, type InHand } from './in-hand.ts';
import { Problems } from './Problems.tsx';
import { address, HOME, useRoute } from './route.ts';
import { useStore } from './store.ts';
import { useWords } from './words.ts';

const SECTIONS = ['play', 'odds', 'playtest', 'workshop', 'print', 'rules'] as const;
type Section = (typeof SECTIONS)[number];

/** Playtest finds the game in hand by itself, since it may have a run to go back to. */
function entranceTo(section: Section, from: Section, { game, project }: InHand): string {
  if (section === 'play') return HOME;
  if (section === 'odds' || section === 'playtest' || !game) return address(section);
  return address(section, section === 'workshop' && from !== section ? (project ?? game) : game);
}

let hasTravelled = false;
addEventListener('hashchange', () => (hasTravelled = true), { once: true });

/** A link is gone with its page, and the keyboard would start again from the masthead. */
function useFocusOnArrival(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (hasTravelled && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, []);
  return main;
}

interface Props {
  section: Section;
  title?: string;
  children: ReactNode;
}

/** The frame round every page but a battle's. */
export function Page({ section, title, children }: Props): ReactNode {
  const words = useWords();
  const held = useStore(inHand);
  const main = useFocusOnArrival();
  return (
    <div className="page">
      <title>{title ? `${title} · Sandtable` : 'Sandtable'}</title>
      <header className="masthead">
        <a className="wordmark" href={HOME}>
          <Icon name="banner" />
          Sandtable
        </a>
        <nav aria-label={words.say('sections')}>
          {SECTIONS.map((name) => (
            <a
              key={name}
              href={entranceTo(name, section, held)}
              aria-current={name === section ? 'page' : undefined}
            >
              {words.say(`section.${name}`)}
            </a>
          ))}
        </nav>
        <div className="masthead-choices">
          <LanguageChoice />
          <ThemeChoice />
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

/** Stands in for a page that is loading, or that could not load. */
export function Waiting({ problems }: { problems?: readonly Problem[] }): ReactNode {
  const words = useWords();
  const { page } = useRoute();
  const section = SECTIONS.find((name) => name === page);
  if (!problems && section) {
    return (
      <Page section={section}>
        <p className="waiting" role="status">
          {words.say('loading')}
        </p>
      </Page>
    );
  }
  if (!problems) {
    return (
      <main className="waiting">
        <p role="status">{words.say('loading')}</p>
      </main>
    );
  }
  return (
    <Page section={section ?? 'play'}>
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

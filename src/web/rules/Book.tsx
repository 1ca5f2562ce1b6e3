import './book.css';
import type { ReactNode } from 'react';
import type { Settings } from '../../content/settings.ts';
import type { Rule, Rulebook } from '../../contract/rulebook.ts';
import { underSettings } from '../../contract/summary.ts';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';

export function Paragraphs({ rule, settings }: { rule: Rule; settings: Settings }): ReactNode {
  const words = useWords();
  return rule.paragraphs.map(({ origin, text }, index) => (
    <p key={index} className={`paragraph ${origin}`}>
      <span className="origin">{words.say(`origin.${origin}`)}</span>{' '}
      {underSettings(text, settings, words.language)}
    </p>
  ));
}

interface Props {
  /** Its id. */
  system: string;
  rulebook: Rulebook;
  settings: Settings;
  /** Whether each rule's number is a link to its own address. */
  linked: boolean;
}

export function Book({ system, rulebook, settings, linked }: Props): ReactNode {
  const words = useWords();
  return (
    <div className="book">
      {rulebook.introduction.map((text, index) => (
        <p className="lead" key={index}>
          {words.read(text)}
        </p>
      ))}
      <p className="quiet">{words.read(rulebook.credit)}</p>
      {rulebook.chapters.map(({ title, rules }, index) => (
        <section key={index} id={`chapter-${index + 1}`}>
          <h2>{words.read(title)}</h2>
          {rules.map((rule) => (
            <article key={rule.id} id={rule.id}>
              <h3>
                {linked ? <a href={address('rules', system, rule.id)}>{rule.id}</a> : rule.id}{' '}
                {words.read(rule.title)}
              </h3>
              <Paragraphs rule={rule} settings={settings} />
            </article>
          ))}
        </section>
      ))}
    </div>
  );
}

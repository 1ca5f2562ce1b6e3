import './book.css';
import type { ReactNode } from 'react';
import type { Settings } from '../../content/settings.ts';
import type { Rule } from '../../contract/rulebook.ts';
import type { System } from '../../contract/system.ts';
import type { Language, Text } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';

function filled(text: Text, settings: Settings, language: Language): string {
  const values = Object.entries(settings).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'boolean' ? String(value) : value,
  ]);
  return wordsFor({ text }, language).say('text', Object.fromEntries(values));
}

export function Paragraphs({ rule, settings }: { rule: Rule; settings: Settings }): ReactNode {
  const words = useWords();
  return rule.paragraphs.map(({ origin, text }, index) => (
    <p key={index} className={`paragraph ${origin}`}>
      <span className="origin">{words.say(`origin.${origin}`)}</span> {filled(text, settings, words.language)}
    </p>
  ));
}

interface Props {
  system: System;
  settings: Settings;
  /** Whether each rule's number is a link to its own address. */
  linked: boolean;
}

export function Book({ system: { id, rulebook }, settings, linked }: Props): ReactNode {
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
                {linked ? <a href={address('rules', id, rule.id)}>{rule.id}</a> : rule.id}{' '}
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

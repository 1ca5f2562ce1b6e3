import { scenarioOf, type Pack, type Setup } from '../content/pack.ts';
import { defaultSettings } from '../content/settings.ts';
import type { Presenter } from '../contract/presenter.ts';
import type { Scene } from '../contract/scene.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { Voice } from '../contract/voice.ts';
import type { Language } from '../text/language.ts';
import type { Words } from '../text/words.ts';

/** A whole pack or one scenario, as a `Catalogue` loads them. */
export type Subject = { system: System; pack: Pack } | { system: System; setup: Setup };

/** A scenario before anything has happened, as a spectator sees it. */
export interface Opening {
  system: System;
  setup: Setup;
  content: unknown;
  /** The system's own. */
  words: Words;
  presenter: Presenter<SystemGame>;
  scene: Scene | undefined;
}

export function openingOf(system: System, setup: Setup, language: Language): Opening {
  const { rules } = system;
  const content = rules.prepare(setup);
  const { words, presenter } = new Voice(system, setup, content, language);
  const scene = presenter.table?.scene(rules.view(content, rules.start(content).state, null));
  return { system, setup, content, words, presenter, scene };
}

/** Its pack, with every setting decided. */
export function packIn(subject: Subject): Pack {
  const pack = 'pack' in subject ? subject.pack : subject.setup.pack;
  return { ...pack, settings: { ...defaultSettings(subject.system.format.settings), ...pack.settings } };
}

export function nameOf(subject: Subject, language: Language): string {
  return ('pack' in subject ? subject.pack : scenarioOf(subject.setup)).name[language];
}

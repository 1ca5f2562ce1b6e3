import type { Language, Text } from './language.ts';

export interface Place {
  file?: string;
  line?: number;
  column?: number;
  /** The way down to the value, such as `cards.201.melee`. */
  path?: string;
}

/** One thing wrong with what a user gave us: where it is, and what to do about it. */
export interface Problem {
  place: Place;
  message: Text;
}

export function describeProblem({ place, message }: Problem, language: Language): string {
  const position = [place.file, place.line, place.column].filter((part) => part !== undefined).join(':');
  return [position, place.path, message[language]].filter(Boolean).join(': ');
}

/** Bad input, as opposed to a fault of ours. It carries every problem that was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map((problem) => describeProblem(problem, 'en')).join('\n'));
    this.problems = problems;
  }

  static of(message: Text, place: Place = {}): InputError {
    return new InputError([{ place, message }]);
  }
}

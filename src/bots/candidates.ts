import { difference } from '../engine/json.ts';
import type { Desk } from '../engine/player.ts';
import type { Answer, RuleQuestion } from '../engine/questions.ts';
import type { Game } from '../engine/rules.ts';
import type { Candidate, Searchable } from './foresight.ts';

const MOST_CANDIDATES = 8;
/** Answers drawn from a system's other bots, for a question that lists none. */
const DRAWS = 4;

function spaced<Item>(items: readonly Item[]): Item[] {
  const stride = Math.ceil(items.length / MOST_CANDIDATES);
  return items.filter((_, index) => index % stride === 0);
}

/** What is worth trying in a system that does not say. A routine question is not worth the playouts. */
function evidentAnswers<G extends Game>(
  system: Searchable<G>,
  question: RuleQuestion,
  desk: Desk<G>,
): Answer[] {
  if (question.routine) return [];
  const passing = 'pass' in question && question.pass ? [null] : [];
  if (question.kind === 'one') return [...passing, ...spaced(question.options)];
  if (question.kind === 'number') {
    const { least, most } = question;
    const steps = Math.min(most - least, MOST_CANDIDATES - 1);
    const numbers = Array.from(
      { length: steps },
      (_, step) => least + Math.floor((step * (most - least)) / steps),
    );
    return [...passing, ...numbers, most];
  }
  if (question.kind !== 'move') return [];
  const others = Object.values(system.bots).filter((bot) => bot !== system.bots.captain);
  return Array.from({ length: DRAWS }, (_, draw) => others[draw % others.length]?.(question, desk) ?? null);
}

function trusted<G extends Game>(offered: readonly Candidate[], desk: Desk<G>): Candidate[] {
  const legal = offered.filter(({ answer }) => !desk.check(answer));
  return legal.map(({ answer, score }) => ({ answer, score: score - legal[0]!.score }));
}

/** The legal answers to try: the favourite first, with a score of 0 and no other above it. It is usually the captain's. */
export function candidatesFor<G extends Game>(
  system: Searchable<G>,
  question: RuleQuestion,
  desk: Desk<G>,
): Candidate[] {
  const offered =
    system.foresight?.candidates?.(question, desk) ??
    evidentAnswers(system, question, desk).map((answer) => ({ answer, score: 0 }));
  const shrewd = system.foresight?.trust === undefined ? [] : trusted(offered, desk);
  if (shrewd.length > 0) return shrewd;
  const own = system.bots.captain(question, desk);
  const par = (offered.find(({ answer }) => !difference(answer, own)) ?? offered[0])?.score ?? 0;
  const candidates = [{ answer: own, score: 0 }];
  for (const { answer, score } of offered) {
    if (candidates.some((known) => !difference(known.answer, answer)) || desk.check(answer)) continue;
    candidates.push({ answer, score: Math.min(0, score - par) });
  }
  return candidates;
}

import { useId, useRef, type ReactNode } from 'react';
import { describeProblem, type Problem } from '../../text/problem.ts';
import { MOST_LINES, typedColumn, withBody, type Line } from './lines.ts';
import type { Change, Query } from './query.ts';
import { notationFor } from './table-talk.ts';
import { useOddsWords } from './words.ts';
import type { Answer } from './workings.ts';

const CONTEXT = 24;

function Fault({ line, problem, at }: { line: Line; problem: Problem; at: number }): ReactNode {
  const words = useOddsWords();
  const { column, path } = problem.place;
  const index = column === undefined || line.isProcedure ? undefined : typedColumn(line, at, column) - 1;
  const { body } = line;
  return (
    <div className="problems">
      <strong>
        {words.say('fault', { line: line.row + 1, column: index === undefined ? 0 : index + 1 })}
      </strong>{' '}
      {index !== undefined && (
        <code>
          {index > CONTEXT && '…'}
          {body.slice(Math.max(0, index - CONTEXT), index)}
          <mark>{body[index] ?? '\u00a0'}</mark>
          {body.slice(index + 1, index + CONTEXT)}
          {body.length > index + CONTEXT && '…'}
        </code>
      )}
      <p>{describeProblem({ place: { path }, message: problem.message }, words.language)}</p>
    </div>
  );
}

function Guess({ line, notation, onUse }: { line: Line; notation: string; onUse: () => void }): ReactNode {
  const words = useOddsWords();
  return (
    <div className="problems odds-guess">
      <strong>{words.say('fault', { line: line.row + 1, column: 0 })}</strong>
      <p>{words.say('talk.guess')}</p>
      <button onClick={onUse}>{words.say('talk.use', { notation })}</button>
    </div>
  );
}

interface Props {
  query: Query;
  change: Change;
  answers: readonly Answer[];
  /** How many lines the box holds, those past the limit included. */
  count: number;
}

/** The box, and what is wrong in it. */
export function RollsBox({ query, change, answers, count }: Props): ReactNode {
  const words = useOddsWords();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const faultsOf = ({ line, problems = [] }: Answer): ReactNode[] => {
    const notation = problems.length > 0 ? notationFor(line.body) : undefined;
    if (notation === undefined) {
      return problems.map((problem, index) => (
        <Fault key={`${line.row}/${index}`} line={line} problem={problem} at={query.at} />
      ));
    }
    const rewrite = (): void => {
      change({ text: withBody(query.text, line, notation) });
      box.current?.focus();
    };
    return [<Guess key={line.row} line={line} notation={notation} onUse={rewrite} />];
  };
  return (
    <div className="odds-box">
      <label htmlFor={id}>{words.say('box')}</label>
      <textarea
        id={id}
        ref={box}
        value={query.text}
        rows={Math.min(MOST_LINES + 1, Math.max(3, query.text.split('\n').length))}
        placeholder="2d6+1"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        aria-invalid={answers.some(({ problems }) => problems)}
        aria-describedby={`${id}-faults`}
        onChange={({ target }) => change({ text: target.value })}
      />
      <div id={`${id}-faults`} className="odds-faults" aria-live="polite">
        {answers.flatMap(faultsOf)}
        {count > MOST_LINES && <p className="problems">{words.say('tooManyLines', { most: MOST_LINES })}</p>}
      </div>
    </div>
  );
}

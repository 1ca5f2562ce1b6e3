import { useId, type ReactNode } from 'react';
import { describeProblem, type Problem } from '../../text/problem.ts';
import { MOST_LINES, typedColumn, type Line } from './lines.ts';
import type { Change, Query } from './query.ts';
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
  return (
    <div className="odds-box">
      <label htmlFor={id}>{words.say('box')}</label>
      <textarea
        id={id}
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
        {answers.flatMap(({ line, problems = [] }) =>
          problems.map((problem, index) => (
            <Fault key={`${line.row}/${index}`} line={line} problem={problem} at={query.at} />
          )),
        )}
        {count > MOST_LINES && <p className="problems">{words.say('tooManyLines', { most: MOST_LINES })}</p>}
      </div>
    </div>
  );
}

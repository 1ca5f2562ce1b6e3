import './odds.css';
import './results.css';
import { useMemo, type ReactNode } from 'react';
import { GREATEST_DEPTH } from '../../dice/notation/syntax.ts';
import { Page } from '../frame/Page.tsx';
import { useWords } from '../frame/words.ts';
import { AddRule } from './AddRule.tsx';
import { Crib, Examples } from './Crib.tsx';
import { LineCard } from './LineCard.tsx';
import { linesOf, MOST_LINES, withBody } from './lines.ts';
import { NumberField } from './NumberField.tsx';
import { ProcedureForm } from './ProcedureForm.tsx';
import { useQuery } from './query.ts';
import { Results } from './Results.tsx';
import { RollsBox } from './RollsBox.tsx';
import { useOddsWords } from './words.ts';
import { sumOf, useWorkings } from './workings.ts';

export function OddsPage(): ReactNode {
  const words = useOddsWords();
  const title = useWords().say('section.odds');
  const [query, change] = useQuery();
  const { text, depth, from, to, at } = query;
  const typed = useMemo(() => linesOf(text), [text]);
  const job = useMemo(
    () => ({ lines: typed.slice(0, MOST_LINES), depth, from, to, at }),
    [typed, depth, from, to, at],
  );
  const working = useWorkings(job);
  const { answers } = working;
  return (
    <Page section="odds" title={title}>
      <div className="odds-title">
        <h1>{title}</h1>
        <Examples />
      </div>
      <div className="odds">
        <div className="odds-asking">
          <RollsBox query={query} change={change} answers={answers} count={typed.length} />
          <div className="odds-aids">
            {job.lines.some(({ body }) => /!(?!=)/.test(body)) && (
              <NumberField
                label={words.say('depth')}
                value={depth}
                least={0}
                most={GREATEST_DEPTH}
                onChange={(value) => change({ depth: value })}
              />
            )}
            <AddRule text={text} onAdd={(more) => change({ text: more }, 'stop')} />
            <Crib />
          </div>
          <ul className="odds-lines">
            {job.lines.map((line, index) => {
              const answer = answers[index];
              if (!answer) return null;
              return (
                <LineCard key={index} answer={answer} index={index} sum={sumOf(line, at, depth)}>
                  {line.isProcedure && (
                    <ProcedureForm
                      body={line.body}
                      decided={answer.settings}
                      onChange={(body) => change({ text: withBody(text, line, body) })}
                    />
                  )}
                </LineCard>
              );
            })}
          </ul>
        </div>
        <Results query={query} change={change} working={working} />
      </div>
    </Page>
  );
}

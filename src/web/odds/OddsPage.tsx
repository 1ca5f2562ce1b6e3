import './odds.css';
import './results.css';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { GREATEST_DEPTH } from '../../dice/notation/syntax.ts';
import { Page } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded, type Loaded } from '../frame/work.ts';
import { AddRule } from './AddRule.tsx';
import type { SystemOffer } from './calculations.ts';
import { clerk } from './calculator.ts';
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

/** Listing the procedures loads every system, so it waits until they are wanted. */
function useOffers(wanted: boolean): Loaded<SystemOffer[] | undefined> {
  return useLoaded(
    useCallback(async () => (wanted ? clerk.ask((remote) => remote.offers()) : undefined), [wanted]),
  );
}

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
  const [browsing, setBrowsing] = useState(false);
  const { value: offers, problems } = useOffers(browsing || typed.some((line) => line.isProcedure));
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
            <Problems title={words.say('failed.offers')} problems={problems} />
            {job.lines.some(({ body }) => /!(?!=)/.test(body)) && (
              <NumberField
                label={words.say('depth')}
                value={depth}
                least={0}
                most={GREATEST_DEPTH}
                onChange={(value) => change({ depth: value })}
              />
            )}
            <AddRule
              offers={offers}
              text={text}
              onOpen={() => setBrowsing(true)}
              onAdd={(more) => change({ text: more }, 'stop')}
            />
            <Crib />
          </div>
          <ul className="odds-lines">
            {job.lines.map((line, index) => {
              const answer = answers[index];
              if (!answer) return null;
              return (
                <LineCard key={index} answer={answer} index={index} sum={sumOf(line, at, depth)}>
                  {line.isProcedure && offers && (
                    <ProcedureForm
                      offers={offers}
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

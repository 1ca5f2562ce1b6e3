import { rateOf, type Estimate } from '../interval.ts';
import { keyOf } from '../notes.ts';
import { endedIn, type Average, type PlaytestResults } from '../results.ts';
import { capital, type Lexicon } from './lexicon.ts';

/** Something measured, in a form that any two playtests can be compared by. */
export interface Figure {
  /** Also the tag of the battles in which it was not zero, unless it is `turns`. */
  key: string;
  /** What a study reads it by. */
  name: string;
  measure: string;
  /** Empty if it is about the whole battle. */
  subject: string;
  colour?: string | undefined;
  scale: 'rate' | 'number';
  estimate: Estimate;
}

export const estimateOf = ({ mean, interval }: Average): Estimate => ({ value: mean, interval });

/** The system's own measures. Those of one name come together, their subjects in the system's order. */
export function measuresOf(lexicon: Lexicon, { measures, details }: PlaytestResults): Figure[] {
  const { sides, system } = lexicon;
  const readings = [
    ...measures.map((measure) => ({
      name: measure.name,
      subject: '',
      kind: 'total',
      ...estimateOf(measure),
    })),
    ...(details?.readings ?? []),
  ];
  const order = readings.some(({ subject }) => subject !== '')
    ? [...sides, ...lexicon.units]
        .map(({ id }) => id)
        .concat(Object.keys(system.measures.groups?.(lexicon.content) ?? {}))
    : [];
  const names = readings.map(({ name }) => name);
  const split = (name: string): number =>
    Number(readings.some((some) => some.name === name && some.subject !== ''));
  return readings
    .toSorted(
      (a, b) =>
        split(a.name) - split(b.name) ||
        names.indexOf(a.name) - names.indexOf(b.name) ||
        order.indexOf(a.subject) - order.indexOf(b.subject),
    )
    .map(({ name, subject, kind, value, interval }) => ({
      key: keyOf(kind, name, subject),
      name,
      measure: capital(lexicon.term('measure', name)),
      subject: subject && lexicon.subject(subject),
      colour: sides.find(({ id }) => id === subject)?.colour,
      scale: kind === 'share' ? 'rate' : 'number',
      estimate: { value, interval },
    }));
}

/** All but the wins. */
export function figuresOf(lexicon: Lexicon, results: PlaytestResults): Figure[] {
  const plain = (key: string, name: 'draws' | 'turns' | 'lead', estimate: Estimate): Figure => ({
    key,
    name,
    measure: lexicon.say(name),
    subject: '',
    scale: name === 'draws' ? 'rate' : 'number',
    estimate,
  });
  const lead = results.details?.lead;
  return [
    plain('draw', 'draws', rateOf(results.draws, endedIn(results))),
    plain('', 'turns', estimateOf(results.turns)),
    ...(lead ? [plain('', 'lead', lead.mean)] : []),
    ...measuresOf(lexicon, results),
  ];
}

export function titleOf({ measure, subject }: Figure): string {
  return subject ? `${measure} (${subject})` : measure;
}

/** The same figure in each playtest, where it has one. */
export function aligned(
  lists: readonly (readonly Figure[])[],
): { figure: Figure; each: (Figure | undefined)[] }[] {
  const id = ({ name, subject }: Figure): string => keyOf(name, subject);
  const all = new Map(lists.flat().map((figure) => [id(figure), figure]));
  return [...all].map(([key, figure]) => ({
    figure,
    each: lists.map((list) => list.find((other) => id(other) === key)),
  }));
}

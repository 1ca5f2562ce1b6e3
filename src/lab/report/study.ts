import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import { excludes, rateOf } from '../interval.ts';
import { keyOf } from '../notes.ts';
import { endedIn, type PlaytestResults } from '../results.ts';
import type { StudyPlan, StudyResults } from '../study.ts';
import { rateCell, reachOf } from './cells.ts';
import { faultFindings, frameOf } from './frame.ts';
import { spreadOf } from './spread.ts';
import { aligned, figuresOf, titleOf, type Figure } from './figures.ts';
import { Lexicon } from './lexicon.ts';
import type { Cell, Finding, Part, Report, Section } from './model.ts';
import { typicalSection } from './notable.ts';

/** Those of the first bot, which plays the first side unless the bots change sides. */
function record(results: PlaytestResults): { wins: number; defeats: number; ended: number } {
  const [ended, { wins }] = [endedIn(results), results.bots[0]!];
  return { wins, defeats: ended - wins - results.draws, ended };
}

function winsPart(lexicon: Lexicon, names: readonly string[], { trials }: StudyResults): Part {
  const findings = trials.map(({ results, change }, index): Finding => {
    const { wins, defeats, ended } = record(results);
    const clear = excludes(rateOf(wins, wins + defeats).interval, 0.5);
    const text = lexicon.say('study.wins', {
      trial: names[index]!,
      verdict: clear ? (wins > defeats ? 'up' : 'down') : 'even',
      wins: lexicon.estimate(rateOf(wins, ended), 'rate'),
      defeats: lexicon.round(rateOf(defeats, ended), 'rate'),
    });
    const found = excludes(change.interval, 0) ? 'yes' : 'no';
    const advice = lexicon.say('study.change.do', {
      found,
      first: names[0]!,
      change: lexicon.amount(change, 'points'),
    });
    return { text, advice: index === 0 ? undefined : advice };
  });
  const rows = trials.map(({ results }, variant): Cell[] => {
    const { wins, defeats, ended } = record(results);
    return [
      { text: names[variant]! },
      rateCell(lexicon, wins, ended, { variant, tag: keyOf('bot', 0) }, 0.5),
      lexicon.cell(rateOf(defeats, ended), 'rate', { variant, tag: keyOf('bot', 1) }),
    ];
  });
  const head = ['', lexicon.say('wins'), lexicon.say('defeats')];
  const section: Section = {
    id: 'wins',
    title: lexicon.say('wins'),
    note: lexicon.say('results.note'),
    wide: true,
    blocks: [{ kind: 'table', head, rows }],
  };
  return { findings, sections: [section] };
}

function measurePart(lexicon: Lexicon, names: readonly string[], lists: readonly Figure[][]): Part {
  const subjects = aligned(lists);
  const [first] = subjects;
  if (!first) return { findings: [], sections: [] };
  const { measure, scale, name: id } = first.figure;
  const most = scale === 'rate' ? 1 : reachOf(lists.flat().map(({ estimate }) => estimate));
  const row = (text: string, { estimate, key, colour }: Figure, variant: number): Cell[] => [
    { text },
    { ...lexicon.cell(estimate, scale, { variant, tag: key }), bar: { ...estimate, most }, colour },
  ];
  const section = (rows: Cell[][]): Section[] => [{ id, title: measure, blocks: [{ kind: 'table', rows }] }];
  if (names.length === 1) {
    const entries = lists[0]!.map(({ subject, estimate }) => ({ name: subject, estimate }));
    const rows = lists[0]!.map((figure) => row(figure.subject || names[0]!, figure, 0));
    return { findings: [spreadOf(lexicon, measure, scale, entries)], sections: section(rows) };
  }
  const findings = subjects.map(({ figure, each }) => {
    const entries = each.flatMap((some, trial) =>
      some ? [{ name: lexicon.say('quoted', { name: names[trial]! }), estimate: some.estimate }] : [],
    );
    return spreadOf(lexicon, titleOf(figure), scale, entries);
  });
  const rows = subjects.flatMap(({ figure, each }) => [
    ...(figure.subject ? [[{ text: figure.subject, colour: figure.colour }]] : []),
    ...each.flatMap((some, trial) => (some ? [row(names[trial]!, some, trial)] : [])),
  ]);
  return { findings, sections: section(rows) };
}

export function studyReport(
  system: System,
  { study, plans }: StudyPlan,
  results: StudyResults,
  language: Language,
): Report {
  const lexicons = plans.map(({ setup }) => new Lexicon(system, setup, language));
  // The last house rule is the trial's own name.
  const houseRules = plans[0]!.setup.houseRules.slice(0, -1);
  const lexicon = new Lexicon(system, { ...plans[0]!.setup, houseRules }, language);
  const all = results.trials.map((trial) => trial.results);
  const frame = frameOf(
    lexicon,
    'study',
    plans.map((plan) => ({ plan, battles: all[0]!.battles })),
  );
  const names = study.trials.map(({ name }) => lexicon.read(name));
  const figures = all.map((each, trial) => figuresOf(lexicons[trial]!, each));
  const parts = (all.some((each) => endedIn(each) === 0) ? [] : study.reads).map((read) =>
    read === 'wins'
      ? winsPart(lexicon, names, results)
      : measurePart(
          lexicon,
          names,
          figures.map((list) => list.filter(({ name }) => name === read)),
        ),
  );
  const findings = parts.flatMap((part) => part.findings);
  const variants = all.map((each, variant) => ({
    variant,
    name: lexicon.say('notable.of', { name: names[variant]! }),
    results: each,
  }));
  return {
    ...frame,
    title: lexicon.read(study.question),
    method: lexicon.read(study.method),
    about: [frame.title, ...frame.about],
    findings: [
      ...(findings.length > 0 ? findings : [{ text: lexicon.say('noBattles') }]),
      ...faultFindings(lexicon, all),
    ],
    sections: [...parts.flatMap(({ sections }) => sections), ...typicalSection(lexicon, variants)],
  };
}

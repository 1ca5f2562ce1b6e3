import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import { keyOf } from '../notes.ts';
import type { PlaytestPlan } from '../plan.ts';
import { endedIn, type PlaytestResults } from '../results.ts';
import { rateCell, reachOf } from './cells.ts';
import { faultFindings, frameOf } from './frame.ts';
import { estimateOf, measuresOf } from './figures.ts';
import { abilitiesIn, playtestFindings } from './findings.ts';
import { capital, Lexicon, type ReportKey } from './lexicon.ts';
import { mapSection } from './map.ts';
import type { Block, Cell, Histogram, Report, Section } from './model.ts';
import { notableSection } from './notable.ts';
import { fortunesOf, unitSection } from './units.ts';

const MOST_COLUMNS = 16;

/** Lays out one playtest's results. A section with nothing to show is left out. */
class Sections {
  private readonly lexicon: Lexicon;
  private readonly plan: PlaytestPlan;
  private readonly results: PlaytestResults;

  constructor(lexicon: Lexicon, plan: PlaytestPlan, results: PlaytestResults) {
    this.lexicon = lexicon;
    this.plan = plan;
    this.results = results;
  }

  all(): Section[] {
    const { lexicon, results } = this;
    return [
      ...this.wins(),
      ...this.length(),
      ...this.lead(),
      ...this.endings(),
      ...this.first(),
      ...unitSection(lexicon, fortunesOf(lexicon, results)),
      ...mapSection(lexicon, results.details),
      ...this.measures(),
      ...this.abilities(),
      ...notableSection(lexicon, results.details?.notable ?? []),
    ];
  }

  private wins(): Section[] {
    const { lexicon, plan, results } = this;
    const mixed = new Set(plan.bots).size > 1;
    const sides = lexicon.sides.map(({ name, colour }, side) => {
      const text = mixed && !plan.swap ? `${name} (${lexicon.term('bot', plan.bots[side]!)})` : name;
      return this.row({ text, colour }, results.sides[side]!.wins, keyOf('side', side), 0.5);
    });
    const bots = results.bots.map(({ name, wins }, bot) =>
      this.row({ text: capital(lexicon.term('bot', name)) }, wins, keyOf('bot', bot), 0.5),
    );
    const rows = [
      ...sides,
      this.row({ text: lexicon.say('draws') }, results.draws, 'draw', 0.5),
      ...(plan.swap ? [[{ text: lexicon.say('byBot') }], ...bots] : []),
    ];
    return this.table('results', rows, lexicon.say('results.note'), true);
  }

  private length(): Section[] {
    const { lexicon } = this;
    const { turns: average } = this.results;
    const { lengths } = average;
    const mean = lexicon.amount(estimateOf(average), 'number', lexicon.say('unit.turns'));
    const range = { shortest: lengths[0]!.turns, longest: lengths.at(-1)!.turns };
    const note =
      lengths.length === 1
        ? lexicon.say('length.fixed', { turns: range.shortest })
        : lexicon.say('length.note', { mean, ...range });
    const counts = new Map(lengths.map(({ turns, battles }) => [turns, battles]));
    return this.section(
      'length',
      lengths.length === 1 ? [] : [this.histogram('turns', 'turns', counts)],
      note,
    );
  }

  private lead(): Section[] {
    const lead = this.results.details?.lead;
    if (!lead) return [];
    const note = this.lexicon.say('lead.note', { mean: this.lexicon.estimate(lead.mean, 'number') });
    const counts = new Map(lead.changes.map(({ changes, battles }) => [changes, battles]));
    return this.section('lead', [this.histogram('lead', 'leadChanges', counts)], note);
  }

  private endings(): Section[] {
    const rows = this.results.endings.map(({ reason, battles }) =>
      this.row({ text: capital(this.lexicon.term('ending', reason)) }, battles, keyOf('ending', reason)),
    );
    return this.table('endings', rows);
  }

  private first(): Section[] {
    const { lexicon } = this;
    const { sides = [], worth } = this.results.details?.first ?? {};
    if (!worth) return [];
    const winsOf = (side: number): number => this.results.sides[side]!.wins;
    const rows = lexicon.sides.flatMap(({ id, name, colour }, side): Cell[][] => {
      const { battles, wins } = sides[side]!;
      const watch = { variant: 0, tag: keyOf('first', id, 'side', side) };
      const later = rateCell(lexicon, winsOf(side) - wins, endedIn(this.results) - battles, undefined, 0.5);
      return [
        [{ text: name, colour }],
        [{ text: lexicon.say('first.yes') }, { ...rateCell(lexicon, wins, battles, watch, 0.5), colour }],
        [{ text: lexicon.say('first.no') }, { ...later, colour }],
      ];
    });
    return this.table('first', rows, lexicon.say('first.note'));
  }

  private measures(): Section[] {
    const { lexicon } = this;
    const figures = measuresOf(lexicon, this.results);
    const rows = figures.flatMap(
      ({ key, name, measure, subject, colour, scale, estimate }, index): Cell[][] => {
        const cell = lexicon.cell(estimate, scale, { variant: 0, tag: key });
        const kin = figures.filter((other) => other.name === name).map((other) => other.estimate);
        const bar = { ...estimate, most: scale === 'rate' ? 1 : reachOf(kin) };
        if (subject === '') return [[{ text: measure }, scale === 'rate' ? { ...cell, bar } : cell]];
        const row = [
          { text: subject, colour },
          { ...cell, bar, colour },
        ];
        return figures[index - 1]?.name === name ? [row] : [[{ text: measure }], row];
      },
    );
    return this.table('measures', rows);
  }

  private abilities(): Section[] {
    const { lexicon, plan, results } = this;
    const rows = abilitiesIn(lexicon, plan, results)
      .sort((a, b) => b.battles - a.battles)
      .map(({ id, battles }) => [
        { text: lexicon.read(plan.setup.pack.abilities[id]!.name) },
        rateCell(lexicon, battles, endedIn(results), { variant: 0, tag: keyOf('ability', id) }),
      ]);
    return this.table('abilities', rows, lexicon.say('abilities.note'));
  }

  private row(name: Cell, count: number, tag: string, mark?: number): Cell[] {
    const { lexicon, results } = this;
    const rate = rateCell(lexicon, count, endedIn(results), { variant: 0, tag }, mark);
    return [name, { text: lexicon.number(count, 'number', 0) }, { ...rate, colour: name.colour }];
  }

  /** Where there are too many values, neighbours share a column. */
  private histogram(axis: 'turns' | 'lead', tag: string, counts: ReadonlyMap<number, number>): Histogram {
    const [least, most] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
    const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
    const columns = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, column) => {
      const values = Array.from({ length: width }, (_, step) => least + column * width + step);
      const count = values.reduce((sum, value) => sum + (counts.get(value) ?? 0), 0);
      const watch = { variant: 0, tag: values.map((value) => keyOf(tag, value)).join(' ') };
      const name = width === 1 ? String(values[0]) : `${values[0]}–${values.at(-1)}`;
      return { name, cell: rateCell(this.lexicon, count, endedIn(this.results), watch) };
    });
    return { kind: 'histogram', axis: this.lexicon.say(axis), columns };
  }

  private table(id: ReportKey, rows: Cell[][], note?: string, wide = false): Section[] {
    return rows.length === 0 ? [] : this.section(id, [{ kind: 'table', rows }], note, wide);
  }

  private section(id: ReportKey, blocks: Block[], note?: string, wide = false): Section[] {
    return [{ id, title: this.lexicon.say(id), note, wide, blocks }];
  }
}

/** Narrow sections stand in pairs, so one that is left over takes the whole width. */
function withoutGaps(sections: readonly Section[]): Section[] {
  let waiting = false;
  return sections.map((section, index) => {
    waiting = !section.wide && !waiting;
    return waiting && (sections[index + 1]?.wide ?? true) ? { ...section, wide: true } : section;
  });
}

export function playtestReport(
  system: System,
  plan: PlaytestPlan,
  results: PlaytestResults,
  language: Language,
): Report {
  const lexicon = new Lexicon(system, plan.setup, language);
  const frame = frameOf(lexicon, 'playtest', [{ plan, battles: results.battles }]);
  const faults = faultFindings(lexicon, [results]);
  if (endedIn(results) === 0)
    return { ...frame, findings: [{ text: lexicon.say('noBattles') }, ...faults], sections: [] };
  const [answer, ...rest] = playtestFindings(lexicon, plan, results);
  return {
    ...frame,
    findings: [answer!, ...faults, ...rest],
    sections: withoutGaps(new Sections(lexicon, plan, results).all()),
  };
}

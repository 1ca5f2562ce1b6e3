import type { SettingValue } from '../../content/settings.ts';
import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import { nameOf, wordFor } from '../value-names.ts';
import { excludes } from '../interval.ts';
import { keyOf } from '../notes.ts';
import { endedIn } from '../results.ts';
import type { Sweep, SweepPlan, SweepPoint } from '../sweep.ts';
import { curveChart, rulerFor } from './charts.ts';
import { rateCell } from './cells.ts';
import { faultFindings, frameOf } from './frame.ts';
import { spreadOf } from './spread.ts';
import { aligned, estimateOf, figuresOf } from './figures.ts';
import { Lexicon } from './lexicon.ts';
import type { Block, Cell, Finding, Report, Section } from './model.ts';
import { typicalSection } from './notable.ts';
import { someOf } from './units.ts';

const MOST_SIDE_EFFECTS = 3;
/** A balance this far from one half gets the grid's deepest colour. */
const DEEPEST = 0.3;

const mayBeEven = ({ balance }: SweepPoint): boolean => !excludes(balance.interval, 0.5);

class SweepWriter {
  private readonly lexicon: Lexicon;
  private readonly sweep: Sweep;
  private readonly names: string[];
  private readonly nearest: SweepPoint | undefined;

  constructor(lexicon: Lexicon, sweep: Sweep) {
    this.lexicon = lexicon;
    this.sweep = sweep;
    this.names = sweep.axes.map(({ name }) => lexicon.read(nameOf(lexicon.system, lexicon.setup, name)));
    this.nearest = sweep.points.find(({ values }) => String(values) === String(sweep.even?.values));
  }

  answer(): Finding {
    const { lexicon, nearest, sweep } = this;
    const side = lexicon.within(lexicon.sides[0]!.name);
    if (!nearest) return { text: lexicon.say('sweep.drawn'), warning: true };
    if (!sweep.matters) {
      const ranked = sweep.points.map(({ balance }) => balance).sort((a, b) => a.value - b.value);
      const [low, high] = [ranked[0]!, ranked.at(-1)!].map((balance) => lexicon.round(balance, 'rate')) as [
        string,
        string,
      ];
      const closest = lexicon.say('sweep.closest.do', { values: this.inFull(nearest) });
      return {
        text: lexicon.say(low === high ? 'sweep.alike' : 'sweep.flat', { side, low, high }),
        advice: mayBeEven(nearest) ? closest : lexicon.say('sweep.moot.do'),
      };
    }
    const params = { values: this.inFull(nearest), side, share: lexicon.estimate(nearest.balance, 'rate') };
    if (mayBeEven(nearest)) {
      const others = sweep.points
        .filter((point) => point !== nearest && mayBeEven(point))
        .map((point) => this.inShort(point));
      const advice =
        others.length > 0 ? lexicon.say('sweep.also.do', { others: someOf(lexicon, others) }) : undefined;
      return { text: lexicon.say('sweep.even', params), advice };
    }
    const place = sweep.points.indexOf(nearest);
    const across = [sweep.points[place - 1], sweep.points[place + 1]].find(
      (point) =>
        point && sweep.axes.length === 1 && point.balance.value > 0.5 !== nearest.balance.value > 0.5,
    );
    const advice = across
      ? lexicon.say('sweep.crosses.do', { one: this.inShort(nearest), other: this.inShort(across) })
      : lexicon.say('sweep.further.do');
    return { text: lexicon.say('sweep.uneven', params), advice, warning: true };
  }

  sideEffects(): Finding[] {
    const { lexicon, sweep } = this;
    const figures = aligned(sweep.points.map(({ results }) => figuresOf(lexicon, results))).filter(
      ({ figure }) => figure.subject === '',
    );
    const spreads = figures.map(({ figure, each }) => {
      const entries = each.flatMap((some, index) =>
        some ? [{ name: this.inFull(sweep.points[index]!), estimate: some.estimate }] : [],
      );
      return spreadOf(lexicon, figure.measure, figure.scale, entries, figures.length);
    });
    return spreads.filter(({ clear }) => clear).slice(0, MOST_SIDE_EFFECTS);
  }

  sections(): Section[] {
    const { lexicon, sweep } = this;
    const title = lexicon.say('balance', { side: lexicon.sides[0]!.name });
    const flat = sweep.axes.length === 1;
    const note = lexicon.say(flat ? 'balance.note' : 'grid.note');
    return [
      { id: 'balance', title, note, wide: true, blocks: flat ? [this.curve(title)] : this.grid() },
      {
        id: 'values',
        title: lexicon.say('everyValue'),
        note: lexicon.say('results.note'),
        wide: true,
        blocks: [this.table()],
      },
      ...this.typical(),
    ];
  }

  /** At both ends, and where the fight is most even. */
  private typical(): Section[] {
    const { lexicon, nearest, sweep } = this;
    const variants = sweep.points.flatMap((point, variant) =>
      variant === 0 || variant === sweep.points.length - 1 || point === nearest
        ? { variant, name: lexicon.say('notable.of', { name: this.inFull(point) }), results: point.results }
        : [],
    );
    return typicalSection(lexicon, variants);
  }

  private word(axis: number, value: SettingValue): string {
    return this.lexicon.read(wordFor(this.lexicon.system, this.sweep.axes[axis]!.name, value));
  }

  private inShort({ values }: SweepPoint): string {
    return values.map((value, axis) => this.word(axis, value)).join(' / ');
  }

  private inFull({ values }: SweepPoint): string {
    const parts = values.map((value, axis) =>
      this.lexicon.say('sweep.at', { name: this.names[axis]!, value: this.word(axis, value) }),
    );
    return this.lexicon.words.list(parts);
  }

  private curve(label: string): Block {
    const { lexicon, sweep } = this;
    const points = sweep.points
      .map((point, index) => ({
        ...point.balance,
        at: typeof point.values[0] === 'number' ? point.values[0] : index,
        text: this.inShort(point),
        chosen: point === this.nearest,
      }))
      .sort((a, b) => a.at - b.at);
    const ends = points.flatMap(({ interval }) => interval);
    const up = rulerFor(
      '',
      Math.min(0.4, ...ends),
      Math.max(0.6, ...ends),
      (rate) => lexicon.number(rate, 'rate', 0),
      0.05,
    );
    return {
      kind: 'picture',
      caption: '',
      draw: () => curveChart(points, this.names[0]!, up, lexicon.sides[0]!.colour, label),
    };
  }

  private grid(): Block[] {
    const { lexicon, sweep } = this;
    const [down, across] = sweep.axes as [Sweep['axes'][number], Sweep['axes'][number]];
    const rows = down.values.map((value): Cell[] => [
      { text: this.word(0, value) },
      ...sweep.points.flatMap((point, variant) => {
        if (point.values[0] !== value) return [];
        const cell = {
          ...lexicon.cell(point.balance, 'rate'),
          watch: { variant, tag: '' },
          strong: mayBeEven(point),
        };
        return [
          {
            ...cell,
            text: lexicon.number(point.balance.value, 'rate', 0),
            lean: (point.balance.value - 0.5) / DEEPEST,
          },
        ];
      }),
    ]);
    const [first, second = first] = lexicon.sides as [Lexicon['sides'][number], ...Lexicon['sides']];
    const head = across.values.map((value) => this.word(1, value));
    const corner = `${this.names[0]} ↓  ${this.names[1]} →`;
    return [
      { kind: 'key', entries: [first, second] },
      { kind: 'grid', corner, head, rows, colours: [second.colour, first.colour] },
    ];
  }

  private table(): Block {
    const { lexicon, sweep } = this;
    const rows = sweep.points.map((point, variant): Cell[] => {
      const { results } = point;
      const ended = endedIn(results);
      return [
        { text: this.inShort(point), strong: point === this.nearest },
        ...lexicon.sides.map(({ colour }, side) => ({
          ...rateCell(lexicon, results.sides[side]!.wins, ended, { variant, tag: keyOf('side', side) }, 0.5),
          colour,
        })),
        { ...rateCell(lexicon, results.draws, ended, { variant, tag: 'draw' }), bar: undefined },
        lexicon.cell(estimateOf(results.turns), 'number', { variant, tag: '' }),
      ];
    });
    const head = [
      this.names.join(' / '),
      ...lexicon.sides.map(({ name }) => name),
      lexicon.say('draws'),
      lexicon.say('turns'),
    ];
    return { kind: 'table', head, rows };
  }
}

export function sweepReport(system: System, plan: SweepPlan, sweep: Sweep, language: Language): Report {
  const lexicon = new Lexicon(system, plan.setup, language);
  const all = sweep.points.map(({ results }) => results);
  const frame = frameOf(
    lexicon,
    'sweep',
    plan.points.map((point) => ({ plan: point.plan, battles: all[0]!.battles })),
  );
  const faults = faultFindings(lexicon, all);
  if (all.every((results) => endedIn(results) === 0))
    return { ...frame, findings: [{ text: lexicon.say('noBattles') }, ...faults], sections: [] };
  const writer = new SweepWriter(lexicon, sweep);
  return {
    ...frame,
    findings: [writer.answer(), ...faults, ...writer.sideEffects()],
    sections: writer.sections(),
  };
}

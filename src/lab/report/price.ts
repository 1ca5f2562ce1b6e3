import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import { excludes, marginOf, type Interval } from '../interval.ts';
import type { PricePlan, Prices } from '../ledger.ts';
import { keyOf } from '../notes.ts';
import { armiesFor } from '../plan.ts';
import { LEAST_GAP, type Valuation } from '../valuation.ts';
import { reachOf } from './cells.ts';
import { priceChart, rulerFor } from './charts.ts';
import { duelPart, WORSE_AND_BETTER } from './duels.ts';
import { faultFindings, frameOf } from './frame.ts';
import { Lexicon } from './lexicon.ts';
import type { Battles, Block, Cell, Finding, Report, Section } from './model.ts';
import { battlesSection } from './notable.ts';

const MOST_NAMED = 3;

class PriceWriter {
  private readonly lexicon: Lexicon;
  private readonly plan: PricePlan;
  private readonly prices: Prices;
  /** In the order of the wares. */
  readonly names: string[];

  constructor(lexicon: Lexicon, plan: PricePlan, prices: Prices) {
    this.lexicon = lexicon;
    this.plan = plan;
    this.prices = prices;
    const names = plan.wares.map(({ name }) => lexicon.read(name));
    this.names = names.map((name, place) =>
      names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${plan.wares[place]!.id})`,
    );
  }

  findings(): Finding[] {
    const { lexicon, prices } = this;
    const { units } = prices;
    if (units.length === 0)
      return [{ text: lexicon.say('price.unsure'), advice: lexicon.say('price.unsure.do') }];
    const count = Object.keys(prices.costs).length;
    const margin = lexicon.number(
      units.reduce((sum, { interval }) => sum + marginOf(interval), 0) / units.length,
    );
    const answer =
      count === 0
        ? { text: lexicon.say('price.fair', { margin }) }
        : {
            text: lexicon.say('price.unfair', { count, all: units.length }),
            advice: lexicon.say('price.unfair.do'),
            warning: true,
          };
    const gap = ({ worth, cost }: Valuation): number => Math.abs(worth / Math.max(1, cost) - 1);
    const worstFirst = units.toSorted((a, b) => gap(b) - gap(a));
    const judged = (['overpriced', 'underpriced'] as const).flatMap((verdict) => {
      const named = this.list(worstFirst.filter((unit) => unit.verdict === verdict));
      return named ? [{ text: lexicon.say(`price.${verdict}`, { units: named }), warning: true }] : [];
    });
    const suspects = this.list(
      worstFirst.filter(
        (unit) => unit.verdict === 'fair' && excludes(unit.interval, unit.cost) && gap(unit) > LEAST_GAP,
      ),
    );
    const doubts = {
      text: lexicon.say('price.suspects', { units: suspects }),
      advice: lexicon.say('price.suspects.do'),
    };
    return [answer, ...judged, ...(suspects ? [doubts] : [])];
  }

  worth(): Section[] {
    const { lexicon, prices } = this;
    const { units } = prices;
    if (units.length === 0) return [];
    const gaps = units.map(({ worth, cost, interval }) => ({
      value: worth - cost,
      interval: interval.map((end) => end - cost) as Interval,
    }));
    const most = reachOf(gaps);
    const rows = units.map(({ id, cost, worth, interval, verdict }, index): Cell[] => [
      { text: this.name(id) },
      { text: lexicon.number(cost, 'number', 0) },
      lexicon.cell({ value: worth, interval }, 'number', { variant: 0, tag: keyOf('ware', this.place(id)) }),
      {
        text: lexicon.number(worth - cost, 'change'),
        bar: { ...gaps[index]!, least: -most, most, mark: 0 },
        colour: verdict === 'fair' ? undefined : WORSE_AND_BETTER[verdict === 'overpriced' ? 0 : 1],
      },
      { text: lexicon.say(`verdict.${verdict}`), strong: verdict !== 'fair' },
    ]);
    const head = (['unit', 'cost', 'worth', 'gap', 'verdict'] as const).map((key) => lexicon.say(key));
    const basis = lexicon.system.measures.market!.basis?.(lexicon.setup.pack);
    const note = [lexicon.say('worth.note'), ...(basis ? [lexicon.read(basis)] : [])].join(' ');
    return [
      {
        id: 'worth',
        title: lexicon.say('worthAndCost'),
        note,
        wide: true,
        blocks: [this.chart(), { kind: 'table', head, rows }],
      },
    ];
  }

  /** The first battle in which only one side fields the most overpriced unit, and the same for the best bargain. */
  examples(): Section[] {
    const { lexicon, plan, prices } = this;
    const costs = plan.wares.map(({ cost }) => cost);
    const faulty = prices.firstFaults.flatMap(({ battle, duel }) => (duel ? [] : battle));
    const example = ({ id }: Valuation): Battles['battles'] => {
      for (let battle = 1; battle <= prices.battles; battle++) {
        const armies = armiesFor(plan.pitched, battle, costs, plan.armySize);
        const [side, other] = lexicon.sides.filter((_, place) => armies[place]?.includes(this.place(id)));
        if (!side || other || faulty.includes(battle)) continue;
        const text = lexicon.say('notable.fielded', { battle, side: side.name });
        return [{ variant: 0, battle, name: lexicon.say('notable.with', { name: this.name(id) }), text }];
      }
      return [];
    };
    const ends = prices.units.filter((_, rank) => rank === 0 || rank === prices.units.length - 1);
    return battlesSection(lexicon, ends.flatMap(example));
  }

  /** The first few, each with its worth and its cost. */
  private list(units: readonly Valuation[]): string {
    const { lexicon } = this;
    const named = units.slice(0, MOST_NAMED).map(({ id, cost, worth, interval }) =>
      lexicon.say('price.unit', {
        unit: this.name(id),
        cost,
        worth: lexicon.estimate({ value: worth, interval }, 'number'),
      }),
    );
    return named.join(lexicon.language === 'fr' ? '\u00a0; ' : '; ');
  }

  private chart(): Block {
    const { lexicon } = this;
    const points = this.prices.units.map(({ id, worth, ...rest }) => ({
      ...rest,
      name: this.name(id),
      value: worth,
    }));
    const ruler = (key: 'cost' | 'worth', values: number[]): ReturnType<typeof rulerFor> =>
      rulerFor(
        lexicon.say(key),
        Math.min(...values) - 1,
        Math.max(...values) + 1,
        (value) => lexicon.number(value, 'number', 0),
        1,
      );
    const costs = points.map(({ cost }) => cost);
    const up = ruler('worth', [...costs, ...points.flatMap(({ interval }) => interval)]);
    const caption = lexicon.say('worth.chart');
    return {
      kind: 'picture',
      caption,
      draw: () => priceChart(points, ruler('cost', costs), up, lexicon.say('worthAndCost')),
    };
  }

  private place(id: string): number {
    return this.plan.wares.findIndex((ware) => ware.id === id);
  }

  private name(id: string): string {
    return this.names[this.place(id)]!;
  }
}

export function priceReport(
  system: System,
  plan: PricePlan,
  prices: Prices,
  language: Language,
  houseRule?: string,
): Report {
  const lexicon = new Lexicon(system, plan.pitched.setup, language);
  const writer = new PriceWriter(lexicon, plan, prices);
  const duels =
    prices.duels.flatMap(({ against }) => against).reduce((sum, { battles }) => sum + battles, 0) / 2;
  const frame = frameOf(lexicon, 'price', [
    { plan: plan.pitched, battles: prices.battles },
    { plan: plan.duels, battles: duels },
  ]);
  const bouts = duelPart(lexicon, writer.names, prices.duels);
  const [answer, ...rest] = writer.findings();
  const offer: Section[] =
    houseRule === undefined
      ? []
      : [
          {
            id: 'houseRule',
            title: lexicon.say('houseRule'),
            wide: true,
            blocks: [{ kind: 'code', text: houseRule }],
          },
        ];
  return {
    ...frame,
    title: lexicon.read(plan.pitched.setup.pack.name),
    about: [frame.title, ...frame.about],
    findings: [answer!, ...faultFindings(lexicon, [prices]), ...rest, ...bouts.findings],
    sections: [...writer.worth(), ...bouts.sections, ...writer.examples(), ...offer],
  };
}

import type { Pack } from '../../content/pack.ts';
import { writeYaml } from '../../content/write-yaml.ts';
import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import { marginOf, wilsonInterval, type Interval } from '../interval.ts';
import { keyOf } from '../notes.ts';
import type { PricePlan, Prices, Valuation } from '../price.ts';
import { priceChart, rulerFor } from './charts.ts';
import { faultFindings, frameOf, reachOf } from './common.ts';
import { Lexicon } from './lexicon.ts';
import { labels } from './messages.ts';
import type { Block, Cell, Finding, Report, Section } from './model.ts';

const MOST_NAMED = 3;
const DUEL_COLOURS: [string, string] = ['#b3321f', '#2e7d5b'];

/** The pack that was priced, whole, and what a house rule calls it in `extends`. */
export interface Priced {
  pack: Pack;
  reference: string;
}

/** The text of a house rule with the new costs; `undefined` if every cost is fair. */
export function costsAsHouseRule(
  system: System,
  { pack, reference }: Priced,
  { costs }: Prices,
): string | undefined {
  if (Object.keys(costs).length === 0) return undefined;
  const changes = system.measures.market!.reprice(pack, costs);
  return writeYaml({ format: 1, extends: reference, name: labels['houseRule.name'], ...changes });
}

class PriceWriter {
  private readonly lexicon: Lexicon;
  private readonly plan: PricePlan;
  private readonly prices: Prices;

  constructor(lexicon: Lexicon, plan: PricePlan, prices: Prices) {
    this.lexicon = lexicon;
    this.plan = plan;
    this.prices = prices;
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
    if (count === 0) return [{ text: lexicon.say('price.fair', { margin }) }];
    const worst = (verdict: 'overpriced' | 'underpriced', ranked: readonly Valuation[]): Finding[] => {
      const named = ranked
        .filter((unit) => unit.verdict === verdict)
        .slice(0, MOST_NAMED)
        .map(({ id, cost, worth, interval }) =>
          lexicon.say('price.unit', {
            unit: this.name(id),
            cost,
            worth: lexicon.estimate({ value: worth, interval }, 'number'),
          }),
        );
      const units = named.join(lexicon.language === 'fr' ? ' ; ' : '; ');
      return named.length === 0 ? [] : [{ text: lexicon.say(`price.${verdict}`, { units }), warning: true }];
    };
    return [
      {
        text: lexicon.say('price.unfair', { count, all: units.length }),
        advice: lexicon.say('price.unfair.do'),
        warning: true,
      },
      ...worst('overpriced', units),
      ...worst('underpriced', units.toReversed()),
    ];
  }

  duelFindings(): Finding[] {
    const { lexicon } = this;
    const ranked = this.duellists().map((place) => this.prices.duels[place]!);
    const [best, worst] = [ranked[0], ranked.at(-1)];
    if (!best || !worst || this.bouts() === 0) return [];
    const [wins, least] = [best, worst].map(({ overall }) => lexicon.estimate(overall, 'rate')) as [
      string,
      string,
    ];
    return [
      {
        text: lexicon.say('price.duels', {
          best: this.name(best.id),
          wins,
          worst: this.name(worst.id),
          least,
        }),
      },
    ];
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
        colour: verdict === 'fair' ? undefined : DUEL_COLOURS[verdict === 'overpriced' ? 0 : 1],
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

  duels(): Section[] {
    const { lexicon, prices } = this;
    const bouts = this.bouts();
    if (bouts === 0) return [];
    const order = this.duellists();
    const rows = order.map((place, rank): Cell[] => {
      const { id, overall, against } = prices.duels[place]!;
      const cells = order.map((other): Cell => {
        const { wins, draws, battles, interval } = against[other]!;
        if (battles === 0) return { text: '' };
        const label = lexicon.say('duels.cell', {
          one: this.name(id),
          other: this.name(prices.duels[other]!.id),
          wins,
          draws,
          battles,
        });
        return {
          text: String(Math.round((100 * wins) / battles)),
          label: `${label} · ${lexicon.estimate({ value: wins / battles, interval }, 'rate')}`,
          lean: (2 * wins + draws - battles) / battles,
          watch: { variant: 1, tag: keyOf('duel', place, other) },
        };
      });
      return [{ text: `${rank + 1}. ${this.name(id)}` }, lexicon.cell(overall, 'rate'), ...cells];
    });
    const head = [lexicon.say('duels.overall'), ...order.map((_, rank) => String(rank + 1))];
    const margin = Math.round(100 * marginOf(wilsonInterval(bouts / 2, bouts)));
    const grid: Block = { kind: 'grid', corner: lexicon.say('unit'), head, rows, colours: DUEL_COLOURS };
    return [
      {
        id: 'duels',
        title: lexicon.say('duels'),
        note: lexicon.say('duels.note', { bouts, margin }),
        wide: true,
        blocks: [grid],
      },
    ];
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

  /** The fewest that any pair has fought. */
  private bouts(): number {
    const fewest = this.prices.duels.map(({ against }, place) =>
      Math.min(...against.filter((_, other) => other !== place).map(({ battles }) => battles)),
    );
    return fewest.length === 0 ? 0 : Math.min(...fewest);
  }

  /** Their places among the wares, the best first. */
  private duellists(): number[] {
    const { duels } = this.prices;
    return [...duels.keys()].sort((a, b) => duels[b]!.overall.value - duels[a]!.overall.value);
  }

  private place(id: string): number {
    return this.plan.wares.findIndex((ware) => ware.id === id);
  }

  private name(id: string): string {
    const { lexicon, plan } = this;
    const name = lexicon.read(plan.wares[this.place(id)]!.name);
    const alike = plan.wares.filter((ware) => lexicon.read(ware.name) === name);
    return alike.length === 1 ? name : `${name} ${alike.findIndex((ware) => ware.id === id) + 1}`;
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
    findings: [answer!, ...faultFindings(lexicon, [prices]), ...rest, ...writer.duelFindings()],
    sections: [...writer.worth(), ...writer.duels(), ...offer],
  };
}

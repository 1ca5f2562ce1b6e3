import { marginOf, wilsonInterval } from '../interval.ts';
import type { Prices } from '../ledger.ts';
import { keyOf } from '../notes.ts';
import type { Lexicon } from './lexicon.ts';
import type { Cell, Grid, Part } from './model.ts';

export const WORSE_AND_BETTER: [string, string] = ['#b3321f', '#2e7d5b'];

type Duels = Prices['duels'];

/** `order` holds the units' places, the best first. */
function gridOf(lexicon: Lexicon, names: readonly string[], duels: Duels, order: readonly number[]): Grid {
  const square = (place: number, other: number): Cell => {
    const { wins, draws, battles, interval } = duels[place]!.against[other]!;
    if (battles === 0) return { text: '' };
    const label = lexicon.say('duels.cell', {
      one: names[place]!,
      other: names[other]!,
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
  };
  const rows = order.map((place, rank): Cell[] => [
    { text: `${rank + 1}. ${names[place]}` },
    lexicon.cell(duels[place]!.overall, 'rate'),
    ...order.map((other) => square(place, other)),
  ]);
  const head = [lexicon.say('duels.overall'), ...order.map((_, rank) => String(rank + 1))];
  return { kind: 'grid', corner: lexicon.say('unit'), head, rows, colours: WORSE_AND_BETTER };
}

/** Nothing is shown until every pair has met. */
export function duelPart(lexicon: Lexicon, names: readonly string[], duels: Duels): Part {
  const fewest = duels.map(({ against }, place) =>
    Math.min(...against.filter((_, other) => other !== place).map(({ battles }) => battles)),
  );
  const bouts = Math.min(...fewest);
  if (duels.length === 0 || bouts === 0) return { findings: [], sections: [] };
  const order = [...duels.keys()].sort((a, b) => duels[b]!.overall.value - duels[a]!.overall.value);
  const [best, worst] = [order[0]!, order.at(-1)!];
  const text = lexicon.say('price.duels', {
    best: names[best]!,
    wins: lexicon.estimate(duels[best]!.overall, 'rate'),
    worst: names[worst]!,
    least: lexicon.estimate(duels[worst]!.overall, 'rate'),
  });
  const margin = Math.round(100 * marginOf(wilsonInterval(bouts / 2, bouts)));
  const note = lexicon.say('duels.note', { bouts, margin });
  const blocks = [gridOf(lexicon, names, duels, order)];
  return {
    findings: [{ text }],
    sections: [{ id: 'duels', title: lexicon.say('duels'), note, wide: true, blocks }],
  };
}

import { scenarioOf } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import type { Interval } from '../lab/interval.ts';
import type { PlaytestPlan } from '../lab/plan.ts';
import type { PlaytestResults } from '../lab/results.ts';
import type { Language } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import { columns } from './terminal.ts';

const MESSAGES = {
  title: {
    en: '{name} ({id}): {battles, plural, one {# battle} other {# battles}}, seed {seed}',
    fr: '{name} ({id}) : {battles, plural, one {# bataille} other {# batailles}}, graine {seed}',
  },
  wins: { en: 'Wins, with 95% intervals', fr: 'Victoires, avec intervalles à 95 %' },
  bots: { en: 'By bot, changing sides', fr: 'Par automate, en changeant de camp' },
  draws: { en: 'Draws', fr: 'Nuls' },
  range: { en: '{low} to {high}', fr: '{low} à {high}' },
  length: {
    en: 'Length: {mean} turns on average, from {shortest} to {longest}',
    fr: 'Durée : {mean} tours en moyenne, de {shortest} à {longest}',
  },
  endings: { en: 'How battles end', fr: 'Comment finissent les batailles' },
  measures: { en: 'In an average battle', fr: 'Dans une bataille moyenne' },
  abilities: { en: 'Battles in which an ability came into play', fr: 'Batailles où une capacité a joué' },
  faults: {
    en: 'Faults: {faults, number}, left out of these figures',
    fr: 'Anomalies : {faults, number}, exclues de ces chiffres',
  },
};

const BAR_LENGTH = 24;

export function describeResults(
  system: System,
  { setup, swap }: PlaytestPlan,
  results: PlaytestResults,
  language: Language,
): string[] {
  const words = wordsFor(MESSAGES, language);
  const scenario = scenarioOf(setup);
  const ended = results.battles - results.faults;
  const name = [scenario.name, ...setup.houseRules].map((text) => text[language]).join(' + ');
  const { battles, faults, seed } = results;
  const head = [
    words.say('title', { name, id: results.scenario, battles, seed: String(seed) }),
    ...(faults > 0 ? [words.say('faults', { faults })] : []),
  ];
  if (ended === 0) return head;

  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const decimal = (value: number): string => value.toLocaleString(language, oneDecimal);
  const percent = (rate: number): string =>
    rate.toLocaleString(language, { style: 'percent', ...oneDecimal });
  const label = (kind: string, id: string): string => system.messages[`${kind}.${id}`]?.[language] ?? id;
  const share = (title: string, count: number): string[] => [
    title,
    count.toLocaleString(language),
    percent(count / ended),
  ];
  const rate = (title: string, count: number, [low, high]: Interval): string[] => [
    ...share(title, count),
    words.say('range', { low: percent(low), high: percent(high) }),
    '█'.repeat(Math.round((count / ended) * BAR_LENGTH)),
  ];
  const section = (title: keyof typeof MESSAGES, rows: string[][]): string[] =>
    rows.length === 0 ? [] : ['', words.say(title), ...columns(rows, [1, 2, 3])];

  const sides = results.sides.map(({ wins, interval }, index) => {
    const side = scenario.sides[index]!.name[language];
    return rate(swap ? side : `${side} (${results.bots[index]!.name})`, wins, interval);
  });
  const bots = results.bots.map((bot) => rate(bot.name, bot.wins, bot.interval));
  const endings = results.endings.map((ending) => share(label('ending', ending.reason), ending.battles));
  const measures = results.measures.map((measure) => [label('measure', measure.name), decimal(measure.mean)]);
  const abilities = (results.abilities ?? []).map((ability) =>
    share(setup.pack.abilities[ability.id]!.name[language], ability.battles),
  );
  const { mean, lengths } = results.turns;
  return [
    ...head,
    ...section('wins', [...sides, rate(words.say('draws'), results.draws, results.drawInterval)]),
    ...section('bots', swap ? bots : []),
    '',
    words.say('length', { mean: decimal(mean), shortest: lengths[0]!.turns, longest: lengths.at(-1)!.turns }),
    ...section('endings', endings),
    ...section('measures', measures),
    ...section('abilities', abilities),
  ];
}

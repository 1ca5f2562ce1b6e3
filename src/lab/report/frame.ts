import { scenarioOf } from '../../content/pack.ts';
import type { PlaytestPlan } from '../plan.ts';
import type { Fault } from '../totals.ts';
import type { Lexicon } from './lexicon.ts';
import type { Finding, Report } from './model.ts';

type Kind = 'playtest' | 'compare' | 'sweep' | 'price' | 'study';

function botsLine(lexicon: Lexicon, { bots, swap }: PlaytestPlan): string {
  const [one = '', other = one] = new Set(bots.map((bot) => lexicon.player(bot, bots)));
  if (one === other) return lexicon.say('bots.all', { player: one });
  if (swap) return lexicon.say('bots.swap', { one, other });
  const each = bots.map((bot, side) => `${lexicon.term('bot', bot)} (${lexicon.sides[side]!.name})`);
  return lexicon.say('bots.each', { bots: lexicon.words.list(each) });
}

/** All of a report but what it found. */
export function frameOf(
  lexicon: Lexicon,
  kind: Kind,
  variants: Report['variants'],
): Omit<Report, 'findings' | 'sections'> {
  const { system, setup, language } = lexicon;
  const [{ plan, battles }] = variants as [Report['variants'][number]];
  return {
    language,
    kind: `${lexicon.say(`kind.${kind}`)} · ${lexicon.read(system.name)}`,
    title: lexicon.read(scenarioOf(setup).name),
    about: [
      ...setup.houseRules.map((name) => lexicon.read(name)),
      lexicon.say('battles', {
        battles,
        variants: kind === 'price' ? 1 : variants.length,
        seed: String(plan.seed),
      }),
      ...new Set(variants.map((variant) => botsLine(lexicon, variant.plan))),
    ],
    caveats: [lexicon.say('caveat.bluff'), lexicon.say('caveat.tactics')],
    variants,
  };
}

export function faultFindings(
  lexicon: Lexicon,
  runs: readonly { faults: number; firstFaults: readonly Fault[] }[],
): Finding[] {
  const [first] = runs.flatMap(({ firstFaults }) => firstFaults);
  if (!first) return [];
  const faults = runs.reduce((sum, run) => sum + run.faults, 0);
  const { battle, cause } = first;
  return [
    {
      text: lexicon.say('faults', { faults }),
      advice: lexicon.say('faults.do', { battle, cause }),
      warning: true,
    },
  ];
}

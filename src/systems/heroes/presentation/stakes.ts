import { costOf } from '../losses.ts';
import type { HeroesWords } from '../messages/index.ts';
import { commandsOpenTo, orderFor } from '../orders.ts';
import type { Content } from '../pack/content.ts';
import { CAMPS, type View } from '../state.ts';
import type { Command } from '../terms.ts';

function span(steps: readonly number[]): string {
  const [least, most] = [Math.min(...steps), Math.max(...steps)];
  return least === most ? String(least) : `${least}–${most}`;
}

/** H2: the steps that each army would lose, under the orders given so far and any that a general may still choose. */
export function stakesOf(
  content: Content,
  words: HeroesWords,
  { armies }: View,
  given: readonly (Command | null | undefined)[],
): string[] {
  if (CAMPS.every((camp) => given[camp] === 'rest')) return [];
  const [ours, theirs] = CAMPS.map((camp) =>
    (given[camp] ? [given[camp]] : commandsOpenTo(armies[camp])).map((command) =>
      orderFor(content.settings, command),
    ),
  );
  return (['victory', 'defeat'] as const).map((outcome) => {
    const costs = ours!.flatMap((own) =>
      theirs!.map((other) => costOf(content, { orders: [own, other], outcome })),
    );
    return words.say('stakes', {
      outcome,
      ours: span(costs.map(([steps]) => steps)),
      theirs: span(costs.map(([, steps]) => steps)),
    });
  });
}

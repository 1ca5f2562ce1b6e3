import type { System } from '../contract/system.ts';
import type { Batch, BatchPlayer } from './batch.ts';
import { keyOf, tagsOf } from './notes.ts';
import { armiesFor } from './plan.ts';

/** A battle that is behind a number. */
export interface Sighting {
  battle: number;
  /** The side's place, or `null` for a draw. */
  winner: number | null;
  reason: string;
  turns: number;
}

/** Those of a batch's battles that bear any of some tags. Nothing of a battle is kept, so each is fought again. */
export function sightings(system: System, player: BatchPlayer, batch: Batch, tags: string): Sighting[] {
  const { plan, first, count } = batch;
  const wanted = tags.split(' ');
  const bears = (found: readonly string[]): boolean =>
    tags === '' || found.some((tag) => wanted.includes(tag));
  const market = plan.market && system.measures.market;
  const costs = market?.wares(plan.setup.pack).map(({ cost }) => cost) ?? [];
  const fielded = (battle: number): string[] => {
    const wares = armiesFor(plan, battle, costs, market!.armySize).flat();
    return [
      keyOf('duel', ...wares),
      keyOf('duel', ...wares.toReversed()),
      ...wares.map((ware) => keyOf('ware', ware)),
    ];
  };
  const battles = market
    ? Array.from({ length: count }, (_, index) => first + index)
        .filter((battle) => bears(fielded(battle)))
        .flatMap((battle) => player.fight({ plan, first: battle, count: 1 }))
    : player.fight(batch);
  return battles.flatMap((outcome) => {
    if ('cause' in outcome || !(market || bears(tagsOf(outcome)))) return [];
    const { battle, winner, reason, turns } = outcome;
    return [{ battle, winner: winner?.side ?? null, reason, turns }];
  });
}

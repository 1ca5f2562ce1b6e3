import type { Change, RuleTable } from '../../../contract/editing.ts';
import { textsFrom } from '../../../text/words.ts';
import { LOSSES, lossesOf } from '../losses.ts';
import type { HeroesPack, Losses } from './schema.ts';
import { keysOf, ORDERS, RANGES, type Order } from '../terms.ts';

const wording = textsFrom({
  title: {
    en: 'Steps of size lost, the winner’s and then the loser’s',
    fr: 'Crans de taille perdus, par le vainqueur puis par le perdant',
  },
  corner: { en: 'Winner ↓ Loser →', fr: 'Vainqueur ↓ Perdant →' },
  winner: { en: '{won} beats {lost}: the winner loses', fr: '{won} bat {lost} : le vainqueur perd' },
  loser: { en: '{won} beats {lost}: the loser loses', fr: '{won} bat {lost} : le perdant perd' },
});

/** A pack keeps only the cells that differ from the source's. */
function withCell({ losses }: HeroesPack, won: Order, lost: Order, cell: Losses): Change[] {
  const [winner, loser] = LOSSES[won][lost];
  const { [lost]: _, ...others } = losses[won] ?? {};
  const row = cell.winner === winner && cell.loser === loser ? others : { ...others, [lost]: cell };
  return [{ path: ['losses', won], value: Object.keys(row).length > 0 ? row : undefined }];
}

/** H2 */
export function lossTable(pack: HeroesPack): RuleTable {
  const orders = keysOf(ORDERS);
  const rowOf = (won: Order): RuleTable['rows'][number] => ({
    name: ORDERS[won],
    cells: orders.map((lost) => {
      const [winner, loser] = lossesOf(pack, won, lost);
      const cell = { winner, loser };
      return keysOf(cell).map((who) => ({
        name: wording(who, { won: ORDERS[won], lost: ORDERS[lost] }),
        value: cell[who],
        least: 0,
        most: RANGES.size[1],
        set: (steps: number) => withCell(pack, won, lost, { ...cell, [who]: steps }),
      }));
    }),
  });
  const headings = [wording('corner'), ...orders.map((order) => ORDERS[order])];
  return { rule: 'H2', name: wording('title'), headings, rows: orders.map(rowOf) };
}

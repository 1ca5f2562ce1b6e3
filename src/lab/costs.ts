import type { Pack } from '../content/pack.ts';
import { writeYaml } from '../content/write-yaml.ts';
import type { System } from '../contract/system.ts';
import type { Prices } from './ledger.ts';

const NAME = { en: 'Costs by results', fr: 'Coûts selon les résultats' };

/** The pack that was priced, whole, and what a house rule calls it in `extends`. */
export interface Priced {
  pack: Pack;
  reference: string;
}

/** The text of a house rule with the new costs; `undefined` if every cost is fair. */
export function costsAsHouseRule(
  system: System,
  { pack, reference }: Priced,
  { costs }: Pick<Prices, 'costs'>,
): string | undefined {
  if (Object.keys(costs).length === 0) return undefined;
  const changes = system.measures.market!.reprice(pack, costs);
  return writeYaml({ format: 1, extends: reference, name: NAME, ...changes });
}

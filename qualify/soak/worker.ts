import { openCatalogue } from 'sandtable/node';
import type { Pulse } from '../crew.ts';
import { soakBatch, type SoakBatch, type Soaked } from './batch.ts';

const catalogue = await openCatalogue();

export default function work({ pulse, ...batch }: SoakBatch & { pulse: Pulse }): Promise<Soaked> {
  return soakBatch(catalogue, batch, pulse);
}

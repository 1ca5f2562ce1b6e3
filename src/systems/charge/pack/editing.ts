import type { Editing } from '../../../contract/editing.ts';
import { STEP } from '../formations.ts';
import { army } from './army-editing.ts';
import type { ChargePack } from './schema.ts';

export const editing: Editing<ChargePack> = {
  unit: { length: STEP, symbol: '' },
  onlyByName: (table) => table === 'troops',
  army,
};

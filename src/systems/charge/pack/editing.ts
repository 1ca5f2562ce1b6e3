import type { Editing } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { STEP } from '../formations.ts';
import { vocabulary } from '../vocabulary.ts';
import { army } from './army-editing.ts';
import type { ChargePack } from './schema.ts';

export const editing: Editing<ChargePack> = {
  unit: { length: STEP, symbol: '' },
  onlyByName: (table) => table === 'troops',
  army,
  templates: [
    newEntry('abilities', { en: 'New attribute', fr: 'Nouvel attribut' }, () => ({
      effects: [{ at: Object.keys(vocabulary.points)[0], add: 1 }],
    })),
  ],
};

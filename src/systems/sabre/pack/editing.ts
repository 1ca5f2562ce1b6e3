import { IN_CENTIMETRES, type Editing } from '../../../contract/editing.ts';
import type { Settings } from '../settings/index.ts';
import { army } from './army-editing.ts';
import { centimetres } from './content.ts';
import type { SabrePack } from './schema.ts';

export const editing: Editing<SabrePack> = {
  unit: IN_CENTIMETRES,
  objectiveRadius: ({ settings }) => centimetres((settings as Settings).objectiveReach),
  onlyByName: (table) => ['units', 'weapons', 'lists'].includes(table),
  army,
};

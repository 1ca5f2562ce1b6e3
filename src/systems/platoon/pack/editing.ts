import { IN_INCHES, type Editing } from '../../../contract/editing.ts';
import { INCH } from '../../../field/length.ts';
import type { Settings } from '../settings/index.ts';
import { army } from './army-editing.ts';
import type { PlatoonPack } from './schema.ts';

export const editing: Editing<PlatoonPack> = {
  unit: IN_INCHES,
  objectiveRadius: ({ settings }) => (settings as Settings).objectiveReach * INCH,
  onlyByName: (table) => ['units', 'weapons', 'lists'].includes(table),
  army,
};

import type { Data } from '../../../content/source.ts';
import { IN_INCHES, type Editing, type Template } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import type { Settings } from '../settings/index.ts';
import { army } from './army-editing.ts';
import type { FireteamPack } from './schema.ts';

function newPower(label: Text, power: Data): Template<FireteamPack> {
  return newEntry('powers', label, () => power);
}

/** F4: each effect needs other numbers, so each has its own way to begin. */
const templates = [
  newPower({ en: 'New bolt', fr: 'Nouveau trait' }, { effect: 'bolt', attack: '3k3', range: 12 }),
  newPower({ en: 'New darkness', fr: 'Nouvelles ténèbres' }, { effect: 'darkness', range: 12, radius: 2 }),
  newPower({ en: 'New link', fr: 'Nouveau lien' }, { effect: 'link', range: 12 }),
];

export const editing: Editing<FireteamPack> = {
  unit: IN_INCHES,
  objectiveRadius: ({ settings }) => (settings as Settings).objectiveReach * INCH,
  templates,
  onlyByName: (table) => ['units', 'weapons', 'powers', 'armies'].includes(table),
  army,
};

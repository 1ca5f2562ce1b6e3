import type { PackFormat } from '../../../content/pack.ts';
import type { Report } from '../../../content/validate.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { textsFrom } from '../../../text/words.ts';
import { packSchema, VOCABULARY, type HeroesPack } from './schema.ts';
import { SETTINGS } from '../settings/index.ts';
import { sheets } from './sheets.ts';
import { RANGES } from '../terms.ts';

const complaint = textsFrom({
  unknown: { en: 'No opportunity is called “{id}”.', fr: 'Aucune opportunité ne s’appelle « {id} ».' },
  twice: { en: '“{id}” is listed twice.', fr: '« {id} » figure deux fois.' },
  tooFew: {
    en: 'Prepare at least {least} opportunities (rule H8); this battle has {count}.',
    fr: 'Préparez au moins {least} opportunités (règle H8) ; cette bataille en compte {count}.',
  },
});

function check({ scenarios, opportunities: known }: HeroesPack, report: Report): void {
  for (const [key, { opportunities }] of Object.entries(scenarios)) {
    const path = ['scenarios', key, 'opportunities'];
    const [least] = RANGES.prepared;
    if (opportunities.length < least)
      report(path, complaint('tooFew', { least, count: opportunities.length }));
    for (const [index, id] of opportunities.entries()) {
      if (!Object.hasOwn(known, id))
        report([...path, index], withSuggestion(complaint('unknown', { id }), id, Object.keys(known)));
      else if (opportunities.indexOf(id) < index) report([...path, index], complaint('twice', { id }));
    }
  }
}

export const format: PackFormat<HeroesPack> = {
  settings: SETTINGS,
  vocabulary: VOCABULARY,
  schema: packSchema,
  check,
  sheets,
  tables: (pack) => ({
    opportunities: Object.entries(pack.opportunities).map(([id, opportunity]) => ({ id, ...opportunity })),
  }),
};

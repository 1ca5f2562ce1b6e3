import { checkName } from '../../../content/links.ts';
import type { Report } from '../../../content/validate.ts';
import { RANGES } from '../terms.ts';
import { flaw } from './messages.ts';
import type { HeroesPack } from './schema.ts';

export function check(pack: HeroesPack, report: Report): void {
  const [least] = RANGES.prepared;
  for (const [id, { opportunities }] of Object.entries(pack.scenarios)) {
    const path = ['scenarios', id, 'opportunities'];
    if (opportunities.length < least) report(path, flaw('tooFew', { least, count: opportunities.length }));
    for (const [index, name] of opportunities.entries()) {
      const isKnown = checkName(pack, 'opportunities', name, flaw, [...path, index], report);
      if (isKnown && opportunities.indexOf(name) < index) report([...path, index], flaw('twice', { name }));
    }
  }
}

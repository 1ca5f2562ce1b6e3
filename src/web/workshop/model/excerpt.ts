import { isData, type Data } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { valueAt } from './changes.ts';
import { readOwn, type Base, type Reading } from './reading.ts';

/**
 * The project, less every scenario but one: with none, it is a house rule.
 * Its changes to the shipped scenarios stay if they are needed, as when those fielded a card that it deletes.
 */
export function excerpt(base: Base, { own }: Reading, scenario: string | undefined): string {
  const { scenarios, ...rest } = own ?? {};
  const keeping = (wanted: (id: string) => boolean): Data => {
    const kept = Object.entries(isData(scenarios) ? scenarios : {}).filter(
      ([id]) => id === scenario || wanted(id),
    );
    return kept.length > 0 ? { ...rest, scenarios: Object.fromEntries(kept) } : rest;
  };
  const least = keeping(() => false);
  if (readOwn(base, '', least).flaws.length === 0) return writeYaml(least);
  return writeYaml(keeping((id) => valueAt(base.data, ['scenarios', id]) !== undefined));
}

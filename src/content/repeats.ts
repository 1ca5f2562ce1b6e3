import { inEveryLanguage } from '../text/language.ts';
import { describePlace, type Problem } from '../text/problem.ts';
import { MOST_PROBLEMS } from './limits.ts';
import { complaint } from './messages.ts';
import { isData, placeIn, type Source } from './source.ts';

/** Within one pack, an entry in two files or worksheets is a slip and not an override. */
export function withRepeatsNoted(sources: readonly Source[]): Source[] {
  const owners = new Map<string, Source>();
  return sources.map((source) => {
    const problems: Problem[] = [...(source.problems ?? [])];
    for (const [table, entries] of Object.entries(source.data)) {
      for (const path of isData(entries) ? Object.keys(entries).map((key) => [table, key]) : [[table]]) {
        const owner = owners.get(path.join('.'));
        if (!owner) owners.set(path.join('.'), source);
        else if (problems.length < MOST_PROBLEMS) {
          const { place } = owner.locate(path);
          const first = inEveryLanguage((language) => describePlace(place, language));
          problems.push({
            place: placeIn([source], path),
            message: complaint('keyTwice', { key: path.at(-1)!, first }),
          });
        }
      }
    }
    return { ...source, problems };
  });
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readYaml, type Data, type Path } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { withValue } from './changes.ts';
import { rewritten } from './rewrite.ts';

function edited(text: string, path: Path, value: unknown): string {
  const before = readYaml('', text).data;
  const wanted = withValue(before, path, value) as Data;
  const after = rewritten(text, before, wanted);
  expect(readYaml('', after).data).toEqual(wanted);
  return after;
}

const COMMENTED = `# For the club.
extends: attrition
cards:
  # Too strong?
  201: { melee: 3 }
  202:
    morale: 2 # was 3
units:
  - id: first # the vanguard
  - id: second
`;

test('a changed value leaves every other letter as it was', () => {
  expect(edited(COMMENTED, ['cards', '202', 'morale'], 4)).toBe(COMMENTED.replace('morale: 2', 'morale: 4'));
});

test('comments outlast an entry or an item that comes or goes', () => {
  expect(edited(COMMENTED, ['cards', '300'], { name: 'New' })).toBe(
    COMMENTED.replace('units:', '  300: { name: New }\nunits:'),
  );
  expect(edited(COMMENTED, ['units', 1], undefined)).toBe(COMMENTED.replace('  - id: second\n', ''));
});

test.each([
  ['an alias', '# Kept.\ncards:\n  1: &same { melee: 1 }\n  2: *same\n'],
  ['a merge', '# Kept.\ncards:\n  1: &same { melee: 1 }\n  2: { <<: *same, shoot: 1 }\n'],
])('changing what %s points at changes one entry, and keeps the comments', (_, text) => {
  expect(edited(text, ['cards', '1', 'melee'], 2)).toContain('# Kept.');
});

test('whatever is written reads back the same', () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme-ascii', maxLength: 6 }),
    fc.constantFrom('001', '1e3', 'no', '~', '2024-01-02', 'a\nb', '\u00a0:'),
  );
  const { value } = fc.letrec<{ value: unknown }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(word, fc.integer(), fc.boolean()),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '12'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(edited(`# Kept.\n${writeYaml({ name: 'x', cards: before })}`, ['cards'], after)).toContain(
        '# Kept.',
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

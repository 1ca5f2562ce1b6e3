import { expect, test } from 'vitest';
import { LIMITS } from '../../../content/limits.ts';
import link from '../fixtures/link-1.txt?raw';
import file from '../fixtures/project-1.yaml?raw';
import { setupFrom } from '../testing/benches.ts';
import { projectIn, projectInFile } from './opening.ts';
import { fileText, packed, parcelIn, unpacked } from './parcel.ts';

const UNIT = { name: { fr: 'Garde varègue' }, colour: 'gold' };
const ABILITY = 'Charge d\'élite <+1> & "flanc"';
const code = new URLSearchParams(link.trim().split('?')[1]).get('pack')!;

async function expectRaid(text: string): Promise<void> {
  const { pack } = await setupFrom(text, 'raid');
  expect(pack).toMatchObject({ cards: { 501: UNIT }, settings: { momentumHits: 2 } });
  expect(Object.values(pack.abilities).map(({ name }) => name.en)).toContain(ABILITY);
}

// The fixtures were made by the first release. They are never written again.
test('a project’s file from the first release opens, with its versions, and plays', async () => {
  const project = await projectInFile(new File([file], 'club.yaml'));
  expect(project).toMatchObject({ system: 'attrition', name: { en: 'Club night' } });
  expect(project.versions.map(({ name }) => name)).toEqual(['Before the Guard']);
  await expectRaid(project.text);
  expect((await setupFrom(project.versions[0]!.text, 'raid')).pack.settings.momentumHits).toBe(0);
});

test('a link from the first release opens and plays', async () => {
  await expectRaid(unpacked(code));
});

test('a file that Windows has saved again holds the same project', async () => {
  const { text, versions } = await projectInFile(
    new File([`\uFEFF${file.replaceAll('\n', '\r\n')}`], 'club.yaml'),
  );
  expect({ text, versions }).toEqual(parcelIn(file));
});

test('a project goes out and comes back the same', () => {
  const parcel = parcelIn(file);
  expect(parcelIn(fileText(parcel))).toEqual(parcel);
});

test('a damaged version costs nothing else', () => {
  const damaged = `${file.trimEnd().slice(0, -40)}\n`;
  expect(parcelIn(damaged)).toEqual({ text: damaged, versions: [] });
});

test('a link survives the end of a sentence', () => {
  expect(unpacked(`${code}).`)).toBe(unpacked(code));
});

test.each([
  ['cut short', code.slice(0, -20), /cut short/],
  ['empty', '', /cut short/],
  ['from a later release', `2${code.slice(1)}`, /later release/],
])('a link that is %s says so', (_, bad, cause) => {
  expect(() => unpacked(bad)).toThrow(cause);
});

test('a link cannot unpack to more than a pack may hold', () => {
  expect(() => unpacked(packed(' '.repeat(LIMITS.packBytes + 1)))).toThrow(/10 MB/);
});

test('broken YAML is taken in to be mended, if it names its game', () => {
  const text = 'extends: warband\nfigures: [oops\n';
  expect(projectIn({ text, versions: [] }, 'band.yaml')).toMatchObject({ system: 'warband', text });
  expect(() => projectIn({ text: 'name: Lost\n', versions: [] }, 'lost.yaml')).toThrow(
    /lost\.yaml.*which game/s,
  );
});

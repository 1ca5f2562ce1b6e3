import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { batteryChecks, checkStoredSave } from '../../../battery/index.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { toSvg } from '../../../contract/drawing.ts';
import { rulebookUnder } from '../../../contract/rulebook.ts';
import { underSettings } from '../../../contract/summary.ts';
import { Voice } from '../../../contract/voice.ts';
import { diskFiles } from '../../../node/disk.ts';
import { paintScene } from '../../../paint/scene.ts';
import { Catalogue } from '../../catalogue.ts';
import { attrition } from '../index.ts';
import { catalogue, crusades } from '../testing/stage.ts';

/** The shipped packs, and one file of a user's. */
function withFile(text) {
  const disk = diskFiles();
  return new Catalogue({
    ...disk,
    read: (path) => (path === 'mine.yaml' ? Promise.resolve(text) : disk.read(path)),
  });
}

describe('a version is a pack beside the Crusades', () => {
  test('its scenario answers to the system’s name, and leaves the Crusades set as it is', async () => {
    const { setup } = await catalogue.loadSetup({ scenario: 'attrition/naval' });
    expect([setup.pack.name.en, setup.pack.cards[101], crusades.cards[170]]).toEqual([
      'At Sea',
      undefined,
      undefined,
    ]);
    expect(Object.keys(crusades.scenarios)).not.toContain('naval');
    await expect(catalogue.loadSetup({ scenario: 'attrition/navel' })).rejects.toThrow('“attrition/naval”?');
  });

  test('a house rule brings its settings to a version, and none of the Crusades', async () => {
    const request = { scenario: 'attrition/naval', houseRules: ['attrition/bold-captains'] };
    const { pack } = (await catalogue.loadSetup(request)).setup;
    expect([pack.settings.momentumHits, pack.cards[101], pack.cards[1].name.en]).toEqual([
      3,
      undefined,
      'Landsmen',
    ]);
  });
});

describe('A33 a theatre of data alone', async () => {
  const manual = await readFile('docs/attrition-versions.md', 'utf8');
  const [, skies] = /```yaml\n(# skies[^`]*)```/.exec(manual);

  test('A33 the manual’s third theatre is painted, worded and played with no code', async () => {
    const { system, setup } = await withFile(skies).loadSetup({ scenario: 'mine.yaml' });
    const content = system.rules.prepare(setup);
    const { presenter } = new Voice(system, setup, content, 'en');
    const picture = toSvg(
      paintScene(
        presenter.table.scene(system.rules.view(content, system.rules.start(content).state, null)),
        'a',
      ),
    );
    expect(picture).toContain('fill="#a9cfe8"');
    expect(picture).toContain(`d="${setup.pack.pictures.airship[1].path}" fill="#b8352b"`);
    expect(presenter.narrate({ type: 'removed', unit: 'zephyr', fate: 'routed' }).text).toBe(
      'Zephyr goes down in flames!',
    );
    await batteryChecks(system, setup, { seeds: 1, bots: ['captain'] })[0].run();
  });

  test('A33 it rewords its rulebook’s introduction and titles', async () => {
    const { introduction, chapters } = rulebookUnder(
      attrition.rulebook,
      (await catalogue.loadPack('attrition-naval')).pack,
    );
    const titleOf = (id) => chapters.flatMap(({ rules }) => rules).find((rule) => rule.id === id).title.en;
    expect(introduction[0].en).toContain('two squadrons');
    expect(['A20', 'A22'].map(titleOf)).toEqual(['Boarding', 'Morale']);
  });

  test.each(['naval', 'space'])('A33 the rules of %s leave the land behind', async (theatre) => {
    const { pack } = await catalogue.loadPack(`attrition-${theatre}`);
    const { chapters } = rulebookUnder(attrition.rulebook, pack);
    const settings = { ...defaultSettings(attrition.format.settings), ...pack.settings };
    const core = chapters.slice(0, 5).flatMap(({ rules }) => rules.flatMap(({ paragraphs }) => paragraphs));
    const said = core.map(({ text }) => underSettings(text, settings, 'en')).join(' ');
    expect(said).toContain('when 60% of its units are gone');
    expect(said).not.toMatch(/\b(foot|mounted|horse|troops|woods|hedge|army|routs?|a melee)\b/i);
  });

  test.each([
    [
      'cards: { 170: { picture: frigat } }',
      'cards.170.picture: The pack has no picture called “frigat” (A33). Did you mean “frigate”?',
    ],
    ['cards: { 170: { crosses: [shoal] } }', 'Did you mean “shoals”?'],
    ["pictures: { a: [{ path: 'M0 0 L5', fill: livery }] }", 'This path goes wrong at “L5”'],
    ["pictures: { a: [{ path: 'M0 0h5\"/><script>', fill: livery }] }", 'This path goes wrong'],
    ["pictures: { a: [{ path: 'M0 0h5', fill: 'url(#a)' }] }", 'is not a colour'],
    ['words: { remooved: Gone }', 'Did you mean “removed”?'],
    ["words: { removed: '{ship} sinks' }", 'cannot use “ship”'],
    ["words: { removed: '{unit sinks' }", 'cannot be read as a message'],
    ['scenarios: { naval: { raiders: navy } }', 'A raid needs'],
  ])('A33 %s is refused', async (change, complaint) => {
    await expect(withFile(`extends: attrition-naval\n${change}`).loadPack('mine.yaml')).rejects.toThrow(
      complaint,
    );
  });
});

// The opening of each, with captains. `npm run qualify` plays whole battles, with every check and the random bot too.
for (const [version, turns, only] of [
  ['mass-battle', 2, /invariants/],
  ['raid', 2, /invariants|one battle/],
  ['naval', 1, /invariants|words/],
  ['space', 2, /invariants/],
]) {
  const { system, setup } = await catalogue.loadSetup({
    scenario: `attrition/${version}`,
    settings: { turns },
  });
  const checks = batteryChecks(system, setup, { seeds: 1, bots: ['captain'] }).filter(({ name }) =>
    only.test(name),
  );
  describe(version, () => {
    for (const check of checks) test(check.name, () => check.run());
  });
}

test('a raid, saved with the prize being carried, opens and plays to the end', async () => {
  await checkStoredSave(attrition, await readFile(new URL('../fixtures/raid-1.save.json', import.meta.url)));
});

import { describe, expect, test } from 'vitest';
import { armyOffer } from '../../content/armies.ts';
import { scenarioOf } from '../../content/pack.ts';
import { USUAL_STOCK } from '../../contract/printing.ts';
import { LANGUAGES } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { costOf, usualBand } from './bands.ts';
import { magelord } from './index.ts';
import { catalogue, complaints, shipped } from './testing/stage.ts';

const FACTIONS = Object.keys(shipped.factions);
const banded = (...figures) => ({ factions: { lantern: { band: figures.map((figure) => ({ figure })) } } });
const powered = (power) => ({ powers: { odd: { name: 'Odd', need: 7, ...power } } });

describe('M2: an illegal band is refused with its rule', () => {
  test.each([
    [banded('marshal'), 'A band is led by one mage, and this has 0 (M2).'],
    [banded('lampwright', 'lampwright'), 'A band is led by one mage, and this has 2 (M2).'],
    [
      banded('lampwright', 'marshal', 'marshal', 'marshal'),
      'This band has 3 commanders, and may have 2 (M2).',
    ],
    [{ figures: { lancer: { cost: 24 } } }, 'This band costs 151 points, and may cost 150.'],
    [banded('lampwright', 'mauler'), 'Mauler is not of the faction “The Lantern League”.'],
    [banded('lampwright', 'gaurdsman'), 'No figure is called “gaurdsman”.'],
    [{ figures: { marshal: { powers: ['mend'] } } }, 'Only a mage has powers (M6).'],
    [powered({ effects: [{ do: 'heal' }] }), 'This effect needs a friend'],
    [powered({ effects: [{ do: 'give' }] }), 'Say which special rule'],
    [powered({ effects: [{ do: 'summon', figure: 'marshal' }] }), 'Only a trooper can be summoned (M6).'],
    [
      { abilities: { odd: { name: 'Odd', effects: [{ at: 'move', when: ['shooting'] }] } } },
      'never holds for this effect',
    ],
  ])('%j', (added, complaint) => {
    expect(complaints(added)).toEqual([expect.stringContaining(complaint)]);
  });

  test('set-up holds the bands to the battle’s own settings', async () => {
    await expect(
      catalogue.loadSetup({ scenario: 'magelord/mirror', settings: { bandPoints: 100 } }),
    ).rejects.toThrow('(M2)');
  });
});

describe('M7: factions', () => {
  test('there are five, and no two look alike', () => {
    const mages = Object.values(shipped.figures).filter(({ rank }) => rank === 'mage');
    expect(FACTIONS).toHaveLength(5);
    expect(new Set(mages.map(({ look }) => look.body)).size).toBe(5);
    expect(new Set(Object.values(shipped.figures).map(({ look }) => JSON.stringify(look))).size).toBe(25);
  });

  test.each(FACTIONS)(
    '%s has a mage with three powers, a commander, three troopers and a full band',
    (id) => {
      const figures = Object.values(shipped.figures).filter(({ faction }) => faction === id);
      expect(figures.map(({ rank }) => rank)).toEqual(['mage', 'commander', 'trooper', 'trooper', 'trooper']);
      expect(figures[0].powers).toHaveLength(3);
      expect(costOf(shipped, usualBand(shipped.factions[id]))).toBe(150);
    },
  );

  test('either side may pick any of them at set-up, except in the lesson', async () => {
    const { setup } = await catalogue.loadSetup({
      scenario: 'magelord/glass-waste',
      armies: ['ossuary', 'briar'],
    });
    const offer = armyOffer(magelord.format.armies, setup.pack, scenarioOf(setup));
    expect([offer.fielded, offer.options.map(({ id }) => id)]).toEqual([['ossuary', 'briar'], FACTIONS]);
    expect([...magelord.rules.prepare(setup).names.keys()]).toEqual(
      expect.arrayContaining(['west.boneCantor.1', 'east.thornSpeaker.1']),
    );
    expect(armyOffer(magelord.format.armies, shipped, shipped.scenarios['first-command'])).toBeUndefined();
  });

  test.each([
    [['brier', 'veil'], 'No army is called “brier”.'],
    [['veil'], 'Give one army for each of the 2 sides, not 1.'],
  ])('picking %j is refused', async (armies, message) => {
    await expect(catalogue.loadSetup({ scenario: 'magelord/mirror', armies })).rejects.toThrow(message);
  });

  test.each(LANGUAGES)('every card fits its stock in %s', (language) => {
    const cards = magelord.printing.cards(shipped, wordsFor(magelord.messages, language));
    expect(cards).toHaveLength(40);
    expect(cards.filter((card) => card.front(USUAL_STOCK).overflows).map(({ id }) => id)).toEqual([]);
  });
});

describe('the Workshop', () => {
  test.each(magelord.editing.templates.map((template) => [template.name.en, template]))(
    '“%s” is legal as it is made',
    (_, { table, make, also }) => {
      const entries = make(shipped, 'Mine');
      const added = { [table]: Object.fromEntries(entries) };
      for (const { path, value } of also?.(shipped, entries[0][0], 'Mine') ?? [])
        (added[path[0]] ??= {})[path[1]] = value;
      expect(complaints(added)).toEqual([]);
    },
  );

  test('a change to a side’s band leaves its faction alone, and the others where they stood', () => {
    const draft = { pack: shipped, scenario: 'mirror', settings: { bandPoints: 150, mostCommanders: 2 } };
    const { members } = magelord.editing.army(draft, 0);
    const [{ path, value: band }] = members[2].dismiss();
    expect(path).toEqual(['scenarios', 'mirror', 'sides', 0, 'band']);
    const { mirror } = shipped.scenarios;
    const sides = mirror.sides.with(0, { ...mirror.sides[0], band });
    const after = magelord.editing.army(
      { ...draft, pack: { ...shipped, scenarios: { mirror: { ...mirror, sides } } } },
      0,
    );
    expect(after.members).toHaveLength(members.length - 1);
    expect(Math.abs(after.members.at(-1).piece.body.y - members.at(-1).piece.body.y)).toBeLessThan(3);
    expect(complaints({ scenarios: { mirror: { sides } } })).toEqual([]);
  });
});

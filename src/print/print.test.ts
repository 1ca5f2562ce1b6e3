import { describe, expect, test } from 'vitest';
import type { Drawing } from '../contract/drawing.ts';
import { printSupplies } from '../node/print-supplies.ts';
import { deckOf } from './deck.ts';
import { rulebookArticle } from './kit/rulebook.ts';
import { WORDS } from './messages.ts';
import { readOptions, type PrintOptions } from './options.ts';
import { deckSheets, gridFor } from './pictures.ts';
import { planPages } from './plan.ts';
import { print } from './print.ts';
import { type Subject, openingOf } from './subject.ts';
import { readPdf } from './testing/read-pdf.ts';
import { catalogue, crusades, textOf, withName } from './testing/subjects.ts';
import { tableSlabs } from './typeset/table.ts';

const AWKWARD = [`Charge d'élite <+1> & "flanc"`, '=1+1', '{name} &amp; (\\)'];

async function pdfOf(subject: Subject, options: PrintOptions) {
  const { files, warnings } = await print(subject, options, printSupplies);
  return { ...readPdf(files[0]!.bytes), warnings, bytes: files[0]!.bytes };
}

test('cards are picked by name in either language, and a slip gets the nearest name', () => {
  const ids = (only: string) => [
    ...new Set(deckOf(crusades, readOptions({ only: [only] })).cards.map(({ id }) => id)),
  ];
  expect(['Knights', 'chevaliers'].map(ids)).toEqual([['101'], ['101']]);
  expect(() => ids('Knigts')).toThrow('Did you mean “Knights”?');
});

describe('a PDF', () => {
  test('is true to size, with each back behind its front', async () => {
    const { pages } = await pdfOf(crusades, { only: ['201'] });
    expect(pages).toEqual([
      { size: [210, 297], grounds: [17, 61].map((x) => [x, 12.5, 44, 68]) },
      { size: [210, 297], grounds: [17, 61].map((x) => [210 - x - 44, 12.5, 44, 68]) },
    ]);
  });

  test('paints 3.175 mm round a card that bleeds', async () => {
    const { pages } = await pdfOf(crusades, {
      only: ['201'],
      paper: 'letter',
      size: '60x60',
      bleed: true,
      backs: 'none',
    });
    expect(pages).toMatchObject([
      { size: [215.9, 279.4], grounds: [8.43, 74.78].map((x) => [x, 7, 66.35, 66.35]) },
    ]);
  });

  test('holds vectors and its own fonts, and is the same bytes each time', async () => {
    const options = { only: ['101'], backs: 'short' } as const;
    const { dictionaries, bytes } = await pdfOf(crusades, options);
    const fonts = dictionaries.match(/\/Type \/FontDescriptor/g)!;
    expect(dictionaries.match(/\/FontFile2/g)).toHaveLength(fonts.length);
    expect(dictionaries).not.toMatch(/\/Subtype \/(Image|Type1)/);
    expect(dictionaries).toContain('/PrintScaling /None\n/Duplex /DuplexFlipShortEdge');
    expect(Buffer.compare((await pdfOf(crusades, options)).bytes, bytes)).toBe(0);
  });

  test.each(AWKWARD)('keeps %s as text', async (name) => {
    const { texts, warnings } = await pdfOf(withName(name), { only: ['201'], backs: 'none' });
    expect([texts.join(' '), warnings]).toEqual([expect.stringContaining(name), []]);
  });

  test('shows a box for a character that its font lacks, and says so', async () => {
    const { texts, warnings } = await pdfOf(withName('Ashigaru 足\u0000'), { only: ['201'], backs: 'none' });
    expect(texts).toContain('Ashigaru □□');
    expect(warnings).toMatchObject([
      { place: { path: 'cards.201' }, message: { en: expect.stringContaining('足 (U+8DB3), U+0000') } },
    ]);
  });
});

test.each([
  ['mini-euro', 440],
  ['mini-us', 408],
])('on %s a long name shrinks to five points, then warns, and is never cut', (size, width) => {
  const lettered = (words: number) => {
    const name = 'Lance '.repeat(words).trim();
    const { cards, warnings } = deckOf(withName(name), readOptions({ size, only: ['201'] }));
    const { drawing } = cards[0]!.front;
    const title = drawing.children.find((part) => textOf(part) === name) as Drawing;
    const scale = width / Number(String(drawing.attributes.viewBox).split(' ')[2]);
    return { points: (Number(title.attributes['font-size']) * scale * 72) / 254, warnings };
  };
  const [short, long, tooLong] = [lettered(1), lettered(9), lettered(60)];
  expect(long.points).toBeLessThan(short.points);
  expect([short.warnings, long.warnings]).toEqual([[], []]);
  expect(tooLong.points).toBeCloseTo(5, 1);
  expect(tooLong.warnings).toMatchObject([
    { place: { path: 'cards.201' }, message: { fr: expect.stringContaining('ne tient pas') } },
  ]);
});

describe('pictures', () => {
  test('a PNG has the card’s size at its resolution, and says what that is', async () => {
    const { files } = await print(crusades, { format: 'png', only: ['101'], dpi: 127 }, printSupplies);
    expect(files.map(({ name }) => name)).toEqual(['101-knights.png', '101-knights-back.png']);
    const png = Buffer.from(files[0]!.bytes);
    const pixelsAMetre = png.readUInt32BE(png.indexOf('pHYs') + 4);
    expect([png.readUInt32BE(16), png.readUInt32BE(20), pixelsAMetre]).toEqual([220, 340, 5000]);
  });

  test.each(['mini-us', 'poker', '280x20', '20x280'])(
    'any deck sheet of %s is within 10 × 7 and 4,096 pixels',
    (name) => {
      const { size } = readOptions({ size: name });
      for (let count = 1; count <= 69; count++) {
        const { across, down, cell } = gridFor(count, size, 1200);
        expect(across * down).toBeGreaterThan(count);
        expect([across >= 2 && across <= 10, down >= 2 && down <= 7]).toEqual([true, true]);
        expect(Math.max(across * cell.width, down * cell.height)).toBeLessThanOrEqual(4096);
      }
    },
  );

  test('the last cell of a deck sheet is the hidden face, so seventy cards take two sheets', () => {
    const choices = readOptions({ format: 'tts', only: ['201'] });
    const deck = deckOf(crusades, choices);
    const sheetsOf = (length: number) =>
      deckSheets({ ...deck, cards: Array.from({ length }, () => deck.cards[0]!) }, choices);
    const { pictures, notes } = sheetsOf(69);
    expect(notes).toMatch(/Width: 10\nHeight: 7\nNumber: 69\n$/);
    const last = pictures[0]!.drawing().children.at(-1) as Drawing;
    expect(textOf(last)).toBe('?');
    expect(last.children[0]).toMatchObject({ attributes: { x: 9 * 440, y: 6 * 680 } });
    expect(sheetsOf(70).notes.match(/Number: .*/g)).toEqual(['Number: 35', 'Number: 35']);
  });
});

test('a wide table takes smaller type before it breaks a word', () => {
  const columns = ['Winner', 'Charge', 'Assault', 'Hold', 'Withdraw', 'Flee'];
  const slabs = tableSlabs(columns, [['Withdraw', '1/1', '0/0', '0/0', '0/0', '0/0']], 50, 875);
  expect(slabs.map(({ drawings }) => drawings.map(textOf).join(' ').trim())).toEqual([
    columns.join(' '),
    'Withdraw 1/1 0/0 0/0 0/0 0/0',
  ]);
});

test('a scenario prints each unit’s hand in turn, then a command deck a side', async () => {
  const { cards } = deckOf(await catalogue.loadSetup({ scenario: 'attrition/ford' }), readOptions({}));
  const groups = [...new Set(cards.map(({ group }) => group))];
  expect(cards.map(({ group }) => group)).toEqual(
    groups.flatMap((group, index) => Array<string>(index < 12 ? 7 : 50).fill(group)),
  );
  expect(cards.slice(0, 3).map(({ id }) => id)).toEqual(['108', '214', '215']);
});

describe('a kit', () => {
  test('gives the house rules in force, with the version on every page and the fronts on odd ones', async () => {
    const subject = await catalogue.loadSetup({
      scenario: 'attrition/first-blood',
      houseRules: ['attrition/bold-captains'],
      settings: { greenAbsorbs: 17 },
    });
    const { pages } = planPages(subject, readOptions({ kit: true }));
    const texts = pages.map(({ drawings }) => drawings.map(textOf).join(' '));
    const stamp = `version ${subject.setup.pack.version}`;
    expect(texts.filter((text) => !text.includes(stamp))).toEqual([]);
    expect([...new Set(pages.map(({ part }) => part))]).toEqual([
      'map',
      'rosters',
      'reference',
      'rulebook',
      'cards',
    ]);
    expect(pages.findIndex(({ cards }) => cards.length > 0) % 2).toBe(0);
    const textIn = (part: string): string =>
      texts.filter((_, index) => pages[index]!.part === part).join(' ');
    expect(textIn('rulebook')).toMatch(/House rules: Bold captains.*\(A17\) 3 17.*A17 .{0,30}\(changed\)/is);
    expect(textIn('reference')).toContain('3+ 17');
  });

  test('gives Heroes’ loss table as its pack has changed it', async () => {
    const { system, setup } = await catalogue.loadSetup({ scenario: 'heroes/siege' });
    const rowIn = (losses) => {
      const opening = openingOf(system, { ...setup, pack: { ...setup.pack, losses } }, 'en');
      return rulebookArticle(opening, WORDS.en).passages.find(({ text }) =>
        text?.includes('winner chose “charge”'),
      );
    };
    expect(rowIn({}).text).not.toContain('7/9');
    expect(rowIn({ charge: { hold: { winner: 7, loser: 9 } } })).toMatchObject({
      text: expect.stringContaining('7/9 against hold'),
      rule: WORDS.en.say('origin', { origin: 'ours' }),
    });
  });

  test('numbers a unit of several figures once on its map', async () => {
    const subject = await catalogue.loadSetup({ scenario: 'fireteam/first-watch' });
    const [map] = planPages(subject, readOptions({ kit: ['map'] })).pages;
    expect(
      map.drawings
        .map(textOf)
        .join(' ')
        .match(/Musketeers,?( \d figures)?/g),
    ).toEqual(['Musketeers, 5 figures']);
  });

  test.each(catalogue.systemIds())('for %s has sheets and cards that fit, in French', async (id) => {
    const whole = await catalogue.loadPack(id);
    const subject = await catalogue.loadSetup({ scenario: `${id}/${whole.system.firstBattle}` });
    const choices = readOptions({
      kit: ['rosters', 'reference', 'sheets'],
      paper: 'letter',
      size: 'mini-us',
      language: 'fr',
    });
    const { pages, warnings } = planPages(subject, choices);
    expect(pages.filter(({ part }) => part === 'reference')).toHaveLength(1);
    expect([...warnings, ...deckOf(whole, choices).warnings].map(({ message }) => message.en)).toEqual([]);
  });
});

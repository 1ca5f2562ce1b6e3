import { describe, expect, test } from 'vitest';
import { packOf } from '../../../content/assemble.ts';
import { readLayers } from '../../../content/layers.ts';
import { toSvg, type Drawing } from '../../../contract/drawing.ts';
import { diskFiles } from '../../../node/disk.ts';
import { LANGUAGES } from '../../../text/language.ts';
import { format } from '../pack/format.ts';
import { COLOURS, type AttritionPack, type ColourCard } from '../pack/schema.ts';
import { cardBack, cardFront } from './index.ts';

const crusades = packOf(format, await readLayers(diskFiles(), 'attrition'));
const numbers = Object.keys(crusades.cards).map(Number);
const KNIGHTS = 101;
const TRIAL = 999;

function withCard(changes: Partial<ColourCard>, name = 'Trial'): AttritionPack {
  const plain = { colour: 'blue' as const, shoot: 0, melee: 0, morale: 0, abilities: [], copies: 1 };
  return {
    ...crusades,
    abilities: {
      aim: { name: { en: 'Aim', fr: 'Visée' }, effects: [{ at: 'shootHits', when: [], add: 1 }] },
      fury: { name: { en: 'Fury', fr: 'Furie' }, effects: [{ at: 'meleeHits', when: [], add: 1 }] },
      nerve: { name: { en: 'Nerve', fr: 'Cran' }, effects: [{ at: 'morale', when: [], add: 2 }] },
    },
    cards: { [TRIAL]: { ...plain, name: { en: name, fr: name }, ...changes } },
  };
}

function elementsOf(drawing: Drawing): Drawing[] {
  return [
    drawing,
    ...drawing.children.flatMap((child) => (typeof child === 'string' ? [] : elementsOf(child))),
  ];
}

function textOf(drawing: Drawing | string): string {
  return typeof drawing === 'string' ? drawing : drawing.children.map(textOf).filter(Boolean).join(' ');
}

function quarterOf({ attributes }: Drawing): string {
  const [x, y] = String(attributes.transform).match(/\d+/g)!.map(Number);
  return `${y! < 340 ? 'top' : 'bottom'} ${x! < 220 ? 'left' : 'right'}`;
}

describe('the Crusades set', () => {
  test.each(LANGUAGES)('fits on its cards in %s', (language) => {
    const crowded = numbers.filter((number) =>
      [cardFront, cardBack].some((face) => face(crusades, number, language).overflows),
    );
    expect(crowded).toEqual([]);
  });

  test('uses only SVG that prints, with no ids to clash', () => {
    const elements = numbers.flatMap((number) =>
      [cardFront, cardBack].flatMap((face) => elementsOf(face(crusades, number, 'en').drawing)),
    );
    expect(new Set(elements.map(({ tag }) => tag))).toEqual(new Set(['svg', 'g', 'rect', 'path', 'text']));
    expect(JSON.stringify(elements.map(({ attributes }) => attributes))).not.toMatch(/"id"|var\(|url\(|NaN/);
  });
});

describe('A4: a coloured card', () => {
  test('has shooting icons top left, melee top right and morale bottom left', () => {
    const { drawing } = cardFront(withCard({ shoot: 1, melee: 4, morale: 3 }), TRIAL, 'en');
    const icons = elementsOf(drawing).filter(({ attributes }) => 'data-icon' in attributes);
    expect(icons.map((icon) => `${icon.attributes['data-icon']} ${quarterOf(icon)}`)).toEqual([
      'shoot top left',
      ...Array<string>(4).fill('melee top right'),
      ...Array<string>(3).fill('morale bottom left'),
    ]);
  });

  test('names each ability on its own edge', () => {
    const { drawing } = cardFront(withCard({ abilities: ['nerve', 'fury', 'aim'] }), TRIAL, 'en');
    const along = (turn: number): string[] =>
      elementsOf(drawing)
        .filter(({ attributes }) => String(attributes.transform).endsWith(`rotate(${turn})`))
        .map(textOf);
    expect([along(-90), along(90), along(0)]).toEqual([['Aim'], ['Fury'], ['Nerve']]);
  });

  test('is described whole', () => {
    expect(cardFront(withCard({ melee: 2, abilities: ['nerve'] }), TRIAL, 'en').description).toBe(
      'Trial. Blue card 999. Companion. Shooting 0, melee 2, morale 0. Its icons hit on 4+. Nerve: +2 morale.',
    );
  });

  test('keeps a name as text', () => {
    const name = `Charge d'élite <+1> & "flanc"`;
    const { drawing } = cardFront(withCard({}, name), TRIAL, 'fr');
    expect(textOf(drawing)).toContain(name);
    expect(toSvg(drawing)).toContain('&lt;+1&gt;');
  });

  test.each(['very '.repeat(60).trim(), 'W'.repeat(30)])(
    'reports a name too long for it, and draws it all',
    (name) => {
      const { drawing, overflows } = cardFront(withCard({}, name), TRIAL, 'en');
      expect(overflows).toBe(true);
      expect(textOf(drawing)).toContain(name);
    },
  );

  test.each(COLOURS)('shows only %s on its back', (colour) => {
    const back = cardBack(crusades, colour, 'en');
    expect(textOf(back.drawing)).toBe('');
    expect(cardBack(withCard({ colour, melee: 4 }), TRIAL, 'en')).toEqual(back);
  });
});

describe('A3: a gold card', () => {
  test('shows its moves and the three ways to turn its arrow', () => {
    const text = textOf(cardFront(crusades, KNIGHTS, 'en').drawing);
    for (const words of ['2 × 8″', 'Ready', 'Activated', 'Attack reserved']) expect(text).toContain(words);
  });

  test('has its number, name and companions on its back', () => {
    expect(textOf(cardBack(crusades, KNIGHTS, 'en').drawing)).toBe('101 Knights Companions 200 201');
  });
});

import { isInFont } from '../contract/cards/lettering.ts';
import type { Drawing } from '../contract/drawing.ts';
import type { FittedFace } from '../contract/printing.ts';
import type { Text } from '../text/language.ts';
import { trouble } from './messages.ts';

const STAND_IN = '□';

/** Spaces of any kind print as one that the font has, and marks that never show are dropped. */
function inFont(text: string, lacking: Set<string>): string {
  const characters = Array.from(text.normalize(), (character) => {
    if (isInFont(character)) return character;
    if (/\s/.test(character)) return ' ';
    if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return '';
    lacking.add(character);
    return STAND_IN;
  });
  return characters.join('');
}

/** The same drawing with a box for each character that the font lacks. Those are added to `lacking`. */
export function legible(drawing: Drawing, lacking: Set<string>): Drawing {
  if (drawing.children.length === 0) return drawing;
  const children = drawing.children.map((child) =>
    typeof child === 'string' ? inFont(child, lacking) : legible(child, lacking),
  );
  return { ...drawing, children };
}

const MOST_NAMED = 8;

export function warningOfLack(name: string, lacking: ReadonlySet<string>): Text[] {
  if (lacking.size === 0) return [];
  const named = [...lacking].slice(0, MOST_NAMED).map((character) => {
    const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
    return /\p{Other}/u.test(character) ? code : `${character} (${code})`;
  });
  const characters = [...named, ...(lacking.size > MOST_NAMED ? ['…'] : [])].join(', ');
  return [trouble('lacking', { name, count: lacking.size, characters })];
}

/** Both sides of a card as they will be printed, and what its designer should know. */
export function proofed(
  front: FittedFace,
  back: FittedFace,
): { front: FittedFace; back: FittedFace; warnings: Text[] } {
  const { name } = front;
  const lacking = new Set<string>();
  const printable = (face: FittedFace): FittedFace => ({ ...face, drawing: legible(face.drawing, lacking) });
  const sides = { front: printable(front), back: printable(back) };
  const crowded = Object.entries(sides).filter(([, face]) => face.overflows);
  const warnings = [
    ...crowded.map(([side]) => trouble('overflows', { side, name })),
    ...warningOfLack(name, lacking),
  ];
  return { ...sides, warnings };
}

import type { Drawing } from '../../contract/drawing.ts';
import { diskFiles } from '../../node/disk.ts';
import { Catalogue } from '../../systems/catalogue.ts';
import type { Subject } from '../subject.ts';

export const catalogue = new Catalogue(diskFiles());
export const crusades = await catalogue.loadPack('attrition');

/** The Crusades with card 201 under another name. */
export function withName(name: string): Subject {
  const { cards } = crusades.pack as unknown as { cards: Record<number, object> };
  const renamed = { cards: { ...cards, 201: { ...cards[201], name: { en: name, fr: name } } } };
  return { ...crusades, pack: { ...crusades.pack, ...renamed } };
}

export function textOf(drawing: Drawing | string): string {
  return typeof drawing === 'string' ? drawing : drawing.children.map(textOf).filter(Boolean).join(' ');
}

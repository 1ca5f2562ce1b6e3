import { HEADS, MOUNTS, WEAPONS, type FantasyLook, type Look } from '../../contract/look.ts';
import type { Ranks } from '../../contract/scene.ts';
import type { Footprint } from '../../field/body.ts';
import { inches, MILLIMETRE } from '../../field/length.ts';
import type { AttritionPack, UnitCard } from './pack/schema.ts';

/** A1: eight foot or six mounted figures, in two ranks. */
const FOOT = { width: 100 * MILLIMETRE, depth: 50 * MILLIMETRE, files: 4, ranks: 2 };
const MOUNTED = { width: 90 * MILLIMETRE, depth: 80 * MILLIMETRE, files: 3, ranks: 2 };

function usualFor({ look }: UnitCard): typeof FOOT {
  return look.mount === 'none' ? FOOT : MOUNTED;
}

/** A1, unless its gold card gives another base. */
export function footprintOf(gold: UnitCard): Footprint {
  const { frontage, depth, round = false } = gold;
  const width = frontage === undefined ? usualFor(gold).width : inches(frontage);
  return { width, depth: round ? width : depth === undefined ? usualFor(gold).depth : inches(depth), round };
}

function isHistorical(look: UnitCard['look']): look is Look {
  const among = (words: readonly string[], word: string): boolean => words.includes(word);
  return !look.body && among(MOUNTS, look.mount) && among(WEAPONS, look.weapon) && among(HEADS, look.head);
}

function lookOf({ look }: UnitCard): Look | FantasyLook {
  return isHistorical(look) ? look : { ...look, body: look.body ?? 'human' };
}

export function figuresOf({ pictures = {} }: AttritionPack, gold: UnitCard): Ranks {
  const usual = gold.round ? { files: 1, ranks: 1 } : usualFor(gold);
  const { files = usual.files, ranks = usual.ranks, bases, picture } = gold;
  const drawn = picture !== undefined && Object.hasOwn(pictures, picture) && { picture: pictures[picture]! };
  return { look: lookOf(gold), files, ranks, ...(bases !== undefined && { bases }), ...drawn };
}

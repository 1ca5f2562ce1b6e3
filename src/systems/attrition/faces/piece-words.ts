import type { Paragraph } from '../../../contract/cards/lettering.ts';
import type { AttritionPack, UnitCard } from '../pack/schema.ts';
import { ARC_NAMES } from '../versions/arcs.ts';
import type { CardWords } from './messages.ts';

/** A30, A33: what a gold card says of its piece, where that is not the usual one. */
export function pieceSentences(pack: AttritionPack, card: UnitCard, words: CardWords): string[] {
  const { bases, turn, arc, exposed, crosses = [] } = card;
  const obstacles = crosses.map((id) => words.read(pack.obstacles[id]!.name));
  return [
    bases !== undefined && words.say('bases', { bases }),
    turn !== undefined && words.say('turn', { turn }),
    arc !== undefined && words.say('arc', { arc: ARC_NAMES[arc] }),
    exposed !== undefined && words.say('exposed', { arc: ARC_NAMES[exposed] }),
    obstacles.length > 0 && words.say('crosses', { obstacles: words.list(obstacles) }),
  ].filter((sentence) => sentence !== false);
}

export function pieceParagraphs(sentences: readonly string[]): Paragraph[] {
  return sentences.length > 0 ? [{ text: sentences.join(' ') }] : [];
}

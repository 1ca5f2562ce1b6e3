import { DYES } from '../../../contract/art/pigments.ts';
import { USUAL_STOCK, type FittedFace } from '../../../contract/printing.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Language } from '../../../text/language.ts';
import type { Content } from '../pack/content.ts';
import { figureCard } from './unit-card.ts';
import { WORDS } from './messages.ts';
import { spellCard } from './spell-card.ts';

/** A figure and a spell may share an id, so a card's name says which it is. A figure may be painted for a side. */
export function cardOf(kind: 'figure' | 'spell', id: string, side?: string): { face: string } {
  return { face: side === undefined ? `${kind}:${id}` : `${kind}:${id}:${side}` };
}

/** Nothing in Warband is hidden, so a card is the same on both sides. */
export function cardFace(content: Content, card: SceneCard, language: Language): FittedFace {
  const [kind, id, side] = String('face' in card ? card.face : card.back).split(':') as [
    string,
    string,
    string?,
  ];
  const livery = content.scenario.sides.find((army) => army.id === side)?.colour ?? DYES.red;
  const { pack } = content;
  return kind === 'spell'
    ? spellCard(pack, pack.spells[id]!, WORDS[language], USUAL_STOCK)
    : figureCard(pack, pack.figures[id]!, livery, WORDS[language], USUAL_STOCK);
}

import { liveryOf, partsOf, sideNamed } from '../../../contract/cards/face-names.ts';
import { USUAL_STOCK, type FittedFace } from '../../../contract/printing.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Language } from '../../../text/language.ts';
import type { Content } from '../pack/content.ts';
import { figureCard } from './unit-card.ts';
import { WORDS } from './messages.ts';
import { spellCard } from './spell-card.ts';

/** Nothing in Warband is hidden, so a card is the same on both sides. */
export function cardFace(content: Content, card: SceneCard, language: Language): FittedFace {
  const [kind, id = '', side] = partsOf(card);
  const livery = liveryOf(sideNamed(content.scenario, side));
  const { pack } = content;
  return kind === 'spell'
    ? spellCard(pack, pack.spells[id]!, WORDS[language], USUAL_STOCK)
    : figureCard(pack, pack.figures[id]!, livery, WORDS[language], USUAL_STOCK);
}

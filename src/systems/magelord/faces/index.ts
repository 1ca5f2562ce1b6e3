import { liveryOf, partsOf, sideNamed } from '../../../contract/cards/face-names.ts';
import type { CardFace } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Words } from '../messages/index.ts';
import type { Content } from '../pack/content.ts';
import { powerCard } from './power-card.ts';
import { figureCard } from './unit-card.ts';

export function cardFace({ pack, scenario }: Content, card: SceneCard, words: Words): CardFace {
  const [kind, id, side] = partsOf(card);
  return kind === 'power'
    ? powerCard(pack, pack.powers[id!]!, words)
    : figureCard(pack, pack.figures[id!]!, liveryOf(sideNamed(scenario, side)), words);
}

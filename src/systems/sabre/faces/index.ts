import { liveryOf, partsOf, sideNamed } from '../../../contract/cards/face-names.ts';
import type { CardFace } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Words } from '../messages/index.ts';
import type { Content } from '../pack/content.ts';
import { unitCard } from './unit-card.ts';

export function cardFace({ pack, settings, scenario }: Content, card: SceneCard, words: Words): CardFace {
  const [unit, side] = partsOf(card);
  return unitCard({ pack, settings, words }, pack.units[unit!]!, liveryOf(sideNamed(scenario, side)));
}

import { liveryOf, partsOf, sideNamed } from '../../../contract/cards/face-names.ts';
import type { CardFace } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Words } from '../messages/index.ts';
import { uniformOf, type Content } from '../pack/content.ts';
import { unitCard } from './unit-card.ts';

export function cardFace({ pack, settings, scenario }: Content, card: SceneCard, words: Words): CardFace {
  const [unit, side] = partsOf(card);
  const entry = pack.units[unit!]!;
  const force = sideNamed(scenario, side);
  return unitCard({ pack, settings, words }, entry, {
    uniform: uniformOf(pack, entry, force),
    livery: liveryOf(force),
  });
}

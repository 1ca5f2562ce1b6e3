import { liveryOf, partsOf, sideNamed } from '../../../contract/cards/face-names.ts';
import { playingCardBack, playingCardFace } from '../../../contract/cards/playing-card.ts';
import type { CardFace } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { troopCard } from './unit-card.ts';

/** A number is a playing card. A word is a troop type, and the side that it is painted for, if any. */
export function cardFace({ pack, scenario }: Content, card: SceneCard, words: Words): CardFace {
  if ('back' in card) return playingCardBack(words.language);
  if (typeof card.face === 'number') return playingCardFace(card.face, words.language);
  const [troop, side] = partsOf(card);
  return troopCard(pack, pack.troops[troop!]!, liveryOf(sideNamed(scenario, side)), words);
}

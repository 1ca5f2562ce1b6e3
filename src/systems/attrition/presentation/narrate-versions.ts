import type { Line } from '../../../contract/presenter.ts';
import { lineAbout } from '../../../contract/telling/lines.ts';
import type { Params } from '../../../text/words.ts';
import type { VersionEvent } from '../versions/events.ts';
import { prizeName } from '../versions/prize.ts';
import { faceUp, type Phrases } from './phrases.ts';

export function narrateVersion(phrases: Phrases, event: VersionEvent): Line {
  const { content } = phrases;
  const line = (rule: string, params: Params): Line => lineAbout(phrases, event, event.type, rule, params);
  const obstacleOf = (id: string): Params => {
    const { name, feat = 'climb' } = content.pack.obstacles[id]!;
    return { obstacle: name, feat };
  };
  switch (event.type) {
    case 'passes':
      return {
        ...line('A30', { card: phrases.card(event.card) }),
        cards: faceUp([event.card]),
      };
    case 'risks': {
      const { card, hits, need } = event;
      const params = {
        ...obstacleOf(event.obstacle),
        card: phrases.card(card),
        hits,
        need,
        won: String(hits >= need),
      };
      const details = phrases.dice(event.icons, 0).map((text) => ({ text, rule: 'A32' }));
      return { ...line('A32', params), cards: faceUp([card]), ...(details.length > 0 && { details }) };
    }
    case 'crosses':
      return {
        ...line('A32', obstacleOf(event.obstacle)),
        cue: { kind: 'move', piece: event.unit, path: event.path },
      };
    case 'takesPrize':
    case 'dropsPrize':
      return line('A32', { prize: prizeName(content) });
  }
}

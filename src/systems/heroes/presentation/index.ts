import type { Presenter } from '../../../contract/presenter.ts';
import type { Words } from '../../../text/words.ts';
import type { Content } from '../pack/content.ts';
import { opportunityCard } from '../faces/opportunity-card.ts';
import { startState, type Heroes } from '../state.ts';
import { COMMANDS, type Command } from '../terms.ts';
import { narrate } from './narrate.ts';
import { panorama, sightOf } from './panorama.ts';

export function present(content: Content, words: Words): Presenter<Heroes> {
  const faces = Object.keys(content.opportunities);
  return {
    narrate: (event) => narrate(content, words, event),
    label: (_, option) => words.read(COMMANDS[option as Command]),
    faces,
    picture: () =>
      panorama(
        sightOf(content, startState(content)),
        content.party.map(({ figure }) => figure),
      ),
    card: (card) =>
      opportunityCard(
        content.opportunities['face' in card ? card.face : card.back]!,
        content.settings,
        words,
      ),
  };
}

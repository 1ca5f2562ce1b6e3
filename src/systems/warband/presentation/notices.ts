import type { SceneNotice } from '../../../contract/scene.ts';
import { bearersOf } from '../../../contract/telling/scenery.ts';
import type { Lasting } from '../magic/spell.ts';
import type { Board } from '../state.ts';
import type { Phrases } from './phrases.ts';

function timeLeft({ words }: Phrases, { turns }: Lasting): string {
  return turns === null ? words.say('scene.forGood') : words.say('scene.time', { turns });
}

/** One notice for all the figures that bear a spell alike. */
function enchantments(phrases: Phrases, board: Board): SceneNotice[] {
  return bearersOf(board.figures, (figure) => figure.enchantments).map(({ effect, bearers }) => {
    const text = phrases.words.say('scene.lasting', {
      figures: phrases.figures(bearers),
      changes: phrases.changes(effect),
      time: timeLeft(phrases, effect),
    });
    return { name: phrases.spell(effect.spell), text, rule: 'W16', side: effect.side };
  });
}

/** The weather, and every running spell with the time that it has left. */
export function noticesOf(phrases: Phrases, board: Board): SceneNotice[] {
  const { weather } = board;
  return [
    ...(weather === null
      ? []
      : [{ name: phrases.weather(weather), text: phrases.weatherText(weather), rule: 'W20' }]),
    ...enchantments(phrases, board),
    ...board.conjured.map((conjured) => ({
      name: phrases.spell(conjured.spell),
      text: phrases.words.say('scene.conjured', {
        terrain: phrases.terrain(conjured.terrain.kind),
        time: timeLeft(phrases, conjured),
      }),
      rule: 'W20',
      side: conjured.side,
    })),
  ];
}

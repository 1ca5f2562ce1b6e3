import type { SceneNotice } from '../../../contract/scene.ts';
import type { Lasting } from '../magic/spell.ts';
import type { Board } from '../state.ts';
import type { Phrases } from './phrases.ts';

function timeLeft({ words }: Phrases, { turns }: Lasting): string {
  return turns === null ? words.say('scene.forGood') : words.say('scene.time', { turns });
}

/** One notice for all the figures that bear a spell alike. */
function enchantments(phrases: Phrases, board: Board): SceneNotice[] {
  const borne = board.figures.flatMap(({ id, enchantments }) =>
    enchantments.map((enchantment) => ({ id, enchantment, likeness: JSON.stringify(enchantment) })),
  );
  return borne.flatMap(({ enchantment, likeness }, index) => {
    const alike = borne.filter((other) => other.likeness === likeness);
    if (alike[0] !== borne[index]) return [];
    const text = phrases.words.say('scene.lasting', {
      figures: phrases.figures(alike.map(({ id }) => id)),
      changes: phrases.changes(enchantment),
      time: timeLeft(phrases, enchantment),
    });
    return [{ name: phrases.spell(enchantment.spell), text, rule: 'W16', side: enchantment.side }];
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

import { disc, INK, placed, stroke } from '../../../contract/art/pigments.ts';
import type { Block, Sheet } from '../../../contract/printing.ts';
import type { Length } from '../../../field/length.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { lengthText } from './unit-card.ts';

const MARGIN: Length = 20;

function template(radius: Length): Block {
  const size = 2 * (radius + MARGIN);
  const lines = `${disc(0, 0, radius)}${disc(0, 0, 30)}M${-radius} 0H-30M30 0H${radius}M0 ${-radius}V-30M0 30V${radius}`;
  return {
    kind: 'picture',
    drawing: placed(size / 2, size / 2, stroke(lines, INK, 4)),
    width: size,
    height: size,
  };
}

/** F14: one template to cut out for each radius in the battle. */
export function templateSheet({ kinds, pack, settings }: Content, words: Words): Sheet[] {
  const arms = kinds
    .flatMap(({ kits }) => kits.flatMap((kit) => kit.arms))
    .filter(({ radius }) => radius > 0);
  const blocks = [...new Set(arms.map(({ radius }) => radius))].flatMap((radius): Block[] => {
    const names = new Set(arms.filter((arm) => arm.radius === radius).map(({ name }) => words.read(name)));
    const text = words.say('card.radius', { length: lengthText({ pack, settings, words }, radius) });
    return [{ kind: 'paragraph', lead: words.list([...names]), text, rule: 'F14' }, template(radius)];
  });
  return blocks.length > 0 ? [{ title: words.say('roster.templates'), blocks }] : [];
}

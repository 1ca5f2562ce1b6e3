import { orderCounter } from '../../../contract/art/baroque/counters.ts';
import { transformed } from '../../../contract/art/pigments.ts';
import { draw } from '../../../contract/drawing.ts';
import type { Block, Sheet } from '../../../contract/printing.ts';
import type { Length } from '../../../field/length.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import { ORDERS } from '../terms.ts';

/** A counter is 18 mm across, in a square of 20. */
const COUNTER = { square: 200 as Length, scale: 7.4, across: 8 };

/** B3: a counter of each order for every unit. */
export function counters({ scenario, profiles }: Content, words: Words): Sheet[] {
  const { square, scale, across } = COUNTER;
  const sets = scenario.sides.flatMap(({ name, colour }, seat): Block[] => {
    const troops = profiles.filter((profile) => profile.seat === seat && !profile.kind.commander);
    const all = ORDERS.flatMap((order) => troops.map(() => orderCounter(order, colour)));
    const laid = all.map((counter, index) =>
      transformed(
        `translate(${((index % across) + 0.5) * square} ${(Math.floor(index / across) + 0.5) * square}) scale(${scale})`,
        counter,
      ),
    );
    return [
      { kind: 'heading', text: words.read(name) },
      {
        kind: 'picture',
        drawing: draw('g', {}, ...laid),
        width: across * square,
        height: Math.ceil(all.length / across) * square,
      },
    ];
  });
  return [
    {
      title: words.say('sheet.counters'),
      blocks: [{ kind: 'paragraph', text: words.say('sheet.countersHelp'), rule: 'B3' }, ...sets],
    },
  ];
}

import { assign, type Counter, type FlagCounter } from '../../../contract/umpiring.ts';
import type { Length } from '../../../field/length.ts';
import { distance } from '../../../field/point.ts';
import { textsFrom } from '../../../text/words.ts';
import type { Content } from '../pack/content.ts';
import {
  figuresOf,
  kitOf,
  type Board,
  type Darkness,
  type Figure,
  type Fireteam,
  type Lasting,
} from '../state.ts';

const wording = textsFrom({ cast: { en: '{power} ({caster})', fr: '{power} ({caster})' } });

/** F4: all that a caster has laid can be lifted at once. */
function lifting(content: Content, { darkness, links }: Board, figure: Figure): Counter<Fireteam>[] {
  const { power } = kitOf(content, figure);
  const isOthers = ({ caster }: Lasting): boolean => caster !== figure.slot;
  if (!power || [...darkness, ...links].every(isOthers)) return [];
  return [
    {
      kind: 'flag',
      key: 'lasting',
      name: power.name,
      value: true,
      set: ({ state }) =>
        assign(state, { darkness: state.darkness.filter(isOthers), links: state.links.filter(isOthers) }),
    },
  ];
}

/** What is the same for any power that one caster may lay. */
type Laying = Pick<FlagCounter<Fireteam>, 'key' | 'name'>;

/** F4, F8: a unit follows one link, so this takes the place of any other. */
function link(laying: Laying, lasting: Lasting, view: Board, { slot }: Figure): Counter<Fireteam> {
  return {
    kind: 'flag',
    ...laying,
    value: view.links.some((one) => one.slot === slot && one.caster === lasting.caster),
    set({ state }, linked) {
      const kept = state.links.filter(
        (one) => one.slot !== slot || (!linked && one.caster !== lasting.caster),
      );
      return assign(state, { links: linked ? [...kept, { ...lasting, slot }] : kept });
    },
  };
}

/** F4: the umpire's darkness is centred on the figure. */
function darkness(
  laying: Laying,
  lasting: Lasting,
  view: Board,
  figure: Figure,
  radius: Length,
): Counter<Fireteam> {
  const covers = (one: Darkness): boolean =>
    one.caster === lasting.caster && distance(one, figure) <= one.radius;
  return {
    kind: 'flag',
    ...laying,
    value: view.darkness.some(covers),
    set: ({ state }, dark) =>
      assign(state, {
        darkness: dark
          ? [...state.darkness, { ...lasting, x: figure.x, y: figure.y, radius }]
          : state.darkness.filter((one) => !covers(one)),
      }),
  };
}

/** F4: the lasting powers that a figure keeps up, and those that any caster in play could lay on it. */
export function powerCounters(content: Content, view: Board, figure: Figure): Counter<Fireteam>[] {
  const { profiles, settings } = content;
  const laid = figuresOf(view).flatMap((caster) => {
    const { power } = kitOf(content, caster);
    if (!power || power.effect === 'bolt') return [];
    const { id, name, seat } = profiles[caster.slot]!;
    const laying: Laying = {
      key: `power.${id}`,
      name: wording('cast', { power: power.name, caster: name }),
    };
    const lasting = { caster: caster.slot, activations: settings.powersLast };
    if (power.effect === 'darkness') return darkness(laying, lasting, view, figure, power.radius);
    const isFriend = caster.slot !== figure.slot && seat === profiles[figure.slot]!.seat;
    return isFriend ? link(laying, lasting, view, figure) : [];
  });
  return [...lifting(content, view, figure), ...laid];
}

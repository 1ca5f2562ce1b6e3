import type { FantasyLook } from '../../../contract/look.ts';
import type { Ranks } from '../../../contract/scene.ts';
import type { Formation } from '../formations.ts';

type Grid = readonly [files: number, ranks: number];

const GRIDS: Readonly<Record<'foot' | 'long' | 'huge', Record<Formation, Grid>>> = {
  foot: { close: [4, 2], loose: [3, 3], dispersed: [4, 1] },
  long: { close: [4, 1], loose: [3, 2], dispersed: [4, 1] },
  huge: { close: [3, 1], loose: [2, 2], dispersed: [3, 1] },
};

function buildOf({ body, mount }: FantasyLook): keyof typeof GRIDS {
  if (mount !== 'none' || body === 'wolf' || body === 'boar' || body === 'bear') return 'long';
  return body === 'troll' || body === 'golem' || body === 'treefolk' ? 'huge' : 'foot';
}

/** C3: a block, a crowd or a scatter. */
export function figuresOf(look: FantasyLook, formation: Formation): Ranks {
  const [files, ranks] = GRIDS[buildOf(look)][formation];
  return {
    look,
    files,
    ranks,
    ...(formation !== 'close' && { order: formation === 'loose' ? 'crowd' : 'scatter' }),
  };
}

import type { Scene } from '../../contract/scene.ts';
import type { Kit } from './kit.ts';
import type { Telling } from './pace.ts';

/** The turn and the phase. While moves are acted out the scene is still the old one, so the telling says the turn. */
export function timeOf({ lineOf }: Kit, scene: Scene, telling: Telling | null, over: boolean): string[] {
  if (!telling) return over ? [scene.turn] : [scene.turn, scene.phase ?? ''];
  return [(telling.heading && lineOf(telling.heading)?.text) ?? scene.turn];
}

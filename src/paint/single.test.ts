import { expect, test } from 'vitest';
import { toSvg } from '../contract/drawing.ts';
import {
  BODIES,
  FANTASY_HEADS,
  FANTASY_MOUNTS,
  FANTASY_WEAPONS,
  SHIELDS,
  type FantasyLook,
} from '../contract/look.ts';
import type { ScenePiece } from '../contract/scene.ts';
import { paintSingle } from './figures/single.ts';

const PLAIN: FantasyLook = { body: 'human', mount: 'none', weapon: 'sword', shield: 'none', head: 'bare' };
const LIVERY = '#123456';

function painted(look: Partial<FantasyLook>, state: Partial<ScenePiece> = {}): string {
  const single = { ...PLAIN, ...look };
  const piece = { id: 'a', body: { width: 250, facing: 90 }, figures: { single }, status: 'ready', ...state };
  return toSvg(paintSingle(piece as ScenePiece, single, LIVERY));
}

test.each([
  ['body', BODIES],
  ['mount', FANTASY_MOUNTS],
  ['weapon', FANTASY_WEAPONS],
  ['shield', SHIELDS],
  ['head', FANTASY_HEADS],
] as const)('each %s has a picture of its own', (part, choices) => {
  const pictures = choices.map((choice) => painted({ [part]: choice }));
  expect(new Set(pictures).size).toBe(choices.length);
  expect(pictures.join('')).not.toMatch(/NaN|undefined/);
});

test.each(BODIES)('a %s wears the colour of its side, as its base does', (body) => {
  expect(painted({ body }).split(LIVERY).length - 1).toBeGreaterThan(1);
});

test('standing, spent, fallen and held figures all look different', () => {
  const states = [{}, { status: 'done' }, { posture: 'fallen' }, { posture: 'held' }] as const;
  expect(new Set(states.map((state) => painted({}, state))).size).toBe(states.length);
});

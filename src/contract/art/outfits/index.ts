import { draw, type Drawing } from '../../drawing.ts';
import type { FantasyLook } from '../../look.ts';
import type { Model, Outfit } from '../../outfit.ts';
import { ARMS } from '../miniatures/arms.ts';
import { standingFigure } from '../miniatures/index.ts';
import { transformed } from '../pigments.ts';
import { ballista, catapult, walker } from './engines.ts';
import { GUNS } from './guns.ts';
import { armoured, masked } from './soldiers.ts';

type Painter = (livery: string, gun: readonly Drawing[], officer: boolean) => Drawing[];

const MODELS: Readonly<Record<Model, Painter>> = { catapult, ballista, walker, armoured, masked };

/** A standing figure, as `standingFigure` draws it, with whatever its outfit adds or replaces. */
export function outfitted(
  look: FantasyLook,
  outfit: Outfit | undefined,
  livery: string,
  variant = 0,
): Drawing {
  const { model, gun, officer = false } = outfit ?? {};
  const held = gun && GUNS[gun](livery);
  if (!model) return standingFigure(look, livery, variant, held && [transformed('rotate(-68)', ...held)]);
  return draw(
    'g',
    { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    ...MODELS[model](livery, held ?? [transformed('rotate(40)', ...ARMS[look.weapon](livery))], officer),
  );
}

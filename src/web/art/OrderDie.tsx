import type { ReactNode } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { offsetFrom } from '../../field/body.ts';
import { paintOrderDie } from '../../paint/order-die.ts';
import { DrawingView } from './DrawingView.tsx';

interface Props {
  piece: ScenePiece;
  colour: string;
  /** Screen pixels to one unit of table length. */
  scale: number;
}

/** The die that bears a piece's order, upright at the top right of its base. */
export function OrderDie({ piece: { body, order, figures }, colour, scale }: Props): ReactNode {
  if (!order) return null;
  const corner = body.width * scale * 0.45;
  // A regiment's lies on its right flank, which turns with it.
  const at = !('array' in figures)
    ? { x: corner, y: -corner }
    : offsetFrom({ x: 0, y: 0, facing: body.facing }, (body.width * scale) / 2, 0);
  const zoom = Math.min(1.6, Math.max(0.7, scale * ('array' in figures ? 12 : 16)));
  return (
    <g data-order={order} transform={`scale(${1 / scale}) translate(${at.x} ${at.y}) scale(${zoom})`}>
      <DrawingView drawing={paintOrderDie(order, colour)} />
    </g>
  );
}

import type { ReactNode } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { paintOrderDie } from '../../paint/order-die.ts';
import { DrawingView } from './DrawingView.tsx';
import { orderSpot } from './order-spot.ts';

interface Props {
  piece: ScenePiece;
  colour: string;
  /** Screen pixels to one unit of table length. */
  scale: number;
}

/** The die that bears a piece's order. */
export function OrderDie({ piece, colour, scale }: Props): ReactNode {
  if (!piece.order) return null;
  const { x, y, zoom } = orderSpot(piece, scale);
  return (
    <g data-order={piece.order} transform={`scale(${1 / scale}) translate(${x} ${y}) scale(${zoom})`}>
      <DrawingView drawing={paintOrderDie(piece.order, colour)} />
    </g>
  );
}

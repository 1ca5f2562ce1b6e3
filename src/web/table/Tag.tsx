import { memo, use, type ReactNode } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { sine } from '../../field/angle.ts';
import { travel, type Point } from '../../field/point.ts';
import { OrderDie } from '../art/OrderDie.tsx';
import { PieceTag } from '../art/PieceTag.tsx';
import { Tokens } from '../art/Tokens.tsx';
import { ScaleContext } from './handling.ts';
import { Caption } from './marks.tsx';
import type { TagPlace } from './tags.ts';

/** A longer badge would hide the figures. */
const SHORT_BADGE = 3;
/** On a base narrower than this, badges would run into each other, and are cut to their first word. */
const LONG_BADGE_PIXELS = 54;
const BADGE_ZOOMS = { cramped: 0.75, long: 0.84, short: 1 };

function Badge({ piece: { body }, text }: { piece: ScenePiece; text: string }): ReactNode {
  const scale = use(ScaleContext);
  const centre = { x: 0, y: 0 };
  const across = scale * (Math.abs(sine(body.facing)) > 0.8 ? body.depth : body.width);
  const shown = across < LONG_BADGE_PIXELS ? text.split(' ')[0]! : text;
  const zoom =
    BADGE_ZOOMS[across < LONG_BADGE_PIXELS ? 'cramped' : text.length > SHORT_BADGE ? 'long' : 'short'];
  if (text.length <= SHORT_BADGE) return <Caption at={centre} text={text} zoom={zoom} />;
  return (
    <g className="badge">
      <Caption
        at={shown === text ? travel(centre, body.facing, body.depth / 2 + 6 / scale) : centre}
        text={shown}
        zoom={zoom}
      />
    </g>
  );
}

/** The place is spread out, so that a tag that has not moved is not drawn again. */
interface Props extends Partial<TagPlace> {
  piece: ScenePiece;
  colour: string;
  nameAt: Point | undefined;
  badge: string | undefined;
}

/** All that stays upright beside a piece: its tag or its tokens, its order and its badge. */
export const Tag = memo(function Tag({ piece, colour, nameAt, badge, ...place }: Props): ReactNode {
  const scale = use(ScaleContext);
  const { form, widest, x, y, zoom } = place;
  return (
    <g className="tag" style={{ transform: `translate(${piece.body.x}px, ${piece.body.y}px)` }}>
      {form && (
        <g transform={`scale(${1 / scale}) translate(${x} ${y}) scale(${zoom})`}>
          <PieceTag piece={piece} colour={colour} form={form} widest={widest} />
        </g>
      )}
      {'single' in piece.figures && <Tokens piece={piece} scale={scale} nameAt={nameAt} />}
      <OrderDie piece={piece} colour={colour} scale={scale} />
      {badge && <Badge piece={piece} text={badge} />}
    </g>
  );
});

import './areas.css';
import { use, useId, type ReactNode } from 'react';
import type { Scene, SceneArea, ScenePiece } from '../../contract/scene.ts';
import type { Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { bearing } from '../../field/point.ts';
import { paintArea } from '../../paint/areas.ts';
import { DrawingView } from '../art/DrawingView.tsx';
import { TokenArt } from '../art/Tokens.tsx';
import { ScaleContext, type Handling } from './handling.ts';
import { Outline, Pinned, posed } from './marks.tsx';
import { pointsText } from './measure.ts';

/** On a narrower base, cross-hairs shrink so as not to hide the figure. */
const FULL_SIGHT_PIXELS = 44;

interface Laid extends SceneArea {
  body: Body;
}

function outlines(areas: readonly Laid[], className: string, grown: Length = 0): ReactNode {
  return areas.map(({ body, radius }, index) => (
    <g key={index} transform={posed(body)}>
      <Outline of={body} margin={Math.max(0, radius + grown)} className={className} />
    </g>
  ));
}

/** One side's command. Each edge is masked where it runs inside another area, which leaves their joint outline. */
function Command({ areas, colour, scene }: { areas: Laid[]; colour: string; scene: Scene }): ReactNode {
  const id = useId();
  const pixel = 1 / use(ScaleContext);
  const table = { x: 0, y: 0, width: scene.table.width, height: scene.table.depth };
  return (
    <g className="command" color={colour}>
      <mask id={id} maskUnits="userSpaceOnUse" {...table}>
        <rect {...table} fill="#fff" />
        {outlines(areas, 'command-inside', -2.5 * pixel)}
      </mask>
      <g className="command-ground">{outlines(areas, '')}</g>
      <g mask={`url(#${id})`}>
        {outlines(areas, 'command-edge')}
        {outlines(areas, 'command-line')}
      </g>
    </g>
  );
}

interface Props {
  scene: Scene;
  /** The scene's pieces, where they are shown. */
  pieces: readonly ScenePiece[];
  handling: Handling;
  inspected: string | undefined;
}

export function Areas({ scene, pieces, handling, inspected }: Props): ReactNode {
  const inHand = (id: string): boolean => id === inspected || !!handling.chosen?.includes(id);
  const laid = (handling.areas ?? scene.areas ?? []).flatMap((area): Laid[] => {
    const { about, shownFor } = area;
    if (shownFor && !shownFor.some(inHand)) return [];
    if (typeof about !== 'string')
      return [{ ...area, body: { ...about, facing: 0, width: 0, depth: 0, round: true } }];
    const piece = pieces.find(({ id }) => id === about);
    return piece ? [{ side: piece.side, ...area, body: { ...piece.body, ...handling.ghosts?.[about] } }] : [];
  });
  return (
    <>
      {scene.sides.map(({ id, colour }) => {
        const areas = laid.filter(({ look, side }) => look === 'command' && side === id);
        return areas.length > 0 && <Command key={id} areas={areas} colour={colour} scene={scene} />;
      })}
      {laid.map(
        ({ look, body, radius }, index) =>
          look !== 'command' && (
            <g key={index} data-area={look} transform={`translate(${body.x} ${body.y})`}>
              <DrawingView drawing={paintArea(look, radius + body.width / 2)} />
            </g>
          ),
      )}
      {scene.intentions?.map(({ look, from, to }, index) => (
        <g key={index} className="intention" data-look={look}>
          <polyline points={pointsText([from, to])} />
          <Pinned at={to}>
            <path d="M0 0L6 14H-6Z" transform={`rotate(${bearing(from, to)})`} />
          </Pinned>
        </g>
      ))}
    </>
  );
}

/** On a piece that a plan would leave out of command. */
export function AstrayMark({ body }: { body: Body }): ReactNode {
  const scale = use(ScaleContext);
  return (
    <g className="astray">
      <g transform={posed(body)}>
        <Outline of={body} margin={4 / scale} className="astray-ring" />
      </g>
      <Pinned at={{ x: body.x + body.width / 2, y: body.y - body.depth / 2 }}>
        <g transform="scale(1.25)">
          <TokenArt look="astray" />
        </g>
      </Pinned>
    </g>
  );
}

/** Cross-hairs, on a piece that a plan would strike. */
export function StruckMark({ body }: { body: Body }): ReactNode {
  const size = Math.min(1, (body.width * use(ScaleContext)) / FULL_SIGHT_PIXELS);
  const sight = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M0 -14V-5M0 5V14M-14 0H-5M5 0H14';
  return (
    <Pinned at={body}>
      <g transform={`scale(${size})`}>
        <path className="struck-edge" d={sight} />
        <path className="struck" d={sight} />
      </g>
    </Pinned>
  );
}

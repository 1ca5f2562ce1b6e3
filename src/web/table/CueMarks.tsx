import './cues.css';
import type { ReactNode } from 'react';
import type { Cue } from '../../contract/presenter.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import { paintArea } from '../../paint/areas.ts';
import { DrawingView } from '../art/DrawingView.tsx';
import { Pinned } from './marks.tsx';
import { pointsText, tapeBetween } from './measure.ts';

const BURST = 'M0-22l5 13 13-8-6 14 13 5-14 4 6 14-13-8-5 13-4-14-14 7 7-13-13-6 14-3-6-14 13 8z';

export function CueMarks({ cue, pieces }: { cue: Cue; pieces: readonly ScenePiece[] }): ReactNode {
  const bodyOf = (id: string): ScenePiece['body'] | undefined =>
    pieces.find((piece) => piece.id === id)?.body;
  const body = bodyOf(cue.piece);
  if (!body || cue.kind === 'removed') return null;
  if (cue.kind === 'move') return <polyline className="trail" points={pointsText(cue.path)} />;
  if (cue.kind === 'loss') {
    return (
      <Pinned at={body}>
        <text className="loss">−{cue.count}</text>
      </Pinned>
    );
  }
  if (cue.kind === 'spell') {
    const touched = [body, ...cue.targets.flatMap((id) => bodyOf(id) ?? [])];
    return touched.map((at, index) => (
      <g key={index}>
        <polyline className="spell-thread" points={pointsText([body, at])} />
        <Pinned at={at}>
          <circle className="spell-ring" r={28} />
        </Pinned>
      </g>
    ));
  }
  const target = bodyOf(cue.target);
  if (!target) return null;
  const { from, to } = tapeBetween(body, target);
  return (
    <>
      {cue.template !== undefined && (
        <g transform={`translate(${target.x} ${target.y})`}>
          <DrawingView drawing={paintArea('blast', cue.template)} />
        </g>
      )}
      {cue.kind === 'shot' && <polyline className="volley" points={pointsText([from, to])} />}
      <Pinned at={to}>
        <path className="burst" d={BURST} />
      </Pinned>
    </>
  );
}

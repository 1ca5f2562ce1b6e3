import { useEffect, useState, type ReactNode } from 'react';
import type { SceneTable } from '../../contract/scene.ts';
import { TableArt } from '../art/TableArt.tsx';
import type { Camera } from './camera.ts';

const REST_MILLISECONDS = 150;

/**
 * The ground and terrain are slow to paint, so they have a layer of their own. During a pan or a
 * zoom the browser slides and stretches that layer, and it is painted afresh when the camera rests.
 */
export function Scenery({ table, camera }: { table: SceneTable; camera: Camera }): ReactNode {
  const { x, y, scale, width, height } = camera;
  const [painted, setPainted] = useState(camera);
  if (painted.width === 0 && width > 0) setPainted(camera);
  useEffect(() => {
    const timer = setTimeout(() => setPainted({ x, y, scale, width, height }), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [x, y, scale, width, height]);

  const stretch = scale / painted.scale;
  const transform = `translate(${x - painted.x * stretch}px, ${y - painted.y * stretch}px) scale(${stretch})`;
  return (
    <div className="scenery" aria-hidden="true">
      <svg style={{ transform }}>
        <g transform={`translate(${painted.x} ${painted.y}) scale(${painted.scale})`}>
          <TableArt table={table} />
        </g>
      </svg>
    </div>
  );
}

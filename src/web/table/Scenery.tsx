import type { ReactNode } from 'react';
import type { SceneTable } from '../../contract/scene.ts';
import { TableArt } from '../art/TableArt.tsx';
import { staged, type Camera } from './camera.ts';
import { Layer } from './Layer.tsx';

/** The ground and terrain, which are slow to paint. */
export function Scenery({ table, camera }: { table: SceneTable; camera: Camera }): ReactNode {
  return (
    <div className="scenery" aria-hidden="true">
      <Layer table={table} scale={camera.drawn} className="stage" style={staged(camera)}>
        <TableArt table={table} />
      </Layer>
    </div>
  );
}

import './weather.css';
import type { ReactNode } from 'react';
import type { Scene, SceneTable } from '../../contract/scene.ts';
import { TableArt } from '../art/TableArt.tsx';
import { staged, type Camera } from './camera.ts';
import { Layer } from './Layer.tsx';

interface Props {
  table: SceneTable;
  weather?: Scene['weather'];
  camera: Camera;
}

/** The ground and terrain, which are slow to paint, and the weather over them. */
export function Scenery({ table, weather, camera }: Props): ReactNode {
  return (
    <div className="scenery" aria-hidden="true">
      <Layer table={table} scale={camera.drawn} className="stage" style={staged(camera)}>
        <TableArt table={table} />
      </Layer>
      {weather && (
        <div
          className="stage"
          data-weather={weather}
          style={{ ...staged(camera), width: table.width * camera.drawn, height: table.depth * camera.drawn }}
        />
      )}
    </div>
  );
}

import './table.css';
import './marks.css';
import { use, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import type { Scene, SceneTable, SceneTerrain } from '../../contract/scene.ts';
import { RAIL } from '../../paint/terrain/table.ts';
import { nounOf } from '../battle/noun.ts';
import { retouched, type Telling } from '../battle/pace.ts';
import { IconButton } from '../frame/Icon.tsx';
import { Store, useStore } from '../frame/store.ts';
import { useWords } from '../frame/words.ts';
import { Areas } from './Areas.tsx';
import { staged, useCamera, type Camera } from './camera.ts';
import { CueMarks } from './CueMarks.tsx';
import { useGestures } from './gestures.ts';
import { Groups } from './Groups.tsx';
import { HandlingContext, ScaleContext, type Handling } from './handling.ts';
import { Layer } from './Layer.tsx';
import { posed, TurnHandle } from './marks.tsx';
import { lengthText, terrainAt } from './measure.ts';
import { Objectives } from './Objectives.tsx';
import { Pieces } from './Pieces.tsx';
import { RangeMark } from './RangeMark.tsx';
import { useRuler } from './ruler.tsx';
import { Scenery } from './Scenery.tsx';
import { TableTools } from './TableTools.tsx';
import type { TagRoom } from './tags.ts';

const UNHANDLED = new Store<Handling>({});

/** Tags keep to the table and whatever shows round it, wherever it is panned to. */
function useTagRoom(
  table: SceneTable,
  { drawn: scale, width, height }: Camera,
  inspected: string | undefined,
  mentioned: readonly string[] | undefined,
): TagRoom {
  return useMemo(() => {
    const frame = {
      x: (table.width * scale) / 2,
      y: (table.depth * scale) / 2,
      width: Math.max(width, (table.width + 2 * RAIL) * scale),
      height: Math.max(height, (table.depth + 2 * RAIL) * scale),
    };
    return { scale, frame, named: [inspected ?? [], mentioned ?? []].flat() };
  }, [table, scale, width, height, inspected, mentioned]);
}

interface Props {
  scene: Scene;
  telling: Telling | null;
  inspected: string | undefined;
  /** Pieces that the player is being told about, which show their names. */
  mentioned?: readonly string[];
  onInspect: (piece: string) => void;
  /** More marks to draw above the pieces, in table coordinates. */
  children?: ReactNode;
}

export function Table({ scene, telling, inspected, mentioned, onInspect, children }: Props): ReactNode {
  const words = useWords();
  const { table } = scene;
  const [surface, setSurface] = useState<HTMLDivElement | null>(null);
  // Its note goes when the battle moves on.
  const [tapped, setTapped] = useState<{ terrain: SceneTerrain | undefined; scene: Scene }>();
  const terrain = tapped?.scene === scene ? tapped.terrain : undefined;
  const controls = useCamera(surface, table);
  const ruler = useRuler(scene);
  const asked = useStore(use(HandlingContext) ?? UNHANDLED);
  const handling = ruler.handling ?? asked;

  const poses = telling?.poses ?? handling.poses;
  const pieces = useMemo(
    () =>
      (telling ? retouched(scene.pieces, telling) : scene.pieces).map((piece) =>
        poses?.[piece.id] ? { ...piece, body: { ...piece.body, ...poses[piece.id] } } : piece,
      ),
    [scene.pieces, telling, poses],
  );
  const gestures = useGestures({
    controls,
    pieces,
    step: table.unit.length,
    onInspect(piece) {
      setTapped(undefined);
      onInspect(piece);
    },
    handling: {
      ...handling,
      onGround(point) {
        setTapped({ terrain: terrainAt(table, point), scene });
        handling.onGround?.(point);
      },
    },
  });

  const { camera } = controls;
  const layer = { table, scale: camera.drawn };
  const room = useTagRoom(table, camera, inspected, mentioned);
  const shooter =
    telling || handling.handle || handling.areas || handling.ghosts?.[inspected ?? '']
      ? undefined
      : pieces.find(({ id }) => id === inspected);
  const measured =
    ruler.length === undefined
      ? words.say('table.rulerHelp', { noun: nounOf(scene) })
      : lengthText(ruler.length, table, words.language);
  const note = ruler.handling
    ? measured
    : terrain && [terrain.name, terrain.effect].filter(Boolean).join(' · ');

  return (
    <div className="table" style={{ '--beat': `${telling?.milliseconds ?? 0}ms` } as CSSProperties}>
      <Scenery table={table} weather={scene.weather} camera={camera} />
      <div
        className="surface"
        ref={setSurface}
        role="application"
        aria-label={words.say('table')}
        tabIndex={-1}
        {...gestures}
      >
        <ScaleContext value={camera.drawn}>
          <div className="stage" style={staged(camera)}>
            <Layer {...layer} className="under">
              <Objectives scene={scene} />
              <g className="marks" aria-hidden="true">
                <Areas scene={scene} pieces={pieces} handling={handling} inspected={inspected} />
                <Groups scene={scene} pieces={pieces} />
                {shooter?.range !== undefined && (
                  <g transform={posed(shooter.body)}>
                    <RangeMark piece={shooter} />
                  </g>
                )}
                {handling.under}
              </g>
            </Layer>
            <Layer {...layer} className="pieces">
              <Pieces
                scene={scene}
                pieces={pieces}
                room={room}
                handling={handling}
                inspected={inspected}
                cue={telling?.cue}
              />
            </Layer>
            <Layer {...layer} className="over">
              <g className="marks" aria-hidden="true">
                {children}
                {handling.over}
                {handling.handle && <TurnHandle {...handling.handle} pieces={pieces} />}
                {telling?.cue && (
                  <CueMarks key={JSON.stringify(telling.cue)} cue={telling.cue} pieces={pieces} />
                )}
              </g>
            </Layer>
          </div>
        </ScaleContext>
      </div>
      <p className="table-note" role="status">
        {note}
      </p>
      <TableTools controls={controls}>
        <IconButton
          icon="ruler"
          label={words.say('table.ruler')}
          pressed={!!ruler.handling}
          onClick={ruler.toggle}
        />
      </TableTools>
    </div>
  );
}

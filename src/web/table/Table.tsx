import './table.css';
import './marks.css';
import './weather.css';
import { use, useState, type CSSProperties, type ReactNode } from 'react';
import type { Scene, SceneTerrain } from '../../contract/scene.ts';
import { ObjectiveArt } from '../art/ObjectiveArt.tsx';
import { retouched, type Telling } from '../battle/pace.ts';
import { IconButton } from '../frame/Icon.tsx';
import { Store, useStore } from '../frame/store.ts';
import { useWords } from '../frame/words.ts';
import { Areas } from './Areas.tsx';
import { useCamera } from './camera.ts';
import { CueMarks } from './CueMarks.tsx';
import { useGestures, ZOOM_STEP } from './gestures.ts';
import { Groups } from './Groups.tsx';
import { HandlingContext, ScaleContext, type Handling } from './handling.ts';
import { posed, TurnHandle } from './marks.tsx';
import { lengthText, terrainAt } from './measure.ts';
import { Pieces } from './Pieces.tsx';
import { RangeMark } from './RangeMark.tsx';
import { useRuler } from './ruler.tsx';
import { Scenery } from './Scenery.tsx';

const UNHANDLED = new Store<Handling>({});

interface Props {
  scene: Scene;
  telling: Telling | null;
  inspected: string | undefined;
  onInspect: (piece: string) => void;
  /** More marks to draw above the pieces, in table coordinates. */
  children?: ReactNode;
}

export function Table({ scene, telling, inspected, onInspect, children }: Props): ReactNode {
  const words = useWords();
  const { table } = scene;
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const [terrain, setTerrain] = useState<SceneTerrain>();
  const controls = useCamera(svg, table);
  const ruler = useRuler(scene);
  const asked = useStore(use(HandlingContext) ?? UNHANDLED);
  const handling = ruler.handling ?? asked;

  const poses = telling?.poses ?? handling.poses ?? {};
  const pieces = (telling ? retouched(scene.pieces, telling) : scene.pieces).map((piece) =>
    poses[piece.id] ? { ...piece, body: { ...piece.body, ...poses[piece.id] } } : piece,
  );
  const gestures = useGestures({
    controls,
    pieces,
    step: table.unit.length,
    onInspect(piece) {
      setTerrain(undefined);
      onInspect(piece);
    },
    handling: {
      ...handling,
      onGround(point) {
        setTerrain(terrainAt(table, point));
        handling.onGround?.(point);
      },
    },
  });

  const { camera } = controls;
  const transform = `translate(${camera.x} ${camera.y}) scale(${camera.scale})`;
  const shooter =
    telling || handling.handle || handling.areas || handling.ghosts?.[inspected ?? '']
      ? undefined
      : pieces.find(({ id }) => id === inspected);
  const measured =
    ruler.length === undefined
      ? words.say('table.rulerHelp')
      : lengthText(ruler.length, table, words.language);
  const note = ruler.handling
    ? measured
    : terrain && [terrain.name, terrain.effect].filter(Boolean).join(' · ');

  return (
    <div className="table" style={{ '--beat': `${telling?.milliseconds ?? 0}ms` } as CSSProperties}>
      <Scenery table={table} camera={camera} />
      <svg
        className="surface"
        ref={setSvg}
        role="application"
        aria-label={words.say('table')}
        tabIndex={-1}
        {...gestures}
      >
        <ScaleContext value={camera.scale}>
          <g transform={transform}>
            {scene.objectives.map((objective, index) => {
              const holder = scene.sides.find(({ id }) => id === objective.heldBy);
              const label = words.say('table.objective', {
                name: objective.name,
                side: holder?.name ?? 'nobody',
              });
              return (
                <g
                  key={index}
                  role="img"
                  aria-label={label}
                  transform={`translate(${objective.x} ${objective.y})`}
                >
                  <ObjectiveArt objective={objective} colour={holder?.colour ?? null} />
                </g>
              );
            })}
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
            <Pieces
              scene={scene}
              pieces={pieces}
              camera={camera}
              handling={handling}
              inspected={inspected}
              cue={telling?.cue}
            />
            <g className="marks" aria-hidden="true">
              {children}
              {handling.over}
              {handling.handle && <TurnHandle {...handling.handle} pieces={pieces} />}
              {telling?.cue && (
                <CueMarks key={JSON.stringify(telling.cue)} cue={telling.cue} pieces={pieces} />
              )}
            </g>
          </g>
        </ScaleContext>
      </svg>
      {scene.weather && <div className="weather" data-weather={scene.weather} />}
      <p className="table-note" role="status">
        {note}
      </p>
      <div className="table-tools">
        <IconButton
          icon="ruler"
          label={words.say('table.ruler')}
          pressed={!!ruler.handling}
          onClick={ruler.toggle}
        />
        <IconButton
          icon="plus"
          label={words.say('table.zoomIn')}
          onClick={() => controls.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label={words.say('table.zoomOut')}
          onClick={() => controls.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="fit" label={words.say('table.fit')} onClick={controls.fit} />
      </div>
    </div>
  );
}

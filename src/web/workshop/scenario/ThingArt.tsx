import { use, type KeyboardEvent, type ReactNode } from 'react';
import type { ScenePiece, SceneTable } from '../../../contract/scene.ts';
import { aheadOf, rightOf } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { ObjectiveArt } from '../../art/ObjectiveArt.tsx';
import { PieceArt } from '../../art/PieceArt.tsx';
import { ScaleContext } from '../../table/handling.ts';
import { Outline, posed } from '../../table/marks.tsx';
import { pointsText } from '../../table/measure.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { nudgeOf, type Grab } from './dragging.ts';
import { useLayout } from './layout.ts';
import { middleOf, shifted, snapped, TURN_DEGREES, turned } from './shapes.ts';
import { spotOf, type Thing } from './things.ts';

const MARKER = { width: 1.5 * INCH, depth: 1.5 * INCH, round: true };
const UNTOLD = {
  side: '',
  name: '',
  subtitle: '',
  summary: '',
  status: 'ready',
  pips: [],
  cards: [],
  facts: [],
} satisfies Partial<ScenePiece>;

function Figure({ thing }: { thing: Thing }): ReactNode {
  const scale = use(ScaleContext);
  const { draft } = useLayout();
  const { editing } = useShop().system;
  if (thing.kind === 'terrain' || thing.kind === 'zone') {
    const Shape = thing.closed ? 'polygon' : 'polyline';
    const points = pointsText(thing.points);
    return (
      <>
        {thing.kind === 'zone' && <polygon className="thing-zone" points={points} fill={thing.colour} />}
        <Shape className="thing-reach" points={points} />
        <Shape className="thing-edge" points={points} />
      </>
    );
  }
  const at = thing.points[0]!;
  const footprint = thing.kind === 'member' ? thing.piece.body : MARKER;
  return (
    <g transform={posed({ ...at, facing: thing.facing ?? 0 })}>
      <Outline of={footprint} margin={4 / scale} className="thing-reach" />
      <Outline of={footprint} margin={3 / scale} className="thing-edge" />
      <g className="thing-art">
        {thing.kind === 'member' ? (
          [...(thing.piece.escort ?? []), thing.piece].map(({ body, figures }, index) => {
            const place = { x: rightOf(thing.piece.body, body), y: -aheadOf(thing.piece.body, body) };
            const upright = 'single' in figures ? -(thing.facing ?? 0) : 0;
            return (
              <g key={index} transform={posed({ ...place, facing: upright })}>
                <PieceArt piece={{ ...UNTOLD, body, figures, id: thing.label }} colour={thing.colour} />
              </g>
            );
          })
        ) : (
          <ObjectiveArt
            objective={{
              ...at,
              name: thing.label,
              look: thing.objective.picture ?? thing.objective.look,
              radius: editing?.objectiveRadius?.(draft) ?? INCH,
              heldBy: null,
            }}
            colour={null}
          />
        )}
      </g>
    </g>
  );
}

export function ThingArt({ thing, table, grab }: { thing: Thing; table: SceneTable; grab: Grab }): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading } = useShop();
  const { held, hold } = useLayout();
  const [across, down] = spotOf(middleOf(thing.points), table);

  const onKeyDown = (event: KeyboardEvent): void => {
    const nudge = nudgeOf(event, table);
    if (event.ctrlKey || event.metaKey) return;
    if (nudge) bench.edit(thing.put(shifted(thing, nudge, table)));
    else if (event.key.toLowerCase() === 'r')
      bench.edit(thing.put(turned(thing, event.shiftKey ? -TURN_DEGREES : TURN_DEGREES)));
    else if (thing.remove && (event.key === 'Delete' || event.key === 'Backspace')) {
      bench.edit(thing.remove());
      hold(undefined);
    } else return;
    event.preventDefault();
  };
  return (
    <g
      className="thing"
      role="button"
      tabIndex={0}
      aria-label={words.say('thing.at', { name: thing.label, across, down })}
      aria-pressed={thing.id === held}
      data-grab=""
      data-kind={thing.kind}
      data-flawed={flawsUnder(reading, thing.path).length > 0 || undefined}
      onFocus={() => hold(thing.id)}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        hold(thing.id);
        grab(event, thing, (from, to) =>
          shifted(thing, snapped({ x: to.x - from.x, y: to.y - from.y }, table), table),
        );
      }}
    >
      <Figure thing={thing} />
    </g>
  );
}

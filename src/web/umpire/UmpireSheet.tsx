import type { ReactNode } from 'react';
import { countersOf } from '../../contract/intervene.ts';
import type { Scene, ScenePiece, SceneSide } from '../../contract/scene.ts';
import type { Holder } from '../../engine/override.ts';
import { useKit } from '../battle/kit.ts';
import { Icon, IconButton } from '../frame/Icon.tsx';
import { Swatch } from '../frame/Swatch.tsx';
import { Counters } from './Counters.tsx';
import { focusTable } from './focus.ts';
import type { Umpire } from './umpire.ts';
import { useUmpireWords } from './words.ts';

interface Props {
  umpire: Umpire;
  view: unknown;
}

function CountersOf({ holder, umpire, view }: Props & { holder: Holder }): ReactNode {
  const { system, content } = useKit();
  return (
    <Counters
      counters={countersOf(system.umpiring!, content, view, holder)}
      onSet={({ key }, value) => umpire.make({ type: 'set', holder, counter: key, value })}
    />
  );
}

function PieceSheet({
  piece,
  colour,
  umpire,
  view,
}: Props & { piece: ScenePiece; colour: string | undefined }): ReactNode {
  const words = useUmpireWords();
  const { id, side, name, subtitle, summary } = piece;
  return (
    <>
      <div className="umpire-heading">
        <h2>
          <Swatch colour={colour} /> {name} <span className="quiet">{subtitle}</span>
        </h2>
        <IconButton
          icon="close"
          label={words.say('sides')}
          onClick={() => {
            focusTable();
            umpire.hold(undefined);
          }}
        />
      </div>
      <p className="unit-summary">{summary}</p>
      <div className="umpire-actions">
        <button onClick={() => void umpire.make({ type: 'next', side, piece: id })}>
          <Icon name="play" /> {words.say('next')}
        </button>
        <button
          onClick={() => {
            focusTable();
            void umpire.make({ type: 'remove', piece: id });
          }}
        >
          <Icon name="bin" /> {words.say('remove')}
        </button>
      </div>
      <CountersOf holder={{ piece: id }} umpire={umpire} view={view} />
    </>
  );
}

function SideSheet({ side: { id, name, colour }, umpire, view }: Props & { side: SceneSide }): ReactNode {
  const words = useUmpireWords();
  return (
    <div className="umpire-side" role="group" aria-label={name}>
      <div className="umpire-heading">
        <h2>
          <Swatch colour={colour} /> {name}
        </h2>
        <button
          aria-label={words.say('next.label', { name })}
          onClick={() => void umpire.make({ type: 'next', side: id })}
        >
          <Icon name="play" /> {words.say('next')}
        </button>
      </div>
      <CountersOf holder={{ side: id }} umpire={umpire} view={view} />
    </div>
  );
}

/** In place of the unit's panel: what can be changed about the piece in hand, or else about each side. */
export function UmpireSheet({ scene, ...props }: Props & { scene: Scene }): ReactNode {
  const words = useUmpireWords();
  const piece = scene.pieces.find(({ id }) => id === props.umpire.held);
  const colour = scene.sides.find(({ id }) => id === piece?.side)?.colour;
  return (
    <section
      className="umpire-sheet"
      aria-label={words.say('sheet')}
      key={piece?.id}
      onKeyDown={({ key }) => key === 'Escape' && focusTable(piece?.id)}
    >
      {piece ? (
        <PieceSheet piece={piece} colour={colour} {...props} />
      ) : (
        scene.sides.map((side) => <SideSheet key={side.id} side={side} {...props} />)
      )}
    </section>
  );
}

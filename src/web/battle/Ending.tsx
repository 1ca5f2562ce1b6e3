import './ending.css';
import { useState, type ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import type { Result } from '../../engine/rules.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { address } from '../frame/route.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { Losses } from '../panel/Losses.tsx';
import { NoteText } from '../rules/NoteText.tsx';
import { Umpired } from '../umpire/Badge.tsx';
import { useKit, type Entry } from './kit.ts';
import { nounOf } from './noun.ts';
import { ReportButton } from './ReportButton.tsx';
import { SideLuck } from './SideLuck.tsx';
import { RematchButton, ReplayLink, useVenue } from './venue.tsx';

interface Props {
  id: string;
  result: Result;
  scene: Scene;
  viewer: string | null;
  log: readonly Entry[];
  umpired: boolean;
}

export function Ending({ id, result, scene, viewer, log, umpired }: Props): ReactNode {
  const words = useWords();
  const { voice, seats, system } = useKit();
  const [open, setOpen] = useState(true);
  const { winner } = result;
  const venue = useVenue();
  const people = Object.values(seats).filter(({ kind }) => kind === 'person');
  const alone = viewer !== null && (venue !== null || people.length === 1);
  const verdict =
    winner === null ? words.say('end.draw') : words.say('end.won', { side: voice.side(winner) });
  const title =
    alone && winner !== null
      ? words.say(winner === viewer ? 'end.victory' : 'end.defeat')
      : words.say('end.title');
  const onward = (
    <>
      <RematchButton id={id} />
      <ReplayLink id={id} />
      {venue ? venue.report : <ReportButton id={id} />}
      <a className="button" href={address('new', system.id)}>
        {words.say('end.another')}
      </a>
    </>
  );
  return (
    <>
      <p className="sentence">
        <strong>{verdict}</strong> <NoteText note={voice.result(result)} />
      </p>
      <div className="answers">{onward}</div>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className="ending">
            {winner !== null && <Swatch colour={scene.sides.find((side) => side.id === winner)?.colour} />}
            <p className="verdict">{verdict}</p>
            <p className="lead">
              <NoteText note={voice.result(result)} />
            </p>
            <p className="quiet">{[scene.turn, scene.score].filter(Boolean).join(' · ')}</p>
            {umpired && <Umpired />}
            <div className="ending-sides">
              {scene.sides.map((side) => (
                <div key={side.id}>
                  <h3>
                    <Swatch colour={side.colour} /> {side.name}
                  </h3>
                  <p>
                    {words.say('end.left', {
                      noun: nounOf(scene),
                      count: scene.pieces.filter(
                        (piece) => piece.side === side.id && (piece.unit?.first ?? true),
                      ).length,
                    })}
                  </p>
                  <Losses side={side} />
                  <SideLuck side={side.id} log={log} />
                </div>
              ))}
            </div>
            <div className="ending-onward">{onward}</div>
          </div>
        </Dialog>
      )}
    </>
  );
}

import { useState, type ReactNode } from 'react';
import { checkAnswer } from '../../engine/check.ts';
import type { Place } from '../../engine/questions.ts';
import { compass } from '../../field/angle.ts';
import { aheadOf, offsetFrom, rightOf, type Body } from '../../field/body.ts';
import type { Pose } from '../../field/point.ts';
import { useKit } from '../battle/kit.ts';
import { nounOf } from '../battle/noun.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { RefusalMarks } from '../table/marks.tsx';
import { onTable, pointsText } from '../table/measure.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';

export function AskPlace({ question, view, scene, refusal: refused, answer }: Asked<Place>): ReactNode {
  const words = useWords();
  const { system, content } = useKit();
  const [poses, setPoses] = useState<Record<string, Pose>>({});
  const [held, setHeld] = useState<string>();
  const pieces = scene.pieces.map((piece) => ({ ...piece, body: { ...piece.body, ...poses[piece.id] } }));
  const placements = Object.entries(poses).map(([piece, pose]) => ({ piece, ...pose }));
  const refusal = checkAnswer(system.rules, content, () => view, question, placements);

  const bodyOf = (piece: string | undefined): Body | undefined =>
    pieces.find(({ id }) => id === piece && question.pieces.includes(id))?.body;
  const change = (piece: string | undefined, changes: (body: Body) => Partial<Pose>): void => {
    const body = bodyOf(piece);
    if (piece === undefined || !body) return;
    const pose = { ...body, ...changes(body) };
    const to = { ...onTable(pose, scene.table), facing: compass(pose.facing) };
    const followers = question.groups?.find(([first]) => first === piece)?.slice(1) ?? [];
    const followed = followers.map((id): [string, Pose] => {
      const from = bodyOf(id)!;
      const facing = compass(from.facing + to.facing - body.facing);
      return [id, { ...offsetFrom(to, rightOf(body, from), aheadOf(body, from)), facing }];
    });
    setPoses({ ...poses, [piece]: to, ...Object.fromEntries(followed) });
    setHeld(piece);
  };
  const heldBody = bodyOf(held);
  const turns = pieces.some(({ figures }) => 'look' in figures);
  useTable({
    poses,
    glowing: question.pieces,
    draggable: question.pieces,
    chosen: held === undefined ? [] : [held],
    handle: heldBody && turns ? { pose: heldBody, depth: heldBody.depth } : undefined,
    under: <polygon className="zone" points={pointsText(question.zone)} />,
    over: <RefusalMarks refusal={refusal} table={scene.table} pieces={pieces} />,
    onPiece: (piece) => setHeld(piece !== held && bodyOf(piece) ? piece : undefined),
    onGround: (point) => change(held, () => point),
    onDrag: (piece, to) => change(piece, () => to),
    onTurn: (facing) => change(held, () => ({ facing })),
    onNudge: (by, piece) => change(piece ?? held, ({ x, y }) => ({ x: x + by.x, y: y + by.y })),
    onTwist: (by, piece) => change(piece ?? held, ({ facing }) => ({ facing: facing + by })),
    onCancel: () => setHeld(undefined),
  });
  return (
    <Ask
      question={question}
      refusal={refusal ?? refused}
      help={words.say('help.place', { turns: String(turns), noun: nounOf(scene) })}
    >
      <button className="primary" disabled={!!refusal} onClick={() => answer(placements)}>
        {words.say(placements.length === 0 ? 'ask.keepPlaces' : 'ask.confirmPlaces')}
      </button>
      {placements.length > 0 && <button onClick={() => setPoses({})}>{words.say('ask.resetPlaces')}</button>}
    </Ask>
  );
}

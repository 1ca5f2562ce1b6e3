import { useState, type ReactNode } from 'react';
import { checkAnswer } from '../../engine/check.ts';
import type { PickPoint } from '../../engine/questions.ts';
import type { Point } from '../../field/point.ts';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { Pinned, RefusalMarks } from '../table/marks.tsx';
import { nearestOnPath, onTable, pointsText } from '../table/measure.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Forecast } from './Forecast.tsx';

export function AskPoint({ question, view, scene, refusal: refused, answer }: Asked<PickPoint>): ReactNode {
  const words = useWords();
  const { system, content, table } = useKit();
  const { on, points } = question;
  const [wanted, setWanted] = useState<Point>(points[0]!);
  const point = on === 'path' ? nearestOnPath(points, wanted) : { x: wanted.x, y: wanted.y };
  const refusal = checkAnswer(system.rules, content, () => view, question, point);
  const Shape = on === 'path' ? 'polyline' : 'polygon';
  useTable({
    under: <Shape className={on === 'path' ? 'trail' : 'zone'} points={pointsText(points)} />,
    over: (
      <>
        <Pinned at={point}>
          <circle className="pin" r={8} />
        </Pinned>
        <RefusalMarks refusal={refusal} {...scene} />
      </>
    ),
    onGround: setWanted,
    onPiece: (piece) => setWanted(scene.pieces.find(({ id }) => id === piece)!.body),
    onNudge: (by) => setWanted(onTable({ x: point.x + by.x, y: point.y + by.y }, scene.table)),
    onEnter: () => answer(point),
  });
  const preview = refusal ? undefined : table.preview?.(view, question, point);
  const help = (
    <Forecast odds={preview?.odds?.()} notes={preview?.notes ?? []}>
      {words.say('help.point')}
    </Forecast>
  );
  return (
    <Ask question={question} refusal={refusal ?? refused} help={help}>
      <button className="primary" disabled={!!refusal} onClick={() => answer(point)}>
        {words.say('ask.confirm')}
      </button>
    </Ask>
  );
}

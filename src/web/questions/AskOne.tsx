import { useMemo, useState, type ReactNode } from 'react';
import type { PickOne } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import { nounOf } from '../battle/noun.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Forecast } from './Forecast.tsx';
import { Options } from './Options.tsx';

export function AskOne({ question, view, scene, session, refusal, answer }: Asked<PickOne>): ReactNode {
  const words = useWords();
  const { table } = useKit();
  const { of, options } = question;
  const onTable = of === 'piece' ? scene.pieces.filter(({ id }) => options.includes(id)) : [];
  const glowing = onTable.map(({ id }) => id);
  const [weighed, setWeighed] = useState<string>();
  const advice = useMemo(
    () =>
      new Map(of === 'piece' ? options.map((id) => [String(id), table.advise?.(view, question, id)]) : []),
    [of, options, table, view, question],
  );
  const pick = (piece: string): void => {
    if (advice.get(piece)?.notes && piece !== weighed) setWeighed(piece);
    else if (glowing.includes(piece)) answer(piece);
    else if (piece !== question.piece && session.alternatives().includes(piece))
      void session.pickInstead(piece);
  };
  // Starting to drag one's own piece picks it, and the same drag goes on to move it.
  // A pick that may be declined has a price or leads to a roll, which a stray drag must not bring on.
  const draggable = onTable
    .filter(({ side }) => side === question.side && (!question.pass || question.harmless))
    .map(({ id }) => id);
  const chosen = of === 'word' && question.piece !== undefined ? [question.piece] : [];
  useTable({
    glowing,
    chosen: weighed === undefined ? chosen : [weighed],
    badges: Object.fromEntries(Array.from(advice, ([id, given]) => [id, given?.badge ?? ''])),
    draggable,
    onPiece: pick,
    onDrag: pick,
    onCancel: () => setWeighed(undefined),
  });
  const inHand = weighed === undefined ? undefined : advice.get(weighed);
  const help = inHand ? (
    <Forecast odds={undefined} notes={inHand.notes ?? []}>
      {words.say('help.again')}
    </Forecast>
  ) : (
    glowing.length > 0 &&
    words.say(question.pass && question.routine ? 'help.pieceOrPass' : 'help.piece', { noun: nounOf(scene) })
  );

  const listed = options.filter((option) => !glowing.includes(option as string));
  const captions = listed.map((option) => table.advise?.(view, question, option)?.caption);
  const buttons = (
    <Options
      question={question}
      options={listed}
      captions={captions}
      onPick={(index) => answer(listed[index]!)}
    />
  );
  return (
    <Ask question={question} refusal={refusal} help={help} tray={of === 'card' && buttons}>
      {of !== 'card' && buttons}
      {inHand && (
        <button className="option primary" onClick={() => answer(weighed!)}>
          {inHand.label}
          <span className="option-caption">{inHand.caption}</span>
        </button>
      )}
    </Ask>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import type { Plan, Planner } from '../../contract/presenter.ts';
import { endsOf, plainAnswer, type Move, type MoveAnswer } from '../../engine/questions.ts';
import { compass, type Degrees } from '../../field/angle.ts';
import { gapToPoint } from '../../field/body.ts';
import type { Point } from '../../field/point.ts';
import { useKit } from '../battle/kit.ts';
import { nounOf } from '../battle/noun.ts';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { focusPiece, useTable } from '../table/handling.ts';
import { onTable } from '../table/measure.ts';
import { StickMark } from '../table/StickMark.tsx';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Forecast } from './Forecast.tsx';
import { PlanMarks, ReachMarks } from './MoveMarks.tsx';

/** What the player has pointed at, and not yet committed to. */
type Aim =
  | { target: string }
  | { point: Point; facing?: Degrees }
  | { adjusted: MoveAnswer; piece: string; to: Point };

function plansFor(planner: Planner, aim: Aim | null, held: string | undefined): Plan[] {
  if (!aim) return held === undefined ? planner.inPlace() : planner.against(held);
  if ('adjusted' in aim) return planner.adjust?.(aim.adjusted, aim.piece, aim.to) ?? [];
  return 'target' in aim ? planner.against(aim.target) : planner.to(aim.point, aim.facing);
}

export function AskMove({ question, view, scene, session, refusal, answer }: Asked<Move>): ReactNode {
  const words = useWords();
  const { table } = useKit();
  const planner = useMemo(() => table.planner(view, question), [table, view, question]);
  const reach = useMemo(() => planner.reach(), [planner]);
  const mover = scene.pieces.find(({ id }) => id === question.piece)!;
  const movers = useMemo(() => [question.piece, ...(question.group ?? [])], [question]);
  const grouped = movers.length > 1 && !!planner.adjust;
  const others = useMemo(() => scene.pieces.filter(({ id }) => !movers.includes(id)), [scene, movers]);
  const targets = useMemo(
    () =>
      others
        .filter(({ id }) => planner.against(id).some((plan) => !plan.refusal && plan.answer.target === id))
        .map(({ id }) => id),
    [others, planner],
  );
  // A friend that can be helped glows: a red ring is for enemies.
  const friends = targets.filter((id) =>
    others.some((piece) => piece.id === id && piece.side === mover.side),
  );
  const [aim, setAim] = useState<Aim | null>(null);
  const [considered, setConsidered] = useState<number | null>(null);
  /** The one piece of a group that taps and keys move, while the others stay as planned. */
  const [held, setHeld] = useState<string>();
  const plans = useMemo(() => plansFor(planner, aim, held), [planner, aim, held]);

  const plan = aim ? (plans[considered ?? 0] ?? plans[0]) : undefined;
  const odds = useMemo(() => plan?.odds?.(), [plan]);
  const pose = plan?.answer.legs.at(-1) ?? mover.body;
  const at = { x: pose.x, y: pose.y };
  const target = aim && 'target' in aim ? aim.target : undefined;
  const turned = aim && 'point' in aim ? aim.facing : undefined;
  const turns = 'look' in mover.figures;
  const aimAt = (next: Aim | null): void => {
    setAim(next);
    setConsidered(null);
  };
  const ghosts = Object.fromEntries(plan ? endsOf(mover.id, plan.answer).map((end) => [end.piece, end]) : []);
  const bodyOf = (piece: string): Point => scene.pieces.find(({ id }) => id === piece)!.body;
  const adjust = (piece: string, to: Point): void =>
    aimAt({
      adjusted: plan?.answer ?? (plainAnswer(question) as MoveAnswer),
      piece,
      to: onTable(to, scene.table),
    });
  const drop = (): void => {
    aimAt(null);
    setHeld(undefined);
  };
  const holdNext = (): void => {
    const next = movers[held === undefined ? 0 : movers.indexOf(held) + 1];
    setHeld(next);
    focusPiece(next ?? mover.id);
  };
  const commit = (): void => {
    if (plan && !plan.refusal) answer(plan.answer);
  };
  const tapPiece = (piece: string): void => {
    if (grouped && movers.includes(piece)) setHeld(piece === held ? undefined : piece);
    else if (piece === mover.id) aimAt(null);
    else if (piece === target) commit();
    else if (planner.against(piece).length > 0) {
      setHeld(undefined);
      aimAt({ target: piece });
    } else if (session.alternatives().includes(piece)) void session.pickInstead(piece);
  };

  useTable({
    chosen: [...(held === undefined ? movers : [held]), ...(target === undefined ? [] : [target])],
    targets: targets.filter((id) => !friends.includes(id)),
    glowing: friends,
    draggable: movers,
    ghosts,
    areas: plan?.areas,
    // On an attack the plan has chosen the facing, and a handle would lie on the target.
    handle:
      target === undefined && question.legs > 0 && turns ? { pose, depth: mover.body.depth } : undefined,
    under: (
      <>
        <ReachMarks reach={reach} mover={mover} pose={pose} />
        {plan?.sticks?.map((stick, index) => (
          <StickMark key={index} stick={stick} />
        ))}
      </>
    ),
    over: plan && <PlanMarks plan={plan} mover={mover} scene={scene} held={held} />,
    onPiece: tapPiece,
    onGround: (point) => (held === undefined ? aimAt({ point }) : adjust(held, point)),
    onGhost: commit,
    // Before there is a plan, the handle lies just where a player taps to go straight ahead.
    onHandle: aim ? undefined : (point) => aimAt({ point }),
    onDragGhost: grouped ? adjust : undefined,
    onDrag(piece, to, pointer) {
      if (piece === held) {
        adjust(piece, to);
        return;
      }
      // Whichever piece of a group is dragged, the rest keep their places round it.
      const from = bodyOf(piece);
      const point = { x: to.x + mover.body.x - from.x, y: to.y + mover.body.y - from.y };
      setHeld(undefined);
      const under = others.find(({ side, body }) => side !== mover.side && gapToPoint(body, pointer) < 0);
      if (!under) aimAt({ point });
      else if (under.id !== target) aimAt({ target: under.id });
    },
    onTurn: (facing) => aimAt({ point: at, facing }),
    onNudge(by) {
      if (held !== undefined) {
        const { x, y } = ghosts[held] ?? bodyOf(held);
        adjust(held, { x: x + by.x, y: y + by.y });
        return;
      }
      // A refused plan's ghost may stay put, so the keys carry on from where they pointed.
      const from = plan?.refusal && aim && 'point' in aim ? aim.point : at;
      aimAt({ point: onTable({ x: from.x + by.x, y: from.y + by.y }, scene.table), facing: turned });
    },
    onTwist: grouped ? undefined : (by) => aimAt({ point: at, facing: compass(pose.facing + by) }),
    onEnter(piece) {
      if (piece === undefined || piece === mover.id || (aim && target === undefined)) commit();
      else tapPiece(piece);
    },
    onCancel: () => (held === undefined ? aimAt(null) : setHeld(undefined)),
  });

  const nextStep = (): string => {
    if (target !== undefined)
      return words.say(friends.includes(target) ? 'help.commitAid' : 'help.commitAttack');
    if (grouped) return words.say(held === undefined ? 'help.commitGroup' : 'help.held');
    return words.say('help.commitMove', { turns: String(turns) });
  };
  const help = plan ? (
    <Forecast odds={odds} notes={plan.notes}>
      {nextStep()}
    </Forecast>
  ) : (
    words.say(held === undefined ? 'help.move' : 'help.held', {
      noun: nounOf(scene),
      moves: question.legs,
      targets: targets.length - friends.length,
    })
  );
  return (
    <Ask question={question} refusal={plan?.refusal ?? refusal} help={help}>
      {plans.map((option, index) => (
        <button
          key={index}
          className={aim && index === 0 ? 'plan primary' : 'plan'}
          disabled={!!option.refusal}
          onClick={() => answer(option.answer)}
          onFocus={() => setConsidered(index)}
          onBlur={() => setConsidered(null)}
          onMouseMove={() => setConsidered(index)}
          onMouseLeave={() => setConsidered(null)}
        >
          {option.label}
          {option.caption && <span className="option-caption">{option.caption}</span>}
        </button>
      ))}
      {grouped && question.legs > 0 && (aim || held !== undefined) && (
        <button className="plain" onClick={holdNext}>
          {words.say('ask.hold', {
            held: held === undefined ? 'none' : held === movers.at(-1) ? 'last' : 'one',
          })}
        </button>
      )}
      {(aim || held !== undefined) && (
        <IconButton icon="close" label={words.say('ask.cancel')} onClick={drop} />
      )}
    </Ask>
  );
}

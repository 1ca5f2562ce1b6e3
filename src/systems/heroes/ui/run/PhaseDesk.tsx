import { useEffect, useRef, type ReactNode } from 'react';
import type { Question } from '../../../../engine/questions.ts';
import { RuleLink } from '../../../../web/rules/NoteText.tsx';
import { rollsDue } from '../../due.ts';
import type { Phase } from '../../events.ts';
import { exposed } from '../../wounds.ts';
import { Armies } from '../board/Armies.tsx';
import { ExploitCard } from '../board/Card.tsx';
import { News } from '../board/Journal.tsx';
import { offersIn } from '../board/latest.ts';
import { Party } from '../board/Party.tsx';
import { useStage } from '../board/Stage.tsx';
import { Checked } from '../fields/Checked.tsx';
import { Switch } from '../fields/Fields.tsx';
import { useKept } from '../kept.ts';
import { useHeroesWords } from '../words.ts';
import { Actions } from './Actions.tsx';
import { CalledRoll } from './CalledRoll.tsx';
import { Choices } from './Choices.tsx';
import { entryFrom, jottingSchema, UNJOTTED } from './jotting.ts';
import { Offer } from './Offer.tsx';
import { Orders } from './Orders.tsx';
import type { Panel } from './Panels.tsx';
import { useEnter, type Form } from './running.ts';

/** A turn's four phases, each with the entries that belong to it. */
const TURN: readonly (readonly Phase[])[] = [
  ['orders'],
  ['individual', 'damage'],
  ['heroic', 'offer', 'opportunity'],
  ['placement'],
];

function Heading({ question }: { question: Question }): ReactNode {
  const words = useHeroesWords();
  const { view } = useStage();
  const phase = question.key as Phase;
  const resting = phase === 'individual' && exposed(view).length === 0;
  const opening = phase === 'orders' && view.turn === 1;
  return (
    <div className="h-phase">
      <h2>{words.say(`phase.${phase}`)}</h2>
      <RuleLink rule={resting ? 'H5' : question.rule} />
      <span className="h-steps" aria-hidden>
        {TURN.map((phases) => (
          <i key={phases[0]} className={phases.includes(phase) ? 'now' : undefined} />
        ))}
      </span>
      <p>{words.say(opening ? 'hint.first' : resting ? 'hint.rest' : `hint.${phase}`)}</p>
    </div>
  );
}

/** One phase: the armies, what is asked, the whole party, and one button. */
export function PhaseDesk({
  question,
  onOpen,
}: {
  question: Question;
  onOpen: (panel: Panel) => void;
}): ReactNode {
  const words = useHeroesWords();
  const enter = useEnter();
  const { id, content, view, log } = useStage();
  const phase = question.key as Phase;
  // It outlives the entry, so that after an undo a slip is mended and not all typed again.
  const moment = `${id}/${view.turn}/${offersIn(log)}/${phase}`;
  const [jotting = UNJOTTED, keep] = useKept(moment, jottingSchema);
  const entry = entryFrom(
    { content, view, phase, finder: question.about?.leader as number | undefined },
    jotting,
  );
  const form: Form = {
    jotting,
    entry,
    due: rollsDue(content, view, entry),
    jot: (changes) => keep({ ...jotting, ...changes }),
  };

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a small screen the armies give way to the party, except while the generals have the floor.
    const { current } = scroller;
    const top = current!.querySelector<HTMLElement>('.h-news')!.offsetTop;
    current!.scrollTo({ top: phase === 'orders' || phase === 'individual' ? 0 : top });
  }, [phase, log.length]);

  const asked = (hero: number): ReactNode => {
    const name = words.read(content.party[hero]!.name);
    return (
      <>
        <Choices form={form} hero={hero} name={name} />
        {phase !== 'orders' && <CalledRoll form={form} who={hero} name={name} />}
      </>
    );
  };
  return (
    <Checked className="h-desk">
      <div className="h-scroll" ref={scroller} data-phase={phase}>
        <Armies onPress={(camp) => onOpen({ name: 'army', camp })} />
        <News />
        <Heading question={question} />
        <div className="h-business">
          {phase === 'orders' && <Orders form={form} />}
          {phase === 'offer' && <Offer form={form} />}
          {view.exploit && (
            <ExploitCard exploit={view.exploit} onRound={(round) => void enter({ type: 'round', round })} />
          )}
        </div>
        <Party onPress={(hero) => onOpen({ name: 'hero', hero })} asked={asked} />
        {entry.type === 'individual' && exposed(view).length > 0 && (
          <Switch
            label={words.say('choice.pause')}
            on={entry.pause!}
            onChange={(pause) => form.jot({ pause })}
          />
        )}
      </div>
      <Actions form={form} />
    </Checked>
  );
}

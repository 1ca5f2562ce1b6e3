import type { ReactNode } from 'react';
import { chancesOfClash } from '../../chances.ts';
import type { EntryOf } from '../../entries.ts';
import { artOfWar, commandsOpenTo } from '../../orders.ts';
import { stakesOf } from '../../presentation/stakes.ts';
import { ALLIES, CAMPS, ENEMY, type Camp } from '../../state.ts';
import { COMMANDS, keysOf, OUTCOMES } from '../../terms.ts';
import { useStage } from '../board/Stage.tsx';
import { useHeroesWords } from '../words.ts';
import { CalledRoll } from './CalledRoll.tsx';
import type { Form } from './running.ts';

function General({ form, camp }: { form: Form; camp: Camp }): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { name, general = name } = content.armies[camp];
  const given = (form.entry as EntryOf<'orders'>).commands?.[camp];
  return (
    <div className="h-general" role="group" aria-label={words.read(general)}>
      <h3>{words.read(general)}</h3>
      <div className="h-commands">
        {keysOf(COMMANDS).map((command) => (
          <button
            key={command}
            aria-pressed={command === given}
            disabled={!commandsOpenTo(view.armies[camp]).includes(command)}
            onClick={() =>
              form.jot({ commands: { ...form.jotting.commands, [camp]: command === given ? null : command } })
            }
          >
            {words.read(COMMANDS[command])}
          </button>
        ))}
      </div>
      <CalledRoll form={form} who={camp} name={words.read(general)} />
    </div>
  );
}

/** H1 */
export function Orders({ form }: { form: Form }): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { commands = [] } = form.entry as EntryOf<'orders'>;
  const chances = chancesOfClash(
    content.settings,
    artOfWar(content, view, ALLIES),
    artOfWar(content, view, ENEMY),
  );
  return (
    <div className="h-orders">
      {CAMPS.map((camp) => (
        <General key={camp} form={form} camp={camp} />
      ))}
      <p className="quiet">
        {keysOf(OUTCOMES)
          .map((outcome) =>
            words.say('orders.chance', { outcome: OUTCOMES[outcome], chance: chances[outcome] }),
          )
          .join(' · ')}
      </p>
      <p className="h-stakes" role="status">
        {commands.some(Boolean) &&
          stakesOf(content, words, view, commands).map((line) => <span key={line}>{line} </span>)}
      </p>
    </div>
  );
}

import type { ReactNode } from 'react';
import { BACKS } from '../../print/options.ts';
import { Problems } from '../frame/Problems.tsx';
import { useStore } from '../frame/store.ts';
import { useTask } from '../frame/work.ts';
import { Amount, Menu, Tick } from './fields.tsx';
import { flips, habits, PAPER_NAMES } from './habits.ts';
import { previewer } from './printer.ts';
import { save } from './save.ts';
import { usePrintWords } from './words.ts';

function Drift(): ReactNode {
  const words = usePrintWords();
  const { paper, backs } = useStore(habits);
  const task = useTask();
  const getSheet = async (): Promise<void> =>
    save(await previewer.ask((press) => press.alignmentTest({ paper, backs, language: words.language })));
  return (
    <>
      <Amount name="right" />
      <Amount name="down" />
      <div>
        <button type="button" onClick={() => task.run(getSheet)} aria-disabled={task.busy}>
          {words.say('alignment')}
        </button>
        <small>{words.say('alignmentAbout')}</small>
      </div>
      <Problems title={words.say('cannot')} problems={task.problems} />
    </>
  );
}

export function PaperFields(): ReactNode {
  const words = usePrintWords();
  return (
    <fieldset>
      <legend>{words.say('paper')}</legend>
      <Menu
        name="paper"
        label={words.say('sheet')}
        choices={PAPER_NAMES}
        labelOf={(each) => words.say(`paper.${each}`)}
      />
      <Menu
        name="backs"
        label={words.say('backs')}
        choices={BACKS}
        labelOf={(each) => words.say(`backs.${each}`)}
      />
      <Tick name="marks" />
      <Amount name="margin" />
      {flips(useStore(habits)) && <Drift />}
    </fieldset>
  );
}

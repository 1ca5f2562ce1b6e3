import './form.css';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../frame/Icon.tsx';
import { Problems } from '../../frame/Problems.tsx';
import { useStore } from '../../frame/store.ts';
import type { Loaded } from '../../frame/work.ts';
import type { FullMenu } from '../../setup/menu.ts';
import { ScenarioPicker, type Picked } from '../../setup/ScenarioPicker.tsx';
import { packIn } from '../../workshop/own-content.ts';
import type { Errand } from '../address.ts';
import { useLabWords } from '../messages.ts';
import { renamed } from '../naming.ts';
import { session } from '../session.ts';
import type { Outfit } from '../worker/outfit.ts';
import { Axes } from './Axes.tsx';
import { Baseline } from './Baseline.tsx';
import { Changes } from './Changes.tsx';
import { Manner } from './Manner.tsx';

/** What means nothing in another game. */
const FRESH_GAME = {
  set: {},
  base: [],
  vary: [],
  bots: [],
  swap: false,
  against: undefined,
  study: undefined,
};

interface Props {
  errand: Errand;
  menu: FullMenu;
  outfit: Loaded<Outfit | undefined>;
  onChange: (change: Partial<Errand>) => void;
  onRun: () => void;
}

function lackOf({ tool, vary, houseRules, set, against }: Errand): 'axes.none' | 'changes.none' | undefined {
  if (tool === 'sweep' && vary.length === 0) return 'axes.none';
  const unchanged = houseRules.length + Object.keys(set).length === 0 && !against;
  return tool === 'compare' && unchanged ? 'changes.none' : undefined;
}

/** A value of one scenario's means nothing in another. */
function withoutScenarioValues({ set, vary }: Errand): Pick<Errand, 'set' | 'vary'> {
  const isGeneral = (name: string): boolean => !name.startsWith('scenarios.');
  return {
    set: Object.fromEntries(Object.entries(set).filter(([name]) => isGeneral(name))),
    vary: vary.filter(isGeneral),
  };
}

export function ErrandForm({ errand, menu, outfit: loaded, onChange, onRun }: Props): ReactNode {
  const words = useLabWords();
  const { problems, starting, projectsMade } = useStore(session);
  const [tried, setTried] = useState<Errand>();
  const { tool } = errand;
  const outfit = loaded.value;
  const shelves = outfit?.shelves ?? [];
  const lack = lackOf(errand);
  const offered =
    !outfit || (tool === 'price' ? outfit.priced : tool !== 'study' || outfit.studies.length > 0);

  const pick = (picked: Picked): void => {
    const sameGame = menu.packs.some(({ id }) => id === packIn(picked.scenario));
    const kept = picked.scenario === errand.scenario ? {} : withoutScenarioValues(errand);
    onChange({ ...(sameGame ? kept : FRESH_GAME), ...picked });
  };
  return (
    <form
      className="lab-form"
      aria-label={words.say('choices')}
      onSubmit={(event) => {
        event.preventDefault();
        if (lack) setTried(errand);
        else onRun();
      }}
      // A field that is folded away cannot say what is wrong with it.
      onInvalid={({ target }) => (target as HTMLElement).closest('details')?.setAttribute('open', '')}
    >
      <ScenarioPicker
        key={projectsMade}
        picked={errand}
        onChange={pick}
        houseRules={tool === 'compare' && !errand.against ? 'shown' : 'folded'}
        wholePack={tool === 'price' || tool === 'study' ? words.say(`whole.${tool}`) : undefined}
      />
      {outfit && offered && (
        <>
          {tool === 'study' && (
            <label className="lab-question">
              <span>{words.say('study')}</span>
              <select
                required
                value={errand.study ?? ''}
                onChange={({ target }) => onChange({ study: target.value })}
              >
                <option value="">{words.say('study.choose')}</option>
                {outfit.studies.map(({ id, question }) => (
                  <option key={id} value={id}>
                    {words.read(question)}
                  </option>
                ))}
              </select>
            </label>
          )}
          {tool === 'sweep' && (
            <Axes shelves={shelves} vary={errand.vary} onChange={(vary) => onChange({ vary })} />
          )}
          <Changes shelves={shelves} set={errand.set} onChange={(set) => onChange({ set })} />
          {tool === 'compare' && <Baseline errand={errand} menu={menu} onChange={onChange} />}
          <Manner errand={errand} outfit={outfit} onChange={onChange} />
        </>
      )}
      <div className="lab-run">
        <Problems
          title={words.say('failed.run')}
          problems={(problems ?? loaded.problems)?.map((problem) => renamed(problem, shelves, words))}
        />
        {lack && tried === errand && (
          <p className="problems" role="alert">
            {words.say(lack)}
          </p>
        )}
        <button className="primary large" disabled={!offered} aria-busy={starting}>
          <Icon name="play" />
          {words.say('run')}
        </button>
      </div>
    </form>
  );
}

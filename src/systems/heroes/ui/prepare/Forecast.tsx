import './forecast.css';
import { useState, type ReactNode } from 'react';
import type { Text } from '../../../../text/language.ts';
import { Problems } from '../../../../web/frame/Problems.tsx';
import { useWords } from '../../../../web/frame/words.ts';
import { SETTINGS } from '../../settings/index.ts';
import { CheckedButton } from '../fields/Checked.tsx';
import { useHeroesWords } from '../words.ts';
import type { Planning } from './drafts.ts';
import { useForecast } from './forecasting.ts';
import type { Foresight } from './foresee.ts';
import { settingIn } from './GameFields.tsx';

interface BarsProps {
  title: string;
  tone: 'good' | 'bad';
  rows: readonly { name: Text; chance: number; draw?: number; own?: boolean }[];
}

function Bars({ title, tone, rows }: BarsProps): ReactNode {
  const words = useHeroesWords();
  return (
    <table className={`h-bars ${tone}`}>
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ name, chance, draw = 0, own }, row) => (
          <tr key={row} className={own ? 'own' : undefined}>
            <th scope="row">{words.read(name)}</th>
            <td style={{ '--chance': chance, '--draw': draw } as object}>
              {words.say('forecast.chance', { chance })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Answers({ foresight }: { foresight: Foresight }): ReactNode {
  const words = useHeroesWords();
  const { battles, victory, margin, turns, offered, falls, trials } = foresight;
  return (
    <>
      <p className="h-odds">
        <b>{words.say('forecast.chance', { chance: victory })}</b> {words.say('forecast.victory')}
      </p>
      <p>{words.say('forecast.length', { ...turns, offered })}</p>
      <Bars title={words.say('forecast.falls')} tone="bad" rows={falls} />
      <Bars title={words.say('forecast.opportunities')} tone="good" rows={trials} />
      <small>
        {words.say('forecast.basis', {
          battles,
          margin: margin * 100,
          draw: trials.find(({ own }) => own)!.draw,
        })}
      </small>
    </>
  );
}

/** The lab's answers for this very battle. `children` lead on to the whole report. */
export function Forecast({
  plan,
  change,
  pack,
  children,
}: Planning & { pack: string; children: ReactNode }): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const [wanted, setWanted] = useState(false);
  const { foresight, done = 0, of, unfinished, problems } = useForecast(wanted ? pack : undefined);
  const { least, most } = SETTINGS.successChance;
  const chance = Number(settingIn(plan, 'successChance')) || 0;
  const working = wanted && unfinished !== pack && !problems && (of !== pack || done < 1);
  return (
    <section className="h-forecast h-stack" aria-label={words.say('forecast.title')} aria-busy={working}>
      <h2>{words.say('forecast.title')}</h2>
      <label>
        {words.say('forecast.success', { chance: chance / 100 })}
        <input
          type="range"
          min={least}
          max={most}
          step={5}
          value={chance}
          onChange={({ target }) => change({ settings: { ...plan.settings, successChance: target.value } })}
        />
      </label>
      {!wanted && <CheckedButton onValid={() => setWanted(true)}>{words.say('forecast.run')}</CheckedButton>}
      {!wanted && !foresight && <small>{words.say('forecast.lead')}</small>}
      {working && (
        <div className="row">
          <progress aria-label={words.say('forecast.title')} value={of === pack ? done : 0} />
          <button onClick={() => setWanted(false)}>{words.say('forecast.stop')}</button>
        </div>
      )}
      {foresight && !working && of !== pack && <p className="problems">{words.say('forecast.stale')}</p>}
      <Problems title={app.say('failed.action')} problems={problems} />
      {foresight && <Answers foresight={foresight} />}
      {foresight && <p>{children}</p>}
    </section>
  );
}

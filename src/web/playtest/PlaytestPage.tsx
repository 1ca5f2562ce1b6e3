import './playtest.css';
import { useCallback, useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { SYSTEMS } from '../../systems/index.ts';
import { useGameInHand } from '../frame/in-hand.ts';
import { Page, Waiting } from '../frame/Page.tsx';
import { preferences } from '../frame/preferences.ts';
import { useStore } from '../frame/store.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { menuFor, usualScenario } from '../setup/menu.ts';
import { filesFor, isOwn, packIn } from '../workshop/own-content.ts';
import { playtestAddress, takesWholePack, type Errand } from './address.ts';
import { EarlierRuns } from './EarlierRuns.tsx';
import { lacksScenario, useErrand, withTool } from './errand.ts';
import { ErrandForm } from './form/ErrandForm.tsx';
import { Introduction } from './Introduction.tsx';
import { useLabWords } from './messages.ts';
import { Results } from './report/Results.tsx';
import { inLab, session, type Sitting } from './session.ts';
import { ToolChoice } from './ToolChoice.tsx';
import type { Outfit } from './worker/outfit.ts';

async function outfitFor(scenario: string, houseRules: readonly string[]): Promise<Outfit | undefined> {
  if (scenario === '') return undefined;
  const files = await filesFor([scenario, ...houseRules]);
  const outfit = await inLab((lab) => lab.outfit(scenario, houseRules, files));
  // Whatever spoils a rehearsal, the run itself will name.
  inLab((lab) => lab.rehearse(outfit.scenario, files, preferences.get().language)).catch(() => undefined);
  return outfit;
}

/** On a narrow screen the report lies under the form, where a run could start unseen. */
function useBroughtIntoView(stamp: string | undefined): RefObject<HTMLDivElement | null> {
  const report = useRef<HTMLDivElement>(null);
  const [found] = useState(stamp);
  useEffect(() => {
    if (stamp === found || !report.current) return;
    const { top } = report.current.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) report.current.scrollIntoView();
  }, [stamp, found]);
  return report;
}

const same = (one: Errand, other: Errand): boolean =>
  playtestAddress({ ...one, run: false }) === playtestAddress({ ...other, run: false });

export function PlaytestPage(): ReactNode {
  const words = useLabWords();
  const app = useWords();
  const { errand, change, run } = useErrand();
  const { current, earlier, projectsMade } = useStore(session);
  const { tool, scenario } = errand;
  const pack = packIn(scenario) || Object.keys(SYSTEMS)[0]!;
  const rules = JSON.stringify(errand.houseRules);
  const menu = useLoaded(
    useCallback(async () => ({ ...(await menuFor(pack)), pack, projectsMade }), [pack, projectsMade]),
  );
  const outfit = useLoaded(
    useCallback(() => outfitFor(scenario, JSON.parse(rules) as string[]), [scenario, rules]),
  );
  const usual = menu.value?.pack === pack ? usualScenario(menu.value, pack) : undefined;
  const lacking = lacksScenario(errand);
  useEffect(() => {
    if (lacking && usual) (errand.run ? run : change)({ scenario: takesWholePack(tool) ? pack : usual });
  });
  useGameInHand(usual && !isOwn(pack) ? pack : undefined);
  const answer = useBroughtIntoView(current?.stamp);
  if (menu.problems) return <Waiting problems={menu.problems} />;

  const asked = ({ errand: ran }: Sitting): boolean =>
    ran.tool === tool && ran.study === errand.study && packIn(ran.scenario) === pack;
  const shown = current && asked(current) ? current : undefined;
  return (
    <Page section="playtest" title={words.say('title')}>
      <h1 className="unseen">{words.say('title')}</h1>
      <ToolChoice tool={tool} onChange={(chosen) => change(withTool(errand, chosen, usual ?? scenario))} />
      <div className="lab">
        <div className="lab-side">
          {menu.value && !lacking && (outfit.value ?? outfit.problems) ? (
            <ErrandForm errand={errand} menu={menu.value} outfit={outfit} onChange={change} onRun={run} />
          ) : (
            <p className="quiet">{app.say('loading')}</p>
          )}
        </div>
        <div className="lab-main" ref={answer}>
          {shown ? (
            <Results key={shown.stamp} sitting={shown} stale={!same(shown.errand, errand)} />
          ) : (
            outfit.value && (
              <Introduction errand={errand} outfit={outfit.value} onStudy={(study) => run({ study })} />
            )
          )}
          <EarlierRuns runs={[...(current && !shown ? [current] : []), ...earlier]} />
        </div>
      </div>
    </Page>
  );
}

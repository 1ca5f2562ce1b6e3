import { useState, type ReactNode } from 'react';
import { Problems } from '../../../../web/frame/Problems.tsx';
import { address, go } from '../../../../web/frame/route.ts';
import { useWords } from '../../../../web/frame/words.ts';
import { useLoaded, useTask } from '../../../../web/frame/work.ts';
import { findServer } from '../../../../web/online/api.ts';
import { playtestAddress } from '../../../../web/playtest/address.ts';
import { printAddress } from '../../../../web/print/address.ts';
import { desk } from '../../../../web/worker/connect.ts';
import type { SetupRequest } from '../../../catalogue.ts';
import { Checked, CheckedButton } from '../fields/Checked.tsx';
import { TextField } from '../fields/Fields.tsx';
import { useHeroesWords } from '../words.ts';
import { ArmiesFields } from './ArmiesFields.tsx';
import { draftOf, useDraft, type Planning } from './drafts.ts';
import { copyToWorkshop, filesOf, PLANNED, startHere, startOnServer } from './errands.ts';
import { Forecast } from './Forecast.tsx';
import { GameFields, RuleFields } from './GameFields.tsx';
import { packFrom, SCENARIO, UNNAMED } from './pack-file.ts';
import { PartyFields } from './PartyFields.tsx';
import { blankPlan, isSomebody, planFrom, type Plan } from './plan.ts';
import { ReserveFields } from './ReserveFields.tsx';
import type { Sources } from './sources.ts';

export function PlanForm({ name, sources }: { name: string; sources: Sources }): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const task = useTask();
  const { value: server } = useLoaded(findServer);
  const [draft, keep] = useDraft(name);
  const [cleared, setCleared] = useState<Plan>();
  const { adapted, basis, shipped } = sources;
  const plan = draft ?? (adapted ? planFrom(adapted.setup) : blankPlan(basis));
  const planning: Planning = { plan, change: (changes) => keep({ ...plan, ...changes }) };
  const pack = JSON.stringify(packFrom(plan, sources));
  const usualParty = adapted && draftOf(shipped.system)?.party.filter(isSomebody);

  const errand = (label: string, work: () => Promise<string>, className?: string): ReactNode => (
    <CheckedButton
      className={className}
      busy={task.busy}
      onValid={() => task.run(async () => go(await work()))}
    >
      {label}
    </CheckedButton>
  );
  const copied = async (): Promise<string> => {
    await desk.setupOf(PLANNED, filesOf(pack));
    const project = await copyToWorkshop(plan, sources);
    planning.change({ project });
    return project.id;
  };
  // A battle that has not been changed needs no copy.
  const scenario = async (): Promise<Pick<SetupRequest, 'scenario' | 'houseRules'>> =>
    adapted && !draft ? adapted.request : { scenario: `${await copied()}/${SCENARIO}` };
  const clear = (): void => {
    setCleared(draft);
    keep(draft ? undefined : cleared);
  };
  return (
    <Checked className="h-plan">
      <div className="h-plan-head">
        <h2>{adapted ? words.read(planFrom(adapted.setup).name) : words.say('prepare.own')}</h2>
        {(draft ?? cleared) && (
          <button className="plain" onClick={clear}>
            {words.say(draft ? (adapted ? 'prepare.original' : 'prepare.clear') : 'prepare.restore')}
          </button>
        )}
        <p className="quiet">
          {words.say(adapted ? (draft ? 'prepare.adapted' : 'prepare.adapting') : 'prepare.lead')}{' '}
          {adapted && <a href={address('new', shipped.system)}>{words.say('prepare.others')}</a>}
        </p>
      </div>
      <div className="h-plan-fields">
        <TextField
          label={words.say('prepare.name')}
          text={plan.name}
          placeholder={words.read(UNNAMED.battle)}
          onChange={(text) => planning.change({ name: text })}
        />
        <GameFields {...planning} presets={sources.presets} />
        <PartyFields {...planning} usual={usualParty} />
        <ArmiesFields {...planning} />
        <ReserveFields {...planning} basis={basis} />
        <RuleFields {...planning} />
      </div>
      <div className="h-plan-side">
        <Forecast {...planning} pack={pack}>
          {errand(
            words.say('prepare.playtest'),
            async () => playtestAddress({ ...(await scenario()), run: true }),
            'plain',
          )}
        </Forecast>

        <div className="h-errands">
          {errand(words.say('prepare.print'), async () => printAddress(await scenario()))}
          {errand(words.say('prepare.workshop'), async () => address('workshop', await copied()))}
          {server && errand(words.say('prepare.online'), () => startOnServer(filesOf(pack)))}
        </div>
      </div>
      <div className="h-plan-start">
        <Problems title={app.say('failed.action')} problems={task.problems} />
        {errand(app.say('setup.start'), () => startHere(PLANNED, filesOf(pack)), 'primary large')}
      </div>
    </Checked>
  );
}

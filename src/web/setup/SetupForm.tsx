import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Settings } from '../../content/settings.ts';
import { FileButton } from '../frame/FileButton.tsx';
import { Problems } from '../frame/Problems.tsx';
import { address, amend, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import type { OwnFile } from '../worker/catalogue.ts';
import { desk } from '../worker/connect.ts';
import type { Offer, Preview } from '../worker/lobby.ts';
import { inAddress } from '../workshop/address.ts';
import { packIn } from '../workshop/own-content.ts';
import { ArmyPicker } from './ArmyPicker.tsx';
import { HouseRules } from './HouseRules.tsx';
import type { FullMenu } from './menu.ts';
import { ScenarioCard } from './ScenarioCard.tsx';
import { FIRST_SEATING, Seating } from './Seating.tsx';
import { SettingFields } from './SettingFields.tsx';
import { startBattle } from './start.ts';
import { UnfitProjects } from './UnfitProjects.tsx';

const YAML = '.yaml,.yml';

interface Props {
  /** The game on show: a system's own, a version or a project. */
  pack: string;
  menu: FullMenu;
  offer: Offer;
  /** The scenario in the address. One opened from a file takes its place. */
  addressed: Preview;
}

export function SetupForm({ pack, menu, offer, addressed }: Props): ReactNode {
  const words = useWords();
  const { language } = words;
  const starting = useTask();
  const openingScenario = useTask();
  const openingRule = useTask();
  const [files, setFiles] = useState<OwnFile[]>(menu.files);
  const [own, setOwn] = useState<{ scenario: Preview; chosen: boolean }>();
  const [offered, setOffered] = useState(menu.houseRules);
  const [houseRules, setHouseRules] = useState(() =>
    offered.flatMap(({ id }) => (id === inAddress('house') ? id : [])),
  );
  const [settings, setSettings] = useState<Settings>({});
  const [seating, setSeating] = useState(FIRST_SEATING);
  const [picks, setPicks] = useState<Record<string, string[]>>({});

  const chosen = own?.chosen ? own.scenario : addressed;
  const armies = picks[chosen.id];
  const request = useMemo(
    () => ({ scenario: chosen.id, houseRules, settings, ...(armies && { armies }) }),
    [chosen.id, houseRules, settings, armies],
  );
  // Online, these go to the server, which has no need of the user's other projects.
  const needed = useMemo(
    () =>
      files.filter(
        ({ id }) => id === undefined || [packIn(request.scenario), ...request.houseRules].includes(id),
      ),
    [files, request],
  );
  const preview = useLoaded(
    useCallback(() => desk.preview(request, needed, language), [request, needed, language]),
  );

  const filesWith = async (file: File): Promise<OwnFile[]> => [
    ...files.filter(({ id, name }) => id !== undefined || name !== file.name),
    { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) },
  ];
  const openScenario = async (file: File): Promise<void> => {
    const held = await filesWith(file);
    setOwn({ scenario: await desk.preview({ scenario: file.name }, held, language), chosen: true });
    setFiles(held);
  };
  const openHouseRule = async (file: File): Promise<void> => {
    const held = await filesWith(file);
    const rule = await desk.ownHouseRule(chosen.id, file.name, held);
    setFiles(held);
    setOffered([...offered.filter(({ id }) => id !== rule.id), rule]);
    setHouseRules([...new Set([...houseRules, rule.id])]);
  };
  const choose = (scenario: Preview): void => {
    if (own) setOwn({ ...own, chosen: scenario === own.scenario });
    if (scenario === own?.scenario) return;
    amend(
      packIn(scenario.id) === pack
        ? address('new', scenario.id)
        : `${address('new', pack)}?scenario=${scenario.id}`,
    );
  };
  const start = async (): Promise<void> => go(await startBattle(request, needed, chosen.sides, seating));

  return (
    <form
      className="setup"
      onSubmit={(event) => {
        event.preventDefault();
        starting.run(start);
      }}
    >
      <fieldset>
        <legend>{words.say('setup.scenario')}</legend>
        <div className="scenarios">
          {[...offer.scenarios, ...(own ? [own.scenario] : [])].map((scenario) => (
            <ScenarioCard
              key={scenario.id}
              scenario={armies && preview.value?.id === scenario.id ? preview.value : scenario}
              project={menu.projects.find(({ id }) => id === packIn(scenario.id))?.name}
              chosen={scenario.id === chosen.id}
              onChoose={() => choose(scenario)}
            />
          ))}
        </div>
        <FileButton
          label={words.say('setup.ownScenario')}
          accept={YAML}
          onFile={(file) => openingScenario.run(() => openScenario(file))}
        />
        <Problems title={words.say('failed.file')} problems={openingScenario.problems} />
        <UnfitProjects menu={menu} />
      </fieldset>
      <div className="setup-choices">
        <Seating sides={chosen.sides} bots={offer.bots} seating={seating} onChange={setSeating} />
        {chosen.armies && (
          <ArmyPicker
            offer={chosen.armies}
            sides={chosen.sides}
            picked={armies ?? chosen.armies.fielded}
            onChange={(picked) => setPicks({ ...picks, [chosen.id]: picked })}
          />
        )}
        <HouseRules
          offered={offered.filter(({ id }) => id !== packIn(chosen.id))}
          chosen={houseRules}
          onChange={setHouseRules}
        >
          <FileButton
            label={words.say('setup.ownHouseRule')}
            accept={YAML}
            onFile={(file) => openingRule.run(() => openHouseRule(file))}
          />
          <Problems title={words.say('failed.file')} problems={openingRule.problems} />
        </HouseRules>
        <SettingFields
          list={offer.settings}
          decided={(preview.value ?? chosen).settings}
          changed={settings}
          onChange={setSettings}
        />
        <div className="setup-start">
          <Problems title={words.say('failed.start')} problems={preview.problems ?? starting.problems} />
          <button className="primary large">{words.say('setup.start')}</button>
        </div>
      </div>
    </form>
  );
}

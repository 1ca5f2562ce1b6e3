import { useMemo, useState, type ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { playtestAddress } from '../playtest/address.ts';
import { DifferenceList } from './DifferenceList.tsx';
import { ChooseOne, type Options } from './fields/Choosers.tsx';
import { likestScenario } from './model/differences.ts';
import { playAlike, read, readBase, type Reading } from './model/reading.ts';
import { NameDialog } from './NameDialog.tsx';
import { versionId } from './own-content.ts';
import { useShop, useWorkshopWords } from './shop.ts';

/** A pack by its reference: the shipped one, the project as it stands, or a version. */
function useReading(reference: string): Reading {
  const { bench, project, reading } = useShop();
  const text = project.versions.find(({ number }) => versionId(project, number) === reference)?.text;
  const earlier = useMemo(
    () => (text === undefined ? readBase(bench.base) : read(bench.base, text)),
    [bench, text],
  );
  return reference === project.id ? reading : earlier;
}

function Comparison({ from, to }: { from: string; to: string }): ReactNode {
  const words = useWorkshopWords();
  const { system, reading, scenario, leave } = useShop();
  const [before, after] = [useReading(from), useReading(to)];
  const [picked, setPicked] = useState<string>();
  const name = reading.pack.scenarios[scenario]?.name ?? '…';
  const flawed = before.flaws.length + after.flaws.length > 0;
  const earlier = Object.entries(before.pack.scenarios);
  const other = [scenario, picked, likestScenario(before, after, scenario)].find(
    (id) => id && before.pack.scenarios[id],
  );
  const missing = !other || !after.pack.scenarios[scenario];
  const across = !missing && other !== scenario;
  const errand = {
    scenario: `${to}/${scenario}`,
    against: `${from}/${other}`,
    tool: 'compare',
    run: true,
  } as const;
  const meaning = flawed ? 'flawed' : missing ? 'missing' : across ? 'playtestAcross' : 'playtestMeaning';
  return (
    <>
      <div className="shop-fields">
        {across && (
          <ChooseOne
            label={words.say('versions.against')}
            options={earlier.map(([id, each]) => [id, words.read(each.name)])}
            value={other}
            onChange={setPicked}
          />
        )}
        <button
          className="primary"
          disabled={flawed || missing || playAlike(before, after)}
          onClick={() => leave(playtestAddress(errand))}
        >
          {words.say('versions.playtest')}
        </button>
        <small className="wide">
          {words.say(`versions.${meaning}`, {
            scenario: name,
            other: before.pack.scenarios[other ?? '']?.name ?? '',
          })}
        </small>
      </div>
      <DifferenceList system={system} before={before} after={after} />
    </>
  );
}

export function VersionsTab(): ReactNode {
  const words = useWorkshopWords();
  const { bench, project } = useShop();
  const [naming, setNaming] = useState(false);
  const [doomed, setDoomed] = useState<number>();
  const [picked, setPicked] = useState<{ from?: string; to?: string }>({});
  const versions = project.versions.toReversed();
  const options: Options = [
    [project.id, words.say('versions.now')],
    ...versions.map(({ number, name }) => [versionId(project, number), name] as const),
    [bench.base.id, words.say('versions.shipped')],
  ];
  const known = (id: string | undefined): string | undefined => options.find(([other]) => other === id)?.[0];
  const latest = versions.find(({ text }) => text !== project.text);
  const from = known(picked.from) ?? (latest ? versionId(project, latest.number) : bench.base.id);
  const to = known(picked.to) ?? project.id;

  return (
    <div className="shop-halves">
      <section className="shop-section">
        <h2>{words.say('versions.title')}</h2>
        <p>{words.say('versions.meaning')}</p>
        <p>
          <button onClick={() => setNaming(true)}>{words.say('versions.new')}</button>
        </p>
        <ul className="shop-list">
          {versions.map((version) => (
            <li key={version.number}>
              <span className="shop-list-name">
                {version.name}
                <small>{words.say('savedAt', { at: version.savedAt })}</small>
              </span>
              {doomed === version.number ? (
                <>
                  <button onClick={() => setDoomed(undefined)}>{words.say('keep')}</button>
                  <button className="primary" onClick={() => bench.forgetVersion(version)}>
                    {words.say('versions.deleteForGood')}
                  </button>
                </>
              ) : (
                <>
                  <button onClick={() => setPicked({ from: versionId(project, version.number) })}>
                    {words.say('settings.compare')}
                  </button>
                  <button
                    disabled={version.text === project.text}
                    onClick={() =>
                      bench.restore(version, words.say('versions.beforeRestoring', { name: version.name }))
                    }
                  >
                    {words.say('versions.restore')}
                  </button>
                  <IconButton
                    icon="bin"
                    label={words.say('deleteNamed', { name: version.name })}
                    onClick={() => setDoomed(version.number)}
                  />
                </>
              )}
            </li>
          ))}
        </ul>
      </section>
      <section className="shop-section">
        <h2>{words.say('versions.changes')}</h2>
        <div className="shop-fields">
          <ChooseOne
            label={words.say('versions.from')}
            options={options}
            value={from}
            onChange={(id) => setPicked({ from: id, to })}
          />
          <ChooseOne
            label={words.say('versions.to')}
            options={options}
            value={to}
            onChange={(id) => setPicked({ from, to: id })}
          />
        </div>
        <Comparison from={from} to={to} />
      </section>
      {naming && (
        <NameDialog
          title={words.say('versions.new')}
          suggested={words.say('versions.suggested', { number: versions.length + 1 })}
          onName={(name) => {
            setDoomed(undefined);
            bench.nameVersion(name);
          }}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}

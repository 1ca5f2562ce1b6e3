import { useCallback, type ReactNode } from 'react';
import type { Language } from '../../text/language.ts';
import { TablePicture } from '../art/TablePicture.tsx';
import { Page, Waiting } from '../frame/Page.tsx';
import { address, go } from '../frame/route.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import type { Preview } from '../worker/lobby.ts';
import { workshopAddress } from './address.ts';
import { DifferenceList } from './DifferenceList.tsx';
import { baseOf } from './model/benches.ts';
import { adopt, projectIn } from './model/opening.ts';
import { unpacked } from './model/parcel.ts';
import { read, readBase, textOf, type Base, type Reading } from './model/reading.ts';
import { listProjects, type Project } from './projects.ts';
import { useWorkshopWords } from './shop.ts';
import { say } from './words.ts';

interface Received {
  project: Project;
  base: Base;
  reading: Reading;
  preview: Preview | undefined;
}

async function receive(code: string, scenario: string | undefined, language: Language): Promise<Received> {
  const project = projectIn({ text: unpacked(code), versions: [] }, say('link.file')[language]);
  const base = await baseOf(project.pack ?? project.system);
  const reading = read(base, project.text);
  const file = {
    id: project.id,
    name: project.name[language],
    bytes: new TextEncoder().encode(project.text),
  };
  const playable = scenario !== undefined && reading.flaws.length === 0;
  const preview = playable
    ? await desk.preview({ scenario: `${project.id}/${scenario}` }, [file], language)
    : undefined;
  return { project, base, reading, preview };
}

/** A link that is opened twice makes one project. */
async function kept(project: Project): Promise<string> {
  const known = (await listProjects(project.system)).find(({ text }) => text === project.text);
  return known?.id ?? adopt(project);
}

/** Shows what a link holds. Nothing is stored until its reader asks. */
export function LinkPage({ code, scenario }: { code: string; scenario: string | undefined }): ReactNode {
  const words = useWorkshopWords();
  const { language } = words;
  const { value, problems } = useLoaded(
    useCallback(() => receive(code, scenario, language), [code, scenario, language]),
  );
  const keeping = useTask();
  if (!value || problems) return <Waiting problems={problems} />;
  const { project, base, reading, preview } = value;
  const title = words.read(preview?.name ?? project.name);
  const summary = preview?.summary ?? textOf(reading.own?.summary);
  const keepThen = (next: (id: string) => string) => (): void =>
    keeping.run(async () => go(next(await kept(project))));
  const battle = (id: string): string =>
    preview ? address('new', id, scenario!) : `${address('new', project.system)}?house=${id}`;

  return (
    <Page section="workshop" title={title}>
      <p className="quiet">
        {words.say(preview ? 'link.gotScenario' : 'link.gotRule', { game: base.system.name })}
      </p>
      <h1>{title}</h1>
      <div className="shop-halves">
        <section className="shop-section">
          {summary && <p className="lead">{words.read(summary)}</p>}
          {reading.flaws.length > 0 && <p className="problems">{words.say('link.flawed')}</p>}
          <p className="row">
            {reading.flaws.length === 0 && (
              <button className="primary large" onClick={keepThen(battle)}>
                {words.say('playIt')}
              </button>
            )}
            <button onClick={keepThen((id) => workshopAddress(id))}>{words.say('link.keep')}</button>
          </p>
          <small>{words.say('link.keepMeaning')}</small>
          <h2>{words.say('link.changes')}</h2>
          <DifferenceList system={base.system} before={readBase(base)} after={reading} />
        </section>
        {preview?.scene && (
          <span className="picture">
            <TablePicture scene={preview.scene} label={title} />
          </span>
        )}
      </div>
    </Page>
  );
}

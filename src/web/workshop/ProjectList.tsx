import { useCallback, useState, type ReactNode } from 'react';
import { InputError } from '../../text/problem.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { FileButton } from '../frame/FileButton.tsx';
import { GameTabs, VersionTabs } from '../frame/GameTabs.tsx';
import { IconButton } from '../frame/Icon.tsx';
import { useProjectInHand } from '../frame/in-hand.ts';
import { Page, Waiting } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { go } from '../frame/route.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import { workshopAddress } from './address.ts';
import { DropZone } from './DropZone.tsx';
import { exportProject } from './exports.ts';
import { benchFor } from './model/benches.ts';
import {
  adopt,
  blankProject,
  isPackFile,
  PACK_FILES,
  projectInFile,
  SPREADSHEETS,
  stemOf,
} from './model/opening.ts';
import { takeSpreadsheet } from './model/spreadsheets.ts';
import { NameDialog } from './NameDialog.tsx';
import { systemIn } from './own-content.ts';
import { discardProject, listProjects, type Project } from './projects.ts';
import { ScenarioPicture } from './ScenarioPicture.tsx';
import { useWorkshopWords } from './shop.ts';

/** A spreadsheet starts a project of its own, unless nothing in it can be read. */
async function open(system: string, file: File): Promise<string> {
  if (isPackFile(file)) return adopt(await projectInFile(file));
  const id = await adopt(blankProject(system, stemOf(file)));
  const bench = await benchFor(id);
  try {
    const { count, problems } = await takeSpreadsheet(bench, file);
    if (count === 0 && problems.length > 0) throw new InputError(problems);
    return id;
  } catch (error) {
    await discardProject(id);
    throw error;
  }
}

function Projects({ system }: { system: string }): ReactNode {
  const words = useWorkshopWords();
  const { value: all } = useLoaded(useCallback(() => listProjects(system), [system]));
  const [gone, setGone] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<Project>();
  const deleting = useTask();
  const projects = all?.filter(({ id }) => !gone.includes(id));
  const discard = async ({ id }: Project): Promise<void> => {
    setDoomed(undefined);
    await discardProject(id);
    setGone([...gone, id]);
  };
  return (
    <section className="shop-section">
      <h2>{words.say('projects.title')}</h2>
      {projects?.length === 0 && <p className="quiet">{words.say('projects.none')}</p>}
      <ul className="shop-list">
        {projects?.map((project) => (
          <li key={project.id}>
            <a className="shop-list-name" href={workshopAddress(project.id)}>
              {words.read(project.name)}
            </a>
            <span className="quiet">{words.say('savedAt', { at: project.savedAt })}</span>
            <IconButton
              icon="download"
              label={words.say('projects.export', { name: project.name })}
              onClick={() => exportProject(project, words.language)}
            />
            <IconButton
              icon="bin"
              label={words.say('deleteNamed', { name: project.name })}
              onClick={() => setDoomed(project)}
            />
          </li>
        ))}
      </ul>
      <Problems title={words.say('failed')} problems={deleting.problems} />
      {doomed && (
        <Dialog title={words.say('deleteNamed', { name: doomed.name })} onClose={() => setDoomed(undefined)}>
          <div className="shop-form">
            <p>{words.say('projects.sure')}</p>
            <p className="row">
              <button onClick={() => setDoomed(undefined)}>{words.say('keep')}</button>
              <button className="primary" onClick={() => deleting.run(() => discard(doomed))}>
                {words.say('delete')}
              </button>
            </p>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** `pack` is a system's own, or one of its versions. */
export function ProjectList({ pack }: { pack: string }): ReactNode {
  const system = systemIn(pack);
  const words = useWorkshopWords();
  const { language } = words;
  const { value: games, problems } = useLoaded(
    useCallback(() => desk.workshopFront(system, language), [system, language]),
  );
  const [naming, setNaming] = useState(false);
  const opening = useTask();
  const start = games?.exhibit.versions.find(({ id }) => id === pack) ?? games?.exhibit;
  useProjectInHand(start?.id);
  if (!games || !start) return <Waiting problems={problems} />;
  const { systems, exhibit } = games;
  const enter = (id: () => Promise<string>): void => opening.run(async () => go(workshopAddress(await id())));
  const onFile = (file: File): void => enter(() => open(start.id, file));

  return (
    <Page section="workshop" title={words.say('workshop')}>
      <DropZone className="shop-front" hint={words.say('dropHint')} onFile={onFile}>
        <h1>{words.say('workshop')}</h1>
        <p className="lead">{words.say('projects.lead')}</p>
        <GameTabs games={systems} chosen={system} addressOf={workshopAddress} />
        <VersionTabs games={[exhibit, ...exhibit.versions]} chosen={start.id} addressOf={workshopAddress} />
        <div className="shop-halves">
          <section className="shop-section">
            <h2>{words.say('projects.start', { game: start.name })}</h2>
            <p>{words.say('projects.startMeaning')}</p>
            <p className="row">
              <button className="primary large" onClick={() => setNaming(true)}>
                {words.say('projects.new')}
              </button>
              <FileButton
                label={words.say('projects.open')}
                accept={`${PACK_FILES},${SPREADSHEETS}`}
                onFile={onFile}
              />
            </p>
            <Problems title={words.say('failed.file')} problems={opening.problems} />
            <Projects system={system} />
          </section>
          <ScenarioPicture scenario={start.firstBattle} />
        </div>
      </DropZone>
      {naming && (
        <NameDialog
          title={words.say('projects.new')}
          suggested={words.say('projects.suggested', { game: start.name })}
          onName={(name) => enter(() => adopt(blankProject(start.id, name)))}
          onClose={() => setNaming(false)}
        />
      )}
    </Page>
  );
}

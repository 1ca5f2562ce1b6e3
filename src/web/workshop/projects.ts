import { createStore, del, get, promisifyRequest, values } from 'idb-keyval';
import type { Text } from '../../text/language.ts';
import type { History } from './model/history.ts';

/** Of a project as the browser keeps it. The pack inside has a format of its own. */
export const PROJECT_FORMAT = 1;

export interface Version {
  /** From 1. Addresses hold it. */
  number: number;
  name: string;
  text: string;
  savedAt: number;
}

/** A user's work on one system: a pack that extends the shipped one, kept as written, valid or not. */
export interface Project {
  format: number;
  /** `my-k3x9q2`. It stands wherever a system's id names a pack. */
  id: string;
  system: string;
  /** The shipped pack that it extends, if that is a version's and not the system's own. */
  pack?: string;
  /** As the text last gave it. */
  name: Text;
  text: string;
  savedAt: number;
  versions: Version[];
  history?: History;
  /** If the text has problems, the part of it that can be played all the same. */
  sound?: string | undefined;
}

/** `overtaken`: another tab has saved this project since, and nothing was written. */
export type Saving = 'saved' | 'failed' | 'overtaken';

const store = createStore('sandtable-workshop', 'projects');

/** Projects that storage refused. They last as long as the page, and can be used and exported. */
const unsaved = new Map<string, Project>();

export function newProjectId(): string {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return `my-${number!.toString(36)}`;
}

export async function findProject(id: string): Promise<Project | undefined> {
  return unsaved.get(id) ?? (await get<Project>(id, store).catch(() => undefined));
}

/** The latest first. */
export async function listProjects(system?: string): Promise<Project[]> {
  const stored = await values<Project>(store).catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
    .filter((project) => system === undefined || project.system === system)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Writes only over the copy that was saved at `over`, in one transaction, so that no tab undoes another's work. */
export async function keepProject(project: Project, over?: number): Promise<Saving> {
  try {
    const saving = await store('readwrite', async (projects): Promise<Saving> => {
      const found = await promisifyRequest(projects.get(project.id) as IDBRequest<Project | undefined>);
      if (found && over !== undefined && found.savedAt > over) return 'overtaken';
      projects.put(project, project.id);
      await promisifyRequest(projects.transaction);
      return 'saved';
    });
    unsaved.delete(project.id);
    return saving;
  } catch {
    unsaved.set(project.id, project);
    return 'failed';
  }
}

export async function discardProject(id: string): Promise<void> {
  const held = unsaved.delete(id);
  await del(id, store).catch((error: unknown) => {
    if (!held) throw error;
  });
}

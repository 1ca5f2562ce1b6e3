import type { Change } from '../../../contract/editing.ts';
import { SYSTEMS } from '../../../systems/index.ts';
import { InputError, type Problem } from '../../../text/problem.ts';
import { Store } from '../../frame/store.ts';
import { desk } from '../../worker/connect.ts';
import { projectOf } from '../own-content.ts';
import {
  findProject,
  keepProject,
  PROJECT_FORMAT,
  type Project,
  type Saving,
  type Version,
} from '../projects.ts';
import { say } from '../words.ts';
import { changed, same } from './changes.ts';
import { read, readOwn, textOf, type Base, type Reading } from './reading.ts';
import { rewritten } from './rewrite.ts';

const MOST_UNDONE = 200;

export interface Work {
  project: Project;
  reading: Reading;
  /** Texts to go back to, and forward to, the nearest last. */
  past: readonly string[];
  future: readonly string[];
  saving: Saving | 'saving';
}

/** What came of cells from outside. */
export interface Intake {
  /** A file's name; none for pasted cells. */
  file?: string;
  count: number;
  problems: readonly Problem[];
  /** The first entry that was read. */
  first?: [string, string];
}

function withVersion(project: Project, name: string, text: string): Project {
  const number = Math.max(0, ...project.versions.map((version) => version.number)) + 1;
  return { ...project, versions: [...project.versions, { number, name, text, savedAt: Date.now() }] };
}

/** One open project. Every change to it is read, can be undone, and is stored at once. */
export class Bench {
  readonly base: Base;
  readonly work: Store<Work>;
  readonly intake = new Store<Intake | undefined>(undefined);
  /** When the copy in storage was saved, as far as this tab knows. */
  private storedAt: number;
  private writing: Promise<void> = Promise.resolve();

  constructor(base: Base, project: Project) {
    this.base = base;
    this.storedAt = project.savedAt;
    this.work = new Store<Work>({
      project,
      reading: read(base, project.text),
      past: [],
      future: [],
      saving: 'saved',
    });
  }

  readonly edit = (changes: readonly Change[]): void => {
    const { text, own } = this.work.get().reading;
    if (!own) return;
    const next = changed(this.base.data, own, changes);
    if (!same(own, next)) this.advance(readOwn(this.base, rewritten(text, own, next), next));
  };

  write(text: string): void {
    if (text !== this.work.get().reading.text) this.advance(read(this.base, text));
  }

  readonly undo = (): void => {
    const { reading, past, future } = this.work.get();
    if (past.length > 0)
      this.show(read(this.base, past.at(-1)!), past.slice(0, -1), [...future, reading.text]);
  };

  readonly redo = (): void => {
    const { reading, past, future } = this.work.get();
    if (future.length > 0)
      this.show(read(this.base, future.at(-1)!), [...past, reading.text], future.slice(0, -1));
  };

  nameVersion(name: string): void {
    const work = this.work.get();
    this.keep({ ...work, project: withVersion(work.project, name, work.project.text) });
  }

  /** Work that no version holds becomes one first, since undo lasts only as long as the page. */
  restore({ text }: Version, keptAs: string): void {
    const { project } = this.work.get();
    if (!project.versions.some((version) => version.text === project.text)) this.nameVersion(keptAs);
    this.write(text);
  }

  forgetVersion({ number }: Version): void {
    const work = this.work.get();
    const versions = work.project.versions.filter((version) => version.number !== number);
    this.keep({ ...work, project: { ...work.project, versions } });
  }

  /** Other pages read the project from storage, so a link to one waits for this. */
  stored(): Promise<void> {
    return this.writing;
  }

  private advance(reading: Reading): void {
    const { past, reading: before } = this.work.get();
    this.show(reading, [...past.slice(1 - MOST_UNDONE), before.text], []);
  }

  private show(reading: Reading, past: Work['past'], future: Work['future']): void {
    const { project, saving } = this.work.get();
    const name = textOf(reading.own?.name) ?? project.name;
    this.keep({ project: { ...project, name, text: reading.text }, reading, past, future, saving });
  }

  private keep(work: Work): void {
    const savedAt = Math.max(Date.now(), work.project.savedAt + 1);
    this.work.set({ ...work, project: { ...work.project, savedAt }, saving: 'saving' });
    this.writing = this.writing.then(() => this.store());
  }

  private async store(met = false): Promise<void> {
    const { project } = this.work.get();
    if (project.savedAt === this.storedAt) return;
    const saving = await keepProject(project, this.storedAt);
    if (saving === 'overtaken') {
      await this.adoptOtherTab();
      return this.store(true);
    }
    if (saving === 'saved') this.storedAt = project.savedAt;
    const work = this.work.get();
    if (work.project === project)
      this.work.set({ ...work, saving: met && saving === 'saved' ? 'overtaken' : saving });
  }

  /** This tab's work stands, and what the other tab wrote is kept as a version. */
  private async adoptOtherTab(): Promise<void> {
    const theirs = await findProject(this.work.get().project.id);
    if (!theirs) return;
    const work = this.work.get();
    const language = document.documentElement.lang === 'fr' ? 'fr' : 'en';
    let { project } = work;
    for (const { name, text } of [
      ...theirs.versions,
      { name: say('versions.otherTab')[language], text: theirs.text },
    ]) {
      if (![project, ...project.versions].some((known) => known.text === text))
        project = withVersion(project, name, text);
    }
    this.storedAt = theirs.savedAt;
    this.work.set({
      ...work,
      project: { ...project, savedAt: Math.max(project.savedAt, theirs.savedAt + 1) },
    });
  }
}

const bases = new Map<string, Base>();

export async function baseOf(id: string): Promise<Base> {
  const base = bases.get(id) ?? { ...(await desk.shippedPack(id)), system: await SYSTEMS[id]!() };
  bases.set(id, base);
  return base;
}

/** They outlive the page that shows them, so that undo still works after a battle. */
const benches = new Map<string, Bench>();

export async function benchFor(id: string): Promise<Bench> {
  await benches.get(id)?.stored();
  const project = await projectOf(id);
  if (project.format > PROJECT_FORMAT) throw InputError.of(say('flaw.laterProject'));
  const open = benches.get(id);
  const bench =
    open?.work.get().project.savedAt === project.savedAt
      ? open
      : new Bench(await baseOf(project.system), project);
  benches.set(id, bench);
  return bench;
}

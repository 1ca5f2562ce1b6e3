import type { Change } from '../../../contract/editing.ts';
import type { Problem } from '../../../text/problem.ts';
import { Store } from '../../frame/store.ts';
import { findProject, keepProject, type Project, type Saving, type Version } from '../projects.ts';
import { say } from '../words.ts';
import { changed, same, valueAt } from './changes.ts';
import {
  flawsUnder,
  isWholeScenario,
  read,
  readOwn,
  textOf,
  type Base,
  type Flaw,
  type Reading,
} from './reading.ts';
import { rewritten } from './rewrite.ts';

const MOST_UNDONE = 200;

export interface Work {
  project: Project;
  reading: Reading;
  /** Texts to go back to, and forward to, the nearest last. */
  past: readonly string[];
  future: readonly string[];
  saving: Saving | 'saving';
  /** Why the last change was not made. */
  refused?: readonly Flaw[] | undefined;
}

/** What came of cells from outside. */
export interface Intake {
  /** A file's name; none for pasted cells. */
  file?: string;
  count: number;
  /** How many of them changed an entry that was already there. */
  replaced: number;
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
    const work = this.work.get();
    const { text, own } = work.reading;
    if (!own) return;
    const next = changed(this.base.data, own, changes);
    if (same(own, next)) return;
    const reading = readOwn(this.base, rewritten(text, own, next), next);
    const refused = this.spoilt(changes, reading);
    if (refused.length > 0) this.work.set({ ...work, refused });
    else this.advance(reading);
  };

  readonly dismissRefusal = (): void => this.work.set({ ...this.work.get(), refused: undefined });

  /** What was left out of a spreadsheet stays on show until its reader dismisses it. */
  dismissGoodNews(): void {
    if (this.intake.get()?.problems.length === 0) this.intake.set(undefined);
  }

  write(text: string): void {
    if (text !== this.work.get().reading.text) this.advance(read(this.base, text));
  }

  readonly undo = (): void => {
    this.dismissGoodNews();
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

  /** A scenario that does not fit the schema cannot be laid out, so no form may leave one that only YAML could mend. */
  private spoilt(changes: readonly Change[], after: Reading): Flaw[] {
    const ids = changes.flatMap(({ path: [table, id] }) => (table === 'scenarios' ? String(id) : []));
    return [...new Set(ids)]
      .filter((id) => valueAt(after.data, ['scenarios', id]) !== undefined)
      .filter(
        (id) =>
          !isWholeScenario(this.base, after, id) && isWholeScenario(this.base, this.work.get().reading, id),
      )
      .flatMap((id) => flawsUnder(after, ['scenarios', id]));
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

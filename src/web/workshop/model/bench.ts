import type { Change } from '../../../contract/editing.ts';
import type { Problem } from '../../../text/problem.ts';
import { Store } from '../../frame/store.ts';
import { findProject, keepProject, type Project, type Saving, type Version } from '../projects.ts';
import { say } from '../words.ts';
import { changed, same, valueAt } from './changes.ts';
import { afterChange, NO_HISTORY, travelled, type History } from './history.ts';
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
import { soundPart } from './sound-part.ts';

export interface Work {
  project: Project;
  reading: Reading;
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
    const work: Work = { project, reading: read(base, project.text), saving: 'saved' };
    this.work = new Store(work);
    // It was opened from a file, or last saved by another release.
    if (project.sound !== this.soundText(work.reading)) this.keep(work);
  }

  readonly edit = (changes: readonly Change[]): void => {
    const work = this.work.get();
    const { text, own } = work.reading;
    if (!own) return;
    const next = changed(this.base.underlay, own, changes);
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
    this.travel('past');
  };

  readonly redo = (): void => this.travel('future');

  nameVersion(name: string): void {
    const work = this.work.get();
    this.keep({ ...work, project: withVersion(work.project, name, work.project.text) });
  }

  /** Work that no version holds becomes one first, since undo goes only so far back. */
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

  private travel(way: keyof History): void {
    const { history = NO_HISTORY, text } = this.work.get().project;
    const there = travelled(history, way, text);
    if (there) this.show(read(this.base, there.text), there.history);
  }

  private advance(reading: Reading): void {
    const { history = NO_HISTORY, text } = this.work.get().project;
    this.show(reading, afterChange(history, text, reading.text));
  }

  private show(reading: Reading, history: History): void {
    const { project, saving } = this.work.get();
    const name = textOf(reading.own?.name) ?? project.name;
    this.keep({ project: { ...project, name, text: reading.text, history }, reading, saving });
  }

  private soundText(reading: Reading): string | undefined {
    return reading.flaws.length > 0 ? soundPart(this.base, reading)?.text : undefined;
  }

  private keep(work: Work): void {
    const savedAt = Math.max(Date.now(), work.project.savedAt + 1);
    const sound = this.soundText(work.reading);
    this.work.set({ ...work, project: { ...work.project, savedAt, sound }, saving: 'saving' });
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

import { join } from 'node:path';
import type { Harvest } from '../lab/job.ts';
import type { Report } from '../lab/report/model.ts';
import { writeFile } from '../node/disk.ts';
import type { Threads } from '../node/threads.ts';
import { wordsFor, type Words } from '../text/words.ts';
import { startProgress } from './progress.ts';
import { warn } from './terminal.ts';

const MESSAGES = {
  saves: { en: 'Saves', fr: 'Sauvegardes' },
  fault: { en: 'Battle {battle} is faulty: {cause}', fr: 'Anomalie dans la bataille {battle} : {cause}' },
  savedAs: { en: '  Saved as {file}', fr: '  Sauvegardée dans {file}' },
  unsaved: { en: '  It could not be saved: {cause}', fr: '  Elle n’a pas pu être sauvegardée : {cause}' },
  moreFaults: {
    en: '{count, plural, one {One more battle is} other {# more battles are}} faulty.',
    fr: '{count, plural, one {Une autre bataille présente} other {# autres batailles présentent}} une anomalie.',
  },
};

const FAULTS_SAVED = 5;

/** Fights a run's battles again, to write them as saves in one folder. */
export class Archivist {
  private readonly threads: Threads;
  private readonly signal: AbortSignal;
  private readonly variants: Report['variants'];
  private readonly faults: Harvest['faults'];
  private readonly words: Words<keyof typeof MESSAGES>;

  constructor(threads: Threads, signal: AbortSignal, { variants, language }: Report, { faults }: Harvest) {
    this.threads = threads;
    this.signal = signal;
    this.variants = variants;
    this.faults = faults;
    this.words = wordsFor(MESSAGES, language);
  }

  async saveAll(folder: string): Promise<void> {
    const { variants, words } = this;
    const total = variants.reduce((sum, { battles }) => sum + battles, 0);
    const progress = startProgress(words.say('saves'), total, words.language);
    let done = 0;
    try {
      for (const [variant, { battles }] of variants.entries()) {
        let next = 1;
        const lane = async (): Promise<void> => {
          while (next <= battles) {
            await this.save(folder, variant, next++);
            progress.update(++done);
          }
        };
        await Promise.all(Array.from({ length: this.threads.lanes }, lane));
      }
    } catch (error) {
      if (!this.signal.aborted) throw error;
    } finally {
      progress.stop();
    }
  }

  async reportFaults(folder: string): Promise<void> {
    const { words, faults } = this;
    const told = faults
      .flatMap(({ first }, variant) => first.map((fault) => ({ ...fault, variant })))
      .slice(0, FAULTS_SAVED);
    for (const { variant, battle, cause } of told) {
      warn(words.say('fault', { battle, cause }));
      if (this.signal.aborted) continue;
      await this.save(folder, variant, battle).then(
        (file) => warn(words.say('savedAs', { file })),
        (error: unknown) => warn(words.say('unsaved', { cause: (error as Error).message })),
      );
    }
    const count = faults.reduce((sum, some) => sum + some.count, 0) - told.length;
    if (count > 0) warn(words.say('moreFaults', { count }));
  }

  private async save(folder: string, variant: number, battle: number): Promise<string> {
    const { plan } = this.variants[variant]!;
    const { setup, seed } = plan;
    const which = this.variants.length > 1 ? `-variant-${variant + 1}` : '';
    const file = join(
      folder,
      `${setup.pack.system}-${setup.scenario}${which}-seed-${seed}-battle-${battle}.json`,
    );
    const fault = this.faults[variant]!.first.find((some) => some.battle === battle)?.cause;
    await writeFile(file, await this.threads.record({ plan, battle, fault }, this.signal));
    return file;
  }
}

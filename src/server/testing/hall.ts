import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { noTimeLimit, type TimeLimit } from '../../lab/time-limit.ts';
import type { System } from '../../contract/system.ts';
import type { OwnFile } from '../../content/own-files.ts';
import { Hall } from '../hall.ts';
import { SERVER_LIMITS, type ServerLimits } from '../limits.ts';
import type { Crew, Remote } from '../rules/crew.ts';
import { Errands } from '../rules/errands.ts';
import { catalogueWith } from '../rules/shipped.ts';
import { Tables } from '../rules/tables.ts';
import { serveOn } from '../serve.ts';
import { Archive } from '../storage/archive.ts';

export interface Choices {
  folder?: string;
  limits?: Partial<ServerLimits>;
  /** Changes the rules of every system. */
  bend?: (system: System) => System;
  withinLimit?: TimeLimit;
  /** Bots never finish thinking. */
  stalled?: boolean;
  log?: string[];
}

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function here(worker: object): Remote<Tables> & Remote<Errands> {
  return (async (name: string, ...args: unknown[]) =>
    structuredClone(
      await (worker as Record<string, (...args: unknown[]) => unknown>)[name]!(...args),
    )) as never;
}

/** A crew with no threads, which would need the built files. */
function crewHere({ bend, stalled, withinLimit = noTimeLimit }: Choices): Crew {
  const bent = (files: readonly OwnFile[]) => {
    const catalogue = catalogueWith(files);
    if (!bend) return catalogue;
    return Object.assign(Object.create(catalogue), {
      system: async (id: string) => bend(await catalogue.system(id)),
    });
  };
  const errands = here(new Errands(bent, withinLimit));
  const lanes = [here(new Tables(bent([]), withinLimit))];
  const bots = stalled ? () => new Promise<never>(() => undefined) : errands;
  return { lanes, clerks: errands, uploads: errands, bots, close: async () => undefined };
}

/** Its clients may answer as fast as they can, unless a test says otherwise. */
export function testHall(choices: Choices = {}): Hall {
  const limits = { ...SERVER_LIMITS, messagesASecond: 100_000, ...choices.limits };
  const log = (line: string) => void choices.log?.push(line);
  const archive = new Archive(join(choices.folder ?? newFolder(), 'battles.db'), limits, log);
  return new Hall({ archive, crew: crewHere(choices), limits, log });
}

export async function testServer(choices: Choices = {}) {
  const root = newFolder();
  writeFileSync(join(root, 'index.html'), 'The app');
  const hall = testHall(choices);
  const server = await serveOn(root, '127.0.0.1', [0], hall);
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  return { url: server.url, hall, close };
}

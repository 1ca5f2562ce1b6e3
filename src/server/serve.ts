import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { installed } from '../node/installed.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { addressesOf, type Addresses } from './addresses.ts';
import { createApp } from './app.ts';
import { Hall } from './hall.ts';
import { SERVER_LIMITS } from './limits.ts';
import { threadedCrew } from './rules/crew.ts';
import { Archive } from './storage/archive.ts';

export interface ServeOptions {
  /** Exactly this port, or any free one for 0. Without it, the first that is free from the usual one. */
  port?: number;
  /** The default is loopback, which only this machine can reach. */
  host?: string;
  /** The folder that keeps online battles. The default is `sandtable-data` in the working folder. */
  data?: string;
  /** Where faults are reported. The default is standard error. */
  log?: (line: string) => void;
}

export interface Server extends Addresses {
  /** The file that keeps online battles. */
  database: string;
  close(): Promise<void>;
}

/** The browser keeps battles by address, so the usual port must stay the same from one release to the next. */
const USUAL_PORT = 5280;
const PORTS_TRIED = 20;
const USUAL_DATA = 'sandtable-data';
const BUILT_APP = installed('dist/web');

const complaint = textsFrom({
  notBuilt: {
    en: 'The app has not been built. Run “npm run build”.',
    fr: 'L’application n’est pas compilée. Lancez « npm run build ».',
  },
  busy: {
    en: 'Port {port} is in use. Stop the program that has it, or pick another with --port.',
    fr: 'Le port {port} est occupé. Arrêtez le programme qui l’utilise, ou choisissez-en un autre avec --port.',
  },
  reserved: {
    en: 'You may not open port {port}. Pick one above 1023 with --port.',
    fr: 'Vous n’avez pas le droit d’ouvrir le port {port}. Choisissez-en un au-delà de 1023 avec --port.',
  },
  notHere: {
    en: '“{host}” is not an address of this machine. Use --host 0.0.0.0 to be reached from its network.',
    fr: '« {host} » n’est pas une adresse de cette machine. Utilisez --host 0.0.0.0 pour être joignable sur son réseau.',
  },
});

function explained(error: NodeJS.ErrnoException, host: string, port: number): Error {
  if (error.code === 'EADDRINUSE') return InputError.of(complaint('busy', { port: String(port) }));
  if (error.code === 'EACCES') return InputError.of(complaint('reserved', { port: String(port) }));
  const unknownHost = error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo';
  return unknownHost ? InputError.of(complaint('notHere', { host })) : error;
}

/** Serves the app in a folder on the first of some ports that is free. The hall closes with it, or if it fails. */
export async function serveOn(
  root: string,
  host: string,
  ports: readonly number[],
  hall: Hall,
): Promise<Omit<Server, 'database'>> {
  if (!existsSync(join(root, 'index.html'))) {
    await hall.close();
    throw InputError.of(complaint('notBuilt'), { file: root });
  }
  const [port = 0, ...others] = ports;
  const app = await createApp(root, hall);
  const close = (): Promise<void> => app.close().finally(() => hall.close());
  try {
    await app.listen({ host, port });
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.code === 'EADDRINUSE' && others.length > 0) {
      await app.close();
      return serveOn(root, host, others, hall);
    }
    await close();
    throw explained(failure, host, port);
  }
  return { ...addressesOf(app.server.address() as AddressInfo), close };
}

function toStandardError(line: string): void {
  console.error(`${new Date().toISOString()} ${line}`);
}

export async function serve({
  port,
  host = '127.0.0.1',
  data,
  log = toStandardError,
}: ServeOptions = {}): Promise<Server> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, index) => USUAL_PORT + index);
  const database = resolve(data ?? USUAL_DATA, 'battles.db');
  const limits = SERVER_LIMITS;
  const archive = new Archive(database, limits, log);
  // A folder that was asked for is tried at once, and not when the first player needs it.
  if (data !== undefined) archive.open();
  const hall = new Hall({ archive, crew: threadedCrew(limits.idleMilliseconds, log), limits, log });
  return { ...(await serveOn(BUILT_APP, host, port === undefined ? usual : [port], hall)), database };
}

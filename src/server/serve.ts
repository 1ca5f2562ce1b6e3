import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { addressesOf, type Addresses } from './addresses.ts';
import { createApp } from './app.ts';

export interface ServeOptions {
  /** Exactly this port, or any free one for 0. Without it, the first that is free from the usual one. */
  port?: number;
  /** The default is loopback, which only this machine can reach. */
  host?: string;
}

export interface Server extends Addresses {
  close(): Promise<void>;
}

/** The browser keeps battles by address, so the usual port must stay the same from one release to the next. */
const USUAL_PORT = 5280;
const PORTS_TRIED = 20;
const BUILT_APP = fileURLToPath(new URL('../web', import.meta.url));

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

/** Serves the app in a folder on the first of some ports that is free. */
export async function serveOn(root: string, host: string, ports: readonly number[]): Promise<Server> {
  if (!existsSync(join(root, 'index.html'))) throw InputError.of(complaint('notBuilt'), { file: root });
  const [port = 0, ...others] = ports;
  const app = await createApp(root);
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const failure = error as NodeJS.ErrnoException;
    if (failure.code === 'EADDRINUSE' && others.length > 0) return serveOn(root, host, others);
    throw explained(failure, host, port);
  }
  return { ...addressesOf(app.server.address() as AddressInfo), close: () => app.close() };
}

export function serve({ port, host = '127.0.0.1' }: ServeOptions = {}): Promise<Server> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, index) => USUAL_PORT + index);
  return serveOn(BUILT_APP, host, port === undefined ? usual : [port]);
}

import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';
import type { Hall } from './hall.ts';
import { addOnlinePlay } from './routes.ts';

/** Long enough for a whole pack on a poor connection. */
const REQUEST_MILLISECONDS = 180_000;

/** Every route, for the app that is built in a folder. */
export async function createApp(root: string, hall: Hall): Promise<FastifyInstance> {
  // Only a proxy on this machine is believed about who is calling.
  const app = fastify({
    forceCloseConnections: true,
    trustProxy: 'loopback',
    requestTimeout: REQUEST_MILLISECONDS,
  });

  // A club's network has no HTTPS, so nothing here may ask for it or depend on it.
  await app.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        // Pictures of cards are drawn by WebAssembly. This does not allow `eval`.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });

  const namedByContent = join(root, 'assets') + sep;
  await app.register(serveFiles, {
    root,
    dotfiles: 'ignore',
    cacheControl: false,
    setHeaders(response, path) {
      const lasting = path.startsWith(namedByContent);
      response.setHeader('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.get('/health', () => ({ status: 'ok' }));
  await addOnlinePlay(app, hall);
  return app;
}

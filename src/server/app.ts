import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';

/** Every route, for the app that is built in a folder. */
export async function createApp(root: string): Promise<FastifyInstance> {
  const app = fastify({ forceCloseConnections: true });

  // A club's network has no HTTPS, so nothing here may ask for it or depend on it.
  await app.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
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
  return app;
}

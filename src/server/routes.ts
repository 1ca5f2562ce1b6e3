import type { AddressInfo } from 'node:net';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS, megabytes } from '../content/limits.ts';
import { PROTOCOL, type Created, type Link, type ServerFacts } from '../match/online.ts';
import { pickLanguage } from '../text/language.ts';
import { addressesOf, isLoopback } from './addresses.ts';
import type { Hall } from './hall.ts';
import { parseMessage } from './messages.ts';
import { complaintOf, Rebuff } from './rebuff.ts';
import { Connection } from './socket.ts';
import { TOKEN } from './tokens.ts';

type AboutBattle = FastifyRequest<{ Params: { id: string } }>;

const JSON_TYPE = 'application/json; charset=utf-8';
/** Up to this many times the limit, a message is read so that its refusal can say why. */
const OVERSIZE = 4;
const NOT_A_TOKEN = {
  en: '“token” must be 22 to 64 letters, digits, dashes or underscores.',
  fr: '« token » doit compter de 22 à 64 lettres, chiffres, tirets ou traits de soulignement.',
};

function tokenIn(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

/** A browser names the page that calls. Other programs name none, and have no one's standing to borrow. */
function isForeign({ headers: { origin }, host }: FastifyRequest): boolean {
  if (origin === undefined) return false;
  if (!URL.canParse(origin)) return true;
  const page = new URL(origin);
  const own = `${page.protocol}//${host}`;
  return !URL.canParse(own) || new URL(own).host !== page.host;
}

function rebuffFor(error: FastifyError): unknown {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE')
    return new Rebuff('uploadTooLarge', { megabytes: megabytes(LIMITS.packBytes) });
  return (error.statusCode ?? 500) < 500 ? new Rebuff('malformed', { cause: error.message }) : error;
}

async function guard(api: FastifyInstance, hall: Hall): Promise<void> {
  const { limits, log } = hall.premises;
  api.setErrorHandler((error: FastifyError, request, reply) => {
    const language = pickLanguage(request.headers['accept-language']?.split(',') ?? []);
    const { status, ...complaint } = complaintOf(rebuffFor(error), log, language);
    if (status === 401) void reply.header('WWW-Authenticate', 'Bearer');
    return reply.code(status).type(JSON_TYPE).send(complaint);
  });
  api.addHook('onRequest', (request, reply, done) => {
    void reply.header('Cache-Control', 'no-store');
    if (isForeign(request)) done(new Rebuff('foreignOrigin'));
    else if (request.ws && api.websocketServer.clients.size >= limits.sockets) done(new Rebuff('busy'));
    else done();
  });
  await api.register(rateLimit, {
    max: limits.requestsAMinute,
    errorResponseBuilder: () => new Rebuff('tooFast'),
  });
  // A large body is parsed by the thread that reads it, where it holds up no battle.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
}

function route(api: FastifyInstance, hall: Hall): void {
  const { limits } = hall.premises;
  const admit = (request: AboutBattle): ReturnType<Hall['admit']> =>
    hall.admit(request.params.id, tokenIn(request));
  const bodyOf = (request: FastifyRequest): Buffer => (request.body as Buffer | undefined) ?? Buffer.alloc(0);

  api.get('/server', (request): ServerFacts => {
    const own = isLoopback(request.ip) && isLoopback(request.hostname);
    return {
      protocol: PROTOCOL,
      networkUrls: own ? addressesOf(api.server.address() as AddressInfo).networkUrls : [],
    };
  });

  const founding = {
    bodyLimit: limits.uploadBytes,
    config: { rateLimit: { max: limits.newBattlesAMinute } },
  };
  api.post('/battles', founding, async (request): Promise<Created> => {
    const { id, seats, spectators } = await hall.found(bodyOf(request));
    // After the `#`, a token reaches no log, neither this server's nor a proxy's.
    const link = (token: string): Link => ({
      token,
      url: `${request.protocol}://${request.host}/#/online/${id}/${token}`,
    });
    return {
      id,
      seats: seats.map(({ side, token }) => ({ side, ...link(token) })),
      spectators: link(spectators.token),
    };
  });

  for (const [path, what] of [
    ['', 'catchUp'],
    ['/setup', 'opening'],
  ] as const) {
    api.get(`/battles/:id${path}`, async (request: AboutBattle, reply) => {
      const { room, side } = admit(request);
      return reply.type(JSON_TYPE).send(await room.read(what, side));
    });
  }

  api.get('/battles/:id/summary', (request: AboutBattle) =>
    hall.summary(request.params.id, tokenIn(request)),
  );

  api.get('/battles/:id/save', async (request: AboutBattle, reply) => {
    const save = await admit(request).room.save();
    return reply
      .type(JSON_TYPE)
      .header('Content-Disposition', `attachment; filename="battle-${request.params.id}.json"`)
      .send(save);
  });

  // The player picks the new token, so that an answer lost on the way cannot lock them out.
  api.put('/battles/:id/token', { bodyLimit: limits.messageBytes }, async (request: AboutBattle, reply) => {
    const { room, side } = admit(request);
    if (side === null) throw new Rebuff('spectator');
    const { token } = (parseMessage(bodyOf(request).toString()) ?? {}) as { token?: unknown };
    if (typeof token !== 'string' || !TOKEN.test(token))
      throw new Rebuff('malformed', { cause: NOT_A_TOKEN });
    await room.relink(side, token);
    return reply.code(204).send();
  });

  api.get('/battles/:id/socket', { websocket: true }, (socket, request: AboutBattle) => {
    new Connection(socket, hall, request.params.id);
  });
}

/** Adds online play to an app, under `/api`. */
export async function addOnlinePlay(app: FastifyInstance, hall: Hall): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: hall.premises.limits.messageBytes * OVERSIZE },
    // The library has already closed the socket with the code that says what was wrong.
    errorHandler: () => undefined,
    // A client that does not answer a polite close would hold up a restart for half a minute.
    preClose(done) {
      for (const client of app.websocketServer.clients) client.terminate();
      app.websocketServer.close(() => done());
    },
  });
  await app.register(
    async (api) => {
      await guard(api, hall);
      route(api, hall);
    },
    { prefix: '/api' },
  );
}

import { renderUnicodeCompact } from 'uqr';
import { serve } from '../../server/serve.ts';
import type { Language } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { wholeOption } from '../options.ts';
import { EXIT, print, type ExitCode } from '../terminal.ts';

const MESSAGES = {
  ready: { en: 'Sandtable is ready at {url}', fr: 'Sandtable est prêt à l’adresse {url}' },
  network: { en: 'From another device: {url}', fr: 'Depuis un autre appareil : {url}' },
  data: { en: 'Online battles are kept in {file}', fr: 'Les batailles en ligne sont conservées dans {file}' },
  stop: { en: 'Press Ctrl-C to stop.', fr: 'Ctrl-C pour arrêter.' },
};

export async function run(
  options: { port?: string; host?: string; data?: string },
  language: Language,
): Promise<ExitCode> {
  const words = wordsFor(MESSAGES, language);
  const server = await serve({
    port: wholeOption('--port', options.port, 0, 65_535),
    host: options.host,
    data: options.data,
  });
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const [shared] = server.networkUrls;
  print([
    words.say('ready', { url: server.url }),
    ...server.networkUrls.map((url) => words.say('network', { url })),
    ...(shared === undefined ? [] : renderUnicodeCompact(shared, { border: 2 }).split('\n')),
    words.say('data', { file: server.database }),
    words.say('stop'),
  ]);
  await stopped;
  await server.close();
  return EXIT.success;
}

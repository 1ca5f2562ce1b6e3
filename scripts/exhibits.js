import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';

const built = (path) => import(pathToFileURL(join(ROOT, 'dist', path)).href);

let opened;

async function forEachSystem(describe) {
  opened ??= built('node.js').then(({ openCatalogue }) => openCatalogue());
  const catalogue = await opened;
  return Promise.all(catalogue.systemIds().map((id) => describe(catalogue, id)));
}

const exhibitsIn = (language) => async (catalogue, id) =>
  (await built('systems/exhibits.js')).exhibitOf(catalogue, id, language);

const MODULES = {
  'virtual:exhibits/en': exhibitsIn('en'),
  'virtual:exhibits/fr': exhibitsIn('fr'),
  'virtual:system-names': async (catalogue, id) => ({ id, name: (await catalogue.system(id)).name }),
};

/** A Vite plugin that asks the built library what the app lists of every system, so that the app need load none. */
export function exhibits() {
  return {
    name: 'exhibits',
    resolveId: { filter: { id: /^virtual:/ }, handler: (id) => (id in MODULES ? `\0${id}` : undefined) },
    load: {
      filter: { id: /^\Wvirtual:/ },
      async handler(id) {
        const describe = MODULES[id.slice(1)];
        return describe && `export default ${JSON.stringify(await forEachSystem(describe))};`;
      },
    },
  };
}

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';

/** Of the gallery's pictures, in pixels: twice what a card shows. */
const WIDTHS = { game: 1080, version: 480 };

const built = (path) => import(pathToFileURL(join(ROOT, 'dist', path)).href);

async function forEachSystem(describe) {
  const catalogue = await (await built('node.js')).openCatalogue();
  return Promise.all(catalogue.systemIds().map((id) => describe(catalogue, id)));
}

async function systemNames() {
  const names = await forEachSystem(async (catalogue, id) => ({
    id,
    name: (await catalogue.system(id)).name,
  }));
  return JSON.stringify(names);
}

/** A table is thousands of shapes, and drawing one for each game would hold up the first page. */
async function toWebp(svg) {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).webp({ quality: 72 }).toBuffer();
}

async function gallery(bundler) {
  const [{ exhibitOf }, { paintScene }, { toSvg }] = await Promise.all(
    ['systems/exhibits.js', 'paint/scene.js', 'contract/drawing.js'].map(built),
  );
  async function withFile({ firstBattle: { id, name, minutes, scene, picture }, ...game }, width) {
    const { attributes, ...drawing } = picture ?? paintScene(scene, 'table');
    const [, , across, down] = attributes.viewBox.split(' ').map(Number);
    const size = { xmlns: 'http://www.w3.org/2000/svg', width, height: Math.round((width * down) / across) };
    const source = await toWebp(toSvg({ ...drawing, attributes: { ...attributes, ...size } }));
    const file = bundler.emitFile({ type: 'asset', name: `${game.id}.webp`, source });
    return { ...game, firstBattle: { id, name, minutes, picture: `import.meta.ROLLUP_FILE_URL_${file}` } };
  }
  const families = await forEachSystem(async (catalogue, id) => {
    const family = await withFile(await exhibitOf(catalogue, id, 'en'), WIDTHS.game);
    const versions = family.versions.map((version) => withFile(version, WIDTHS.version));
    return { ...family, versions: await Promise.all(versions) };
  });
  // The bundler writes each file's address where it finds this name as code.
  return JSON.stringify(families).replace(/"(import\.meta\.[^"]+)"/g, '$1');
}

const MODULES = { 'virtual:gallery': gallery, 'virtual:system-names': systemNames };

/** A Vite plugin that asks the built library what the app lists of every system, so that the app need load none. */
export function exhibits() {
  return {
    name: 'exhibits',
    resolveId: { filter: { id: /^virtual:/ }, handler: (id) => (id in MODULES ? `\0${id}` : undefined) },
    load: {
      filter: { id: /^\Wvirtual:/ },
      async handler(id) {
        const write = MODULES[id.slice(1)];
        return write && `export default ${await write(this)};`;
      },
    },
  };
}

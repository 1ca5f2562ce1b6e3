import { dirname, resolve } from 'node:path';

const WORKER = /new Worker\(new URL\('(\.[^']+)', import\.meta\.url\)/g;

/**
 * A Vite plugin that builds the workers together with the page. Vite builds each apart, with its own copy
 * of every system, so that a device would fetch and keep the rules six times.
 */
export function sharedWorkers() {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    // A script is preloaded through the document, which a worker lacks.
    config: () => ({
      build: {
        modulePreload: {
          resolveDependencies: (_, scripts, { hostType }) => (hostType === 'html' ? scripts : []),
        },
      },
    }),
    transform: {
      filter: { id: /\.tsx?$|preload-helper/, code: /new Worker\(|window\.dispatchEvent/ },
      handler(code, id) {
        // Vite reports a script that fails to load to the window, which would hide the cause in a worker.
        if (id.includes('preload-helper')) return code.replace('window.dispatchEvent', 'self.dispatchEvent');
        return code.replace(WORKER, (_, path) => {
          const entry = this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) });
          return `new Worker(import.meta.ROLLUP_FILE_URL_${entry}`;
        });
      },
    },
  };
}

import { fileURLToPath } from 'node:url';
import type { Problem, Text } from 'sandtable';

interface Workshop {
  openInWorkshop(
    name: string,
    bytes: Uint8Array | string,
  ): Promise<{
    flaws: { path: (string | number)[]; message: Text; place?: Problem['place'] }[];
    playable: string | undefined;
  }>;
}

const BUNDLE = new URL('../workshop/', import.meta.url);

/** The Workshop's reader is part of the app and not of the library, so it is bundled for the occasion. */
export async function bundleWorkshop(root: string): Promise<void> {
  const { build } = await import('vite');
  await build({
    configFile: false,
    root,
    publicDir: false,
    logLevel: 'error',
    build: {
      ssr: 'src/web/workshop/testing/project-file.ts',
      outDir: fileURLToPath(BUNDLE),
      emptyOutDir: true,
    },
  });
}

export function workshop(): Promise<Workshop> {
  return import(new URL('project-file.js', BUNDLE).href) as Promise<Workshop>;
}

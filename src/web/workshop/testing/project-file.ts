import { dataOf, underlayOf } from '../../../content/layers.ts';
import { shipped } from '../../worker/catalogue.ts';
import { projectInFile } from '../model/opening.ts';
import { read, type Base, type Flaw } from '../model/reading.ts';
import { soundPart } from '../model/sound-part.ts';
import type { Project } from '../projects.ts';

export interface OpenedFile {
  project: Project;
  flaws: Flaw[];
  /** The part that the Workshop offers to play, if any. */
  playable: string | undefined;
}

const bases = new Map<string, Base>();

/** What the Workshop makes of a file that is dropped on it. `qualify/fuzz` bundles this, to run it without a browser. */
export async function openInWorkshop(
  name: string,
  bytes: Uint8Array<ArrayBuffer> | string,
): Promise<OpenedFile> {
  const project = await projectInFile(new File([bytes], name));
  const id = project.pack ?? project.system;
  const { layers } = await shipped.openPack(id);
  const base = bases.get(id) ?? {
    id,
    data: dataOf(layers),
    underlay: underlayOf(layers),
    ...(await shipped.loadPack(id)),
  };
  bases.set(id, base);
  const reading = read(base, project.text);
  return { project, flaws: reading.flaws, playable: soundPart(base, reading)?.text };
}

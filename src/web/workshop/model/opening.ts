import { decodeText } from '../../../content/decode.ts';
import { LIMITS, megabytes, PACK_FORMAT } from '../../../content/limits.ts';
import { complaint } from '../../../content/messages.ts';
import { readYaml } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import { SYSTEMS } from '../../../systems/index.ts';
import { InputError } from '../../../text/problem.ts';
import { systemIn } from '../own-content.ts';
import { keepProject, newProjectId, PROJECT_FORMAT, type Project } from '../projects.ts';
import { say } from '../words.ts';
import { parcelIn, type Parcel } from './parcel.ts';
import { textOf } from './reading.ts';

export const SPREADSHEETS = '.csv,.tsv,.txt,.xlsx';
export const PACK_FILES = '.yaml,.yml';

const SHIPPED = Object.keys(import.meta.glob('../../../../packs/*/pack.yaml', { query: '?raw' }));

/** A system's own pack, or one of its versions. */
function isShipped(id: string): boolean {
  return Object.hasOwn(SYSTEMS, systemIn(id)) && SHIPPED.includes(`../../../../packs/${id}/pack.yaml`);
}

export function isPackFile({ name }: File): boolean {
  return /\.ya?ml$/i.test(name);
}

export function stemOf({ name }: File): string {
  return name.replace(/\.\w+$/, '');
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.packBytes)
    throw InputError.of(complaint('tooLarge', { megabytes: megabytes(LIMITS.packBytes) }), {
      file: file.name,
    });
  return new Uint8Array(await file.arrayBuffer());
}

function projectFrom({ text, versions }: Parcel, pack: string, name: Project['name']): Project {
  const system = systemIn(pack);
  return {
    format: PROJECT_FORMAT,
    id: newProjectId(),
    system,
    ...(pack !== system && { pack }),
    name,
    text,
    savedAt: Date.now(),
    versions,
  };
}

export function blankProject(system: string, name: string): Project {
  const text = writeYaml({ format: PACK_FORMAT, extends: system, name, version: '1' });
  return projectFrom({ text, versions: [] }, system, { en: name, fr: name });
}

/** Whatever else is wrong with it, a pack is taken in if it says which game it changes: the Workshop is where to mend it. */
export function projectIn(parcel: Parcel, file: string): Project {
  const named = { en: file, fr: file };
  const system = /^extends[^\S\n]*:[^\S\n]*['"]?([\w-]+)/m.exec(parcel.text)?.[1]?.toLowerCase() ?? '';
  try {
    const { data } = readYaml(file, parcel.text);
    if (typeof data.extends !== 'string' || !isShipped(data.extends))
      throw InputError.of(say('flaw.noGame', { games: Object.keys(SYSTEMS).join(', ') }), { file });
    return projectFrom(parcel, data.extends, textOf(data.name) ?? named);
  } catch (error) {
    if (!(error instanceof InputError) || !isShipped(system)) throw error;
    return projectFrom(parcel, system, named);
  }
}

export async function projectInFile(file: File): Promise<Project> {
  return projectIn(parcelIn(decodeText(await bytesOf(file))), file.name);
}

/** Also asks the browser never to clear the projects to make room, which only a secure page may. */
export async function adopt(project: Project): Promise<string> {
  await keepProject(project);
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  return project.id;
}

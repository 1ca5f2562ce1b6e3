import { InputError } from '../../text/problem.ts';
import type { OwnFile } from '../worker/catalogue.ts';
import { findProject, type Project } from './projects.ts';

/** `my-k3x9q2` is a project as it stands, and `my-k3x9q2_3` its third named version. */
const OWN_PACK = /^(my-[a-z0-9]+)(?:_(\d+))?$/;

const NO_PROJECT = {
  en: 'This browser holds no such project. Projects stay on the device where they were made: export one from the Workshop there, and open it here.',
  fr: 'Ce navigateur ne contient pas ce projet. Les projets restent sur l’appareil où ils ont été créés : exportez-le depuis l’Atelier là-bas, puis ouvrez-le ici.',
};

/** `attrition` of `attrition/ford`. */
export function packIn(reference: string): string {
  return reference.split('/')[0]!;
}

/** `attrition` of `attrition/ford`, and of `attrition-naval`, which is a version of that game. */
export function systemIn(shipped: string): string {
  return packIn(shipped).split('-')[0]!;
}

export function isOwn(reference: string): boolean {
  return OWN_PACK.test(packIn(reference));
}

export function isVersion(reference: string): boolean {
  return OWN_PACK.exec(packIn(reference))?.[2] !== undefined;
}

export function versionId({ id }: Project, number: number): string {
  return `${id}_${number}`;
}

export async function projectOf(reference: string): Promise<Project> {
  const project = await findProject(OWN_PACK.exec(packIn(reference))?.[1] ?? '');
  if (!project) throw InputError.of(NO_PROJECT);
  return project;
}

/** The id of the system behind a pack, a scenario or a house rule, the user's own or not. */
export async function systemOf(reference: string): Promise<string> {
  return isOwn(reference) ? (await projectOf(reference)).system : systemIn(reference);
}

async function fileOf(id: string): Promise<OwnFile> {
  const project = await projectOf(id);
  const version = project.versions.find(({ number }) => versionId(project, number) === id);
  if (!version && id !== project.id) throw InputError.of(NO_PROJECT);
  const name = version ? `${project.name.en} · ${version.name}` : project.name.en;
  return { id, name, bytes: new TextEncoder().encode(version?.text ?? project.sound ?? project.text) };
}

/** The user's projects that some references name, as they stand now, for `catalogueWith` in any worker. */
export function filesFor(references: readonly string[]): Promise<OwnFile[]> {
  return Promise.all([...new Set(references.filter(isOwn).map(packIn))].map(fileOf));
}

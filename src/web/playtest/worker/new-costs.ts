import { mergeData } from '../../../content/merge.ts';
import { readYaml } from '../../../content/source.ts';
import { writeYaml } from '../../../content/write-yaml.ts';
import type { OwnFile } from '../../worker/catalogue.ts';
import { systemIn } from '../../workshop/own-content.ts';

/** A pricing's new costs may be of units that only the user's projects have, so those come too. */
export function withProjects(costs: string, files: readonly OwnFile[]): string {
  if (files.length === 0) return costs;
  const layers = [...files.map(({ name, bytes }) => readYaml(name, bytes)), readYaml('', costs)].map(
    ({ data }) => data,
  );
  // If any of them is laid over a version of the game, the whole must be.
  const version = layers.map((layer) => String(layer.extends)).find((game) => game !== systemIn(game));
  return writeYaml({ ...mergeData(layers), ...(version && { extends: version }) });
}

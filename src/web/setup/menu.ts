import type { OwnFile } from '../worker/catalogue.ts';
import { desk } from '../worker/connect.ts';
import type { Menu } from '../worker/lobby.ts';
import { filesFor, systemOf } from '../workshop/own-content.ts';
import { listProjects, type Project } from '../workshop/projects.ts';

export interface FullMenu extends Menu {
  system: string;
  files: OwnFile[];
  projects: Project[];
}

/** All that can be chosen in the system of a pack or a scenario. */
export async function menuFor(reference: string): Promise<FullMenu> {
  const system = await systemOf(reference);
  const projects = await listProjects(system);
  const files = await filesFor([reference, ...projects.map(({ id }) => id)]);
  const menu = await desk.menu(system, files);
  // Half a house rule is another rule.
  const houseRules = menu.houseRules.filter(
    (rule) => !projects.some(({ id, sound }) => id === rule.id && sound),
  );
  return { ...menu, houseRules, system, files, projects };
}

/** The first scenario that is no lesson. */
export function usualScenario({ packs }: Menu, pack: string): string {
  const { scenarios } = packs.find(({ id }) => id === pack) ?? packs[0]!;
  return (scenarios.find(({ lesson }) => !lesson) ?? scenarios[0]!).id;
}

// What can be done with a plan once it is whole.
import type { Seats } from '../../../../match/seats.ts';
import type { SetupRequest } from '../../../catalogue.ts';
import { address } from '../../../../web/frame/route.ts';
import { foundBattle } from '../../../../web/online/found.ts';
import type { OwnFile } from '../../../../web/worker/catalogue.ts';
import { desk } from '../../../../web/worker/connect.ts';
import { findProject, keepProject, newProjectId, PROJECT_FORMAT } from '../../../../web/workshop/projects.ts';
import { nameOf, packFrom, SIDES, type Packs } from './pack-file.ts';
import type { Plan } from './plan.ts';

export const PLANNED: SetupRequest = { scenario: 'battle.yaml' };

/** JSON is YAML too. */
export function filesOf(pack: string): OwnFile[] {
  return [{ name: PLANNED.scenario, bytes: new TextEncoder().encode(pack) }];
}

/** The game master sits for the party's army, and either general chooses any order that is not given. */
function seatsFor([allies, enemy]: readonly string[]): Seats {
  return {
    [allies!]: { kind: 'person', realDice: false, delegated: ['command'] },
    [enemy!]: { kind: 'bot', bot: 'captain' },
  };
}

/** Each of these gives the address to go to. */
export async function startHere(
  request: SetupRequest,
  files: OwnFile[],
  sides: readonly string[] = SIDES,
): Promise<string> {
  return address('battle', await desk.start(request, files, seatsFor(sides)));
}

export async function startOnServer(files: OwnFile[]): Promise<string> {
  const { id, token } = await foundBattle(PLANNED, files, seatsFor(SIDES), SIDES[0]);
  return address('invite', id, token);
}

/** Copies the plan to the Workshop, over its last copy unless that has been edited there since. */
export async function copyToWorkshop(plan: Plan, packs: Packs): Promise<NonNullable<Plan['project']>> {
  const { writeYaml } = await import('../../../../content/write-yaml.ts');
  const last = plan.project && (await findProject(plan.project.id));
  const untouched = last?.savedAt === plan.project?.savedAt ? last : undefined;
  const project = {
    format: PROJECT_FORMAT,
    id: untouched?.id ?? newProjectId(),
    system: packs.shipped.system,
    name: nameOf(plan),
    text: writeYaml(packFrom(plan, packs)),
    savedAt: Date.now(),
    versions: untouched?.versions ?? [],
  };
  await keepProject(project);
  return { id: project.id, savedAt: project.savedAt };
}

import { anySystem, type System } from '../contract/system.ts';

/** The only place that names the systems. Each is imported when it is first wanted. */
export const SYSTEMS: Readonly<Record<string, () => Promise<System>>> = {
  attrition: async () => anySystem((await import('./attrition/index.ts')).attrition),
  charge: async () => anySystem((await import('./charge/index.ts')).charge),
  warband: async () => anySystem((await import('./warband/index.ts')).warband),
  heroes: async () => anySystem((await import('./heroes/index.ts')).heroes),
  platoon: async () => anySystem((await import('./platoon/index.ts')).platoon),
  fireteam: async () => anySystem((await import('./fireteam/index.ts')).fireteam),
  magelord: async () => anySystem((await import('./magelord/index.ts')).magelord),
  sabre: async () => anySystem((await import('./sabre/index.ts')).sabre),
};

import type { JobRequest } from '../../lab/request.ts';
import { isOwn, packIn, systemIn } from '../workshop/own-content.ts';
import { referencesIn, type Errand } from './address.ts';

const PERCENT = 100;

/** `ford` of `attrition/ford`, and nothing of a whole pack. */
export function scenarioIn(reference: string): string | undefined {
  return reference.split('/')[1];
}

export function requestFor(errand: Errand, system: string): JobRequest {
  const { tool, scenario, houseRules, set, seed, swap, bots } = errand;
  const shared = { houseRules, set, seed, swap, bots: bots.length > 0 ? bots : undefined, details: true };
  const [pack, table] = [packIn(scenario), scenarioIn(scenario)];
  switch (tool) {
    case 'playtest':
      return { ...shared, tool, scenario };
    case 'compare':
      return { ...shared, tool, scenario, base: errand.base, against: errand.against };
    case 'sweep':
      return { ...shared, tool, scenario, vary: errand.vary };
    case 'price':
      return { ...shared, tool, pack, scenario: table };
    case 'study':
      return {
        ...shared,
        tool,
        system,
        study: errand.study ?? '',
        scenario: table && scenario,
        // A study names shipped scenarios, so a whole project is laid over them.
        houseRules: isOwn(pack) && !table ? [pack, ...houseRules] : houseRules,
      };
  }
}

export function precisionOf({ precision }: Errand): number | undefined {
  return precision === undefined ? undefined : precision / PERCENT;
}

/** The command that gives the same results. There is none for projects, which only this browser holds. */
export function commandFor(errand: Errand, battles: number | undefined): string | undefined {
  if (referencesIn(errand).some(isOwn)) return undefined;
  const { tool, scenario } = errand;
  const [pack, table] = [packIn(scenario), scenarioIn(scenario)];
  const subject = tool === 'price' ? pack : tool === 'study' ? `${systemIn(pack)}/${errand.study}` : scenario;
  const options = {
    scenario: tool === 'price' ? table : tool === 'study' && table ? scenario : undefined,
    against: errand.against,
    base: errand.base,
    house: errand.houseRules,
    set: Object.entries(errand.set).map(([name, value]) => `${name}=${value}`),
    vary: errand.vary,
    bots: errand.bots.join() || undefined,
    seed: errand.seed,
    battles,
    precision: battles === undefined && errand.precision ? `${errand.precision}%` : undefined,
  };
  const words = Object.entries(options).flatMap(([name, values]) =>
    [values ?? []].flat().flatMap((value) => [`--${name}`, String(value)]),
  );
  return ['sandtable', tool, subject, ...words, ...(errand.swap ? ['--swap'] : []), '--report', 'report.html']
    .map((word) => (/^[\w=.,:%/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}

import { mergeData } from '../content/merge.ts';
import type { Pack, Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import type { Catalogue, LoadedSetup, SetupRequest } from '../systems/catalogue.ts';
import { InputError } from '../text/problem.ts';
import { withValues, type Values } from './changes.ts';
import { planComparison } from './compare.ts';
import type { Job } from './job.ts';
import { planPlaytest, type PlanChoices } from './plan.ts';
import { planPricing, USUAL_DUELS } from './price.ts';
import { planStudy } from './study.ts';
import { planSweep } from './sweep.ts';
import { readAxis } from './vary.ts';

/** A job as a user asks for it, by names. */
export type JobRequest = PlanChoices & {
  houseRules?: readonly string[] | undefined;
  set?: Values | undefined;
} & (
    | { tool: 'playtest'; scenario: string }
    /** `base` is played both times. `against` is the scenario to play first, if it is another. */
    | {
        tool: 'compare';
        scenario: string;
        base?: readonly string[] | undefined;
        against?: string | undefined;
      }
    | { tool: 'sweep'; scenario: string; vary: readonly string[] }
    /** `scenario` is an id within the pack. `extends` is how the new costs are to name the pack. */
    | {
        tool: 'price';
        pack: string;
        scenario?: string | undefined;
        duels?: number | undefined;
        extends?: string;
      }
    | { tool: 'study'; system: string; study: string; scenario?: string | undefined }
  );

const NO_SCENARIO = {
  en: 'This pack has no scenario, and the armies need a table to fight on. Add one.',
  fr: 'Ce paquet n’a aucun scénario, et il faut aux armées une table où combattre. Ajoutez-en un.',
};
const SET_AND_VARIED = {
  en: 'This is both set and varied. Choose one.',
  fr: 'Ceci est à la fois fixé et balayé. Choisissez l’un ou l’autre.',
};
const OTHER_SYSTEM = {
  en: 'This scenario belongs to another system than the study.',
  fr: 'Ce scénario relève d’un autre système que l’étude.',
};

/** The most even table that a pack is likely to have. */
export function provingGround({ scenarios }: Pack): string {
  const ids = Object.keys(scenarios);
  const id = ids.find((some) => some === 'mirror') ?? ids.find((some) => !scenarios[some]!.lesson) ?? ids[0];
  if (id === undefined) throw InputError.of(NO_SCENARIO);
  return id;
}

/** Reads and checks all that a job needs, so that whatever is wrong is named before any battle starts. */
export async function planJob(
  catalogue: Catalogue,
  request: JobRequest,
): Promise<{ system: System; job: Job }> {
  const { houseRules = [], set = {}, seed, bots, swap, details, countAbilities, drawArmies } = request;
  const choices = { seed, bots, swap, details, countAbilities, drawArmies };
  const load = async (wanted: SetupRequest): Promise<LoadedSetup> => {
    const { system, setup } = await catalogue.loadSetup({ houseRules, ...wanted });
    return { system, setup: withValues(system, setup, set) };
  };
  switch (request.tool) {
    case 'playtest': {
      const { system, setup } = await load({ scenario: request.scenario });
      return { system, job: { tool: 'playtest', plan: planPlaytest(system, setup, choices) } };
    }
    case 'compare': {
      const { scenario, against = scenario, base = [] } = request;
      const { system, setup } = await load({ scenario, houseRules: [...base, ...houseRules] });
      const before = await catalogue.loadSetup({ scenario: against, houseRules: base });
      return { system, job: { tool: 'compare', plan: planComparison(system, before.setup, setup, choices) } };
    }
    case 'sweep': {
      const { system, setup } = await load({ scenario: request.scenario });
      const axes = request.vary.map((axis) => readAxis(system, axis));
      const both = axes.find(({ name }) => Object.hasOwn(set, name));
      if (both) throw InputError.of(SET_AND_VARIED, { path: both.name });
      return { system, job: { tool: 'sweep', plan: planSweep(system, setup, axes, choices) } };
    }
    case 'price': {
      const holder = await catalogue.packHolding(request.pack, request.scenario);
      const { pack: whole } = await catalogue.loadPack(holder);
      const { system, setup } = await load({
        scenario: request.pack,
        id: request.scenario ?? provingGround(whole),
      });
      const { scenarios, settings } = whole;
      const pack = { ...mergeData([{ ...whole }, { ...setup.pack }]), scenarios, settings } as Pack;
      const priced = {
        pack,
        reference: request.extends ?? (catalogue.versionIds(system.id).includes(holder) ? holder : system.id),
      };
      const duels = request.duels ?? USUAL_DUELS;
      return { system, job: { tool: 'price', plan: planPricing(system, setup, choices), priced, duels } };
    }
    case 'study': {
      const system = await catalogue.system(request.system);
      const setupFor = async (scenario: string): Promise<Setup> => {
        const loaded = await load({ scenario: request.scenario ?? scenario });
        if (loaded.system.id !== system.id) throw InputError.of(OTHER_SYSTEM, { file: request.scenario });
        return loaded.setup;
      };
      return {
        system,
        job: { tool: 'study', plan: await planStudy(system, request.study, setupFor, choices) },
      };
    }
  }
}

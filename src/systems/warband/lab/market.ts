import { scenarioOf } from '../../../content/pack.ts';
import { defaultSettings } from '../../../content/settings.ts';
import { isDuel, restaged, withSettings } from '../../../contract/lab/armies.ts';
import { costChanges, scenarioChanges } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import { costOf, priceOf } from '../bands.ts';
import type { BandEntry, WarbandPack } from '../pack/schema.ts';
import { settings, type Settings } from '../settings/index.ts';

export const UNLIMITED = { bandPoints: settings.bandPoints.most, personalityShare: 1 };

function settingsOf(pack: WarbandPack, scenario = {}): Settings {
  return { ...defaultSettings(settings), ...pack.settings, ...scenario };
}

/** W1: the points that some bands need, if that is more than they are allowed. */
function allowanceFor(
  pack: WarbandPack,
  limits: Settings,
  bands: readonly BandEntry[],
): { bandPoints: number } | undefined {
  const needs = bands.map((band) => {
    const { cost, personalities } = priceOf(pack, limits, band);
    return Math.max(cost, personalities * limits.personalityShare);
  });
  const bandPoints = Math.max(0, ...needs);
  return bandPoints > limits.bandPoints ? { bandPoints } : undefined;
}

export const market: Market<WarbandPack> = {
  armySize: [5, 12],

  wares: (pack) =>
    Object.entries(pack.figures)
      .filter(([, figure]) => !figure.summoned)
      .map(([id, figure]) => ({ id, name: figure.name, cost: costOf(pack, settingsOf(pack), figure) })),

  basis: () => ({
    en: 'Bands have no summoning pool and no limit on personalities, so a leader’s worth is averaged over bands that may have another.',
    fr: 'Les bandes n’ont ni réserve d’invocation ni limite de personnalités : la valeur d’un chef est donc une moyenne sur des bandes qui en ont parfois un autre.',
  }),

  field(setup, armies) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const sides = scenario.sides.map((army) => ({ ...army, band: army.id, at: [] }));
    const bands = sides.map(({ band, name }, seat): [string, BandEntry] => [
      band,
      { name, figures: armies[seat]!.map((figure) => ({ figure, count: 1 })), pool: 0 },
    ]);
    const banded = { ...setup, pack: { ...pack, bands: Object.fromEntries(bands) } };
    const objectives = isDuel(armies) ? [] : scenario.objectives;
    return withSettings(restaged(banded, { sides, objectives }), UNLIMITED);
  },

  /** A band that the new costs put over its points would be refused, so the allowance rises with them. */
  reprice(pack, costs) {
    const changed = Object.entries(costs).map(([id, cost]) => [id, { ...pack.figures[id]!, cost }] as const);
    const repriced = { ...pack, figures: { ...pack.figures, ...Object.fromEntries(changed) } };
    const ownLimits = Object.values(pack.scenarios).filter((scenario) => 'bandPoints' in scenario.settings);
    const apart = ownLimits.flatMap(({ sides }) => sides.map(({ band }) => pack.bands[band]!));
    const shared = Object.values(pack.scenarios)
      .filter((scenario) => !ownLimits.includes(scenario))
      .flatMap(({ sides }) => sides.map(({ band }) => pack.bands[band]!));
    const usual = Object.values(pack.bands).filter((band) => shared.includes(band) || !apart.includes(band));
    const raised = allowanceFor(repriced, settingsOf(pack), usual);
    return {
      ...(raised && { settings: raised }),
      figures: costChanges(costs),
      ...scenarioChanges(pack.scenarios, ({ sides, settings: own }) => {
        const bands = sides.map(({ band }) => pack.bands[band]!);
        return Object.keys(own).length > 0 ? allowanceFor(repriced, settingsOf(pack, own), bands) : undefined;
      }),
    };
  },
};

import papaparse from 'papaparse';
import type { SettingList, Settings } from '../../content/settings.ts';
import { procedureOdds } from '../../dice/arguments.ts';
import { Fractions, greatestCommonDivisor } from '../../dice/fractions.ts';
import { diceOdds } from '../../dice/notation/index.ts';
import type { OddsTable } from '../../dice/odds.ts';
import type { Procedure } from '../../dice/procedure.ts';
import type { Rolled } from '../../dice/rolled.ts';
import type { HouseRule } from '../../systems/catalogue.ts';
import { readCall as findCall, rollOf, type OddsOptions } from '../../systems/odds.ts';
import type { Text } from '../../text/language.ts';
import { shipped } from '../worker/catalogue.ts';
import { readCall } from './lines.ts';

/** A line with a number for its variable. */
export interface Sum {
  body: string;
  isProcedure: boolean;
  depth: number;
  /** Leaves the fractions out, which for a large roll run to megabytes. */
  brief?: boolean;
}

export interface Worked {
  table: OddsTable;
  /** What a procedure ran with. */
  settings?: Settings;
}

/** What a form needs to know of a procedure. */
export interface Described extends Pick<Procedure, 'name' | 'rule' | 'parameters'> {
  /** `attrition.hits`. */
  id: string;
}

export interface SystemOffer {
  id: string;
  name: Text;
  procedures: Described[];
  settings: SettingList;
  houseRules: HouseRule[];
}

function lineOf({ body, isProcedure, depth }: Sum): [string, OddsOptions] {
  if (!isProcedure) return [body, { depth }];
  const { procedure, words, settings, houseRules } = readCall(body);
  return [[procedure, ...words].join(' '), { settings, houseRules }];
}

async function workedInFull(sum: Sum): Promise<Worked> {
  if (!sum.isProcedure) return { table: diceOdds(...lineOf(sum)) };
  const { procedure, args, settings } = await findCall(shipped, ...lineOf(sum));
  return { table: procedureOdds(procedure, args, settings), settings };
}

export async function work(sum: Sum): Promise<Worked> {
  const worked = await workedInFull(sum);
  if (sum.brief) for (const outcome of worked.table.outcomes) outcome.p = '';
  return worked;
}

export function roll(sum: Sum): Promise<Rolled> {
  return rollOf(shipped, ...lineOf(sum));
}

export async function offer(id: string): Promise<SystemOffer> {
  const { system, houseRules } = await shipped.loadPack(id);
  const procedures = Object.entries(system.procedures).map(([key, { name, rule, parameters }]) => ({
    id: `${id}.${key}`,
    name,
    rule,
    parameters,
  }));
  return { id, name: system.name, procedures, settings: system.format.settings, houseRules };
}

/** For the outcomes from `first` up to `end`, the exact chance of at least or at most each. */
export function runningFractions(
  fractions: readonly string[],
  mode: 'atLeast' | 'atMost',
  first: number,
  end: number,
): string[] {
  const terms = fractions.map((fraction) => fraction.split('/'));
  const denominators = new Map(terms.map(([, below = '1']) => [below, BigInt(below)]));
  let total = 1n;
  for (const below of denominators.values())
    if (total % below !== 0n) total *= below / greatestCommonDivisor(total, below);
  const writer = new Fractions(total);
  let sum = 0n;
  return terms.slice(0, end).flatMap(([above, below = '1'], index) => {
    const onward = total - sum;
    sum += BigInt(above!) * (total / denominators.get(below)!);
    return index < first ? [] : writer.text(mode === 'atLeast' ? onward : sum);
  });
}

/** The mark makes Excel read UTF-8. Text that a spreadsheet would run as a formula is kept as text. */
export function csv(rows: (string | number)[][]): string {
  return `\uFEFF${papaparse.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

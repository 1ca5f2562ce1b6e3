import { diceOdds } from '../../dice/notation/index.ts';
import type { OddsTable } from '../../dice/odds.ts';
import type { Language } from '../../text/language.ts';
import { answerLine, headingOf, type LineOptions } from '../dice-line.ts';
import { describeOdds } from '../odds-table.ts';
import { print, printJson, type ExitCode } from '../terminal.ts';

interface OddsOptions extends LineOptions {
  all?: boolean;
}

function asData({ meaning, exact, mean, cutShort, outcomes }: OddsTable, language: Language): object {
  return {
    meaning: meaning[language],
    exact,
    mean: mean?.fraction,
    cutShort: cutShort?.fraction,
    outcomes: outcomes.map(({ value, p }) => ({ value, p })),
  };
}

export function run(options: OddsOptions, language: Language): Promise<ExitCode> {
  const { json, all = false } = options;
  return answerLine(options, language, {
    dice: diceOdds,
    async procedure({ procedure, args, settings }) {
      const { procedureOdds } = await import('../../dice/arguments.ts');
      return procedureOdds(procedure, args, settings);
    },
    show(table, call) {
      if (json) printJson(asData(table, language));
      else print([headingOf(table.meaning, call, language), '', ...describeOdds(table, all, language)]);
    },
  });
}

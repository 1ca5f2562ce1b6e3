import { inEveryLanguage, type Text } from '../text/language.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { nearestName } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import { defaultArguments, type Arguments, type Parameter, type Procedure } from './procedure.ts';

export { procedureOdds } from './procedure-odds.ts';
export { rollProcedure } from './procedure-roll.ts';

type Argument = Arguments[string];

const text = textsFrom({
  unknown: {
    en: 'There is no parameter “{name}”. The parameters are: {names}.',
    fr: 'Le paramètre « {name} » n’existe pas. Les paramètres sont : {names}.',
  },
  takesNone: {
    en: 'There is no parameter “{name}”: this procedure takes none.',
    fr: 'Le paramètre « {name} » n’existe pas : cette procédure n’en prend aucun.',
  },
  nearest: { en: '{complaint} Did you mean “{name}”?', fr: '{complaint} Vouliez-vous dire « {name} » ?' },
  number: {
    en: 'Give a whole number from {least} to {most}, not “{found}”.',
    fr: 'Donnez un nombre entier de {least} à {most}, et non « {found} ».',
  },
  counts: {
    en: 'Give {count} whole numbers from 0 to {most} ({labels}), such as {example}, not “{found}”.',
    fr: 'Donnez {count} nombres entiers de 0 à {most} ({labels}), comme {example}, et non « {found} ».',
  },
  choice: {
    en: '“{found}” is not allowed. Choose from: {names}.',
    fr: '« {found} » n’est pas admis. Choisissez parmi : {names}.',
  },
});

const SWITCH_WORDS = new Map(Object.entries({ true: true, false: false, on: true, off: false }));

function whole(found: string, least: number, most: number): number | undefined {
  const value = /^[+-]?\d+$/.test(found.trim()) ? Number(found) || 0 : NaN;
  return value >= least && value <= most ? value : undefined;
}

function among(names: readonly string[], found: string): string | undefined {
  return (
    names.find((name) => name === found) ?? names.find((name) => name.toLowerCase() === found.toLowerCase())
  );
}

function readArgument(parameter: Parameter, found: string): Argument | undefined {
  switch (parameter.kind) {
    case 'number':
      return whole(found, parameter.least, parameter.most);
    case 'counts': {
      const parts = found.toLowerCase().split(parameter.separator ?? ',');
      const counts = parts.map((part) => whole(part, 0, parameter.most));
      const fits = counts.length === parameter.labels.length;
      return fits && counts.every((count) => count !== undefined) ? counts : undefined;
    }
    case 'choice':
      return among(Object.keys(parameter.choices), found);
    case 'switch':
      return SWITCH_WORDS.get(found.toLowerCase());
  }
}

/** An argument as `readArguments` takes it. */
export function writeArgument(parameter: Parameter, value: Argument): string {
  if (typeof value !== 'object') return String(value);
  return value.join(parameter.kind === 'counts' ? parameter.separator : undefined);
}

function withNearest(complaint: Text, typed: string, known: readonly string[]): Text {
  const name = nearestName(typed, known);
  return name === undefined ? complaint : text('nearest', { complaint, name });
}

function whatIsAllowed(parameter: Parameter, found: string): Text {
  if (parameter.kind === 'number')
    return text('number', { least: parameter.least, most: parameter.most, found });
  if (parameter.kind === 'counts') {
    const { labels, most } = parameter;
    return text('counts', {
      count: labels.length,
      most,
      labels: inEveryLanguage((language) => labels.map((label) => label[language]).join(', ')),
      example: writeArgument(parameter, parameter.default),
      found,
    });
  }
  const choices = parameter.kind === 'choice' ? Object.keys(parameter.choices) : ['true', 'false'];
  return withNearest(text('choice', { found, names: choices.join(', ') }), found, choices);
}

/** Reads arguments as they are typed, and fills in the defaults. Throws every problem, under its parameter's name. */
export function readArguments(procedure: Procedure, given: Readonly<Record<string, string>>): Arguments {
  const known = Object.keys(procedure.parameters);
  const args = { ...defaultArguments(procedure) };
  const problems: Problem[] = [];
  for (const [typed, found] of Object.entries(given)) {
    const name = among(known, typed);
    if (name === undefined) {
      const complaint = text(known.length > 0 ? 'unknown' : 'takesNone', {
        name: typed,
        names: known.join(', '),
      });
      problems.push({ place: {}, message: withNearest(complaint, typed, known) });
      continue;
    }
    const parameter = procedure.parameters[name]!;
    const value = readArgument(parameter, found.trim());
    if (value === undefined)
      problems.push({ place: { path: name }, message: whatIsAllowed(parameter, found) });
    else args[name] = value;
  }
  if (problems.length > 0) throw new InputError(problems);
  return args;
}

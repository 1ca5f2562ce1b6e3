import { z } from 'zod';
import { LIMITS } from '../../content/limits.ts';
import { complaint } from '../../content/messages.ts';
import type { OwnFile } from '../../content/own-files.ts';
import { pathName } from '../../content/source.ts';
import { checked, validate } from '../../content/validate.ts';
import type { System } from '../../contract/system.ts';
import { nestsDeeper } from '../../match/nesting.ts';
import type { NewBattle, Upload } from '../../match/online.ts';
import { peopleIn, person, type Seats } from '../../match/seats.ts';
import { InputError } from '../../text/problem.ts';
import { withSuggestion } from '../../text/suggest.ts';
import { textsFrom } from '../../text/words.ts';
import { causeOf } from '../rebuff.ts';

const MOST_FILES = 100;
const name = z.string().min(1).max(300);

const seat = z
  .looseObject({ kind: z.enum(['person', 'bot']) })
  .pipe(
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('person'), realDice: z.boolean().default(false) }),
      z.strictObject({ kind: z.literal('bot'), bot: name.default('captain') }),
    ]),
  );

const schema: z.ZodType<NewBattle> = z.strictObject({
  scenario: name,
  houseRules: z.array(name).max(MOST_FILES).optional(),
  armies: z.array(name).max(MOST_FILES).optional(),
  settings: z.record(name, z.unknown()).optional(),
  seats: z.record(name, seat).optional(),
  files: z
    .array(
      z.strictObject({
        name,
        id: name.optional(),
        text: z.string().optional(),
        base64: z.string().optional(),
      }),
    )
    .max(MOST_FILES)
    .optional(),
});

const flaw = textsFrom({
  notJson: { en: 'The request is not JSON ({cause}).', fr: 'La requête n’est pas du JSON ({cause}).' },
  noSide: { en: 'The scenario has no side “{side}”.', fr: 'Le scénario n’a pas de camp « {side} ».' },
  noBot: { en: 'No bot is called “{bot}”.', fr: 'Aucun automate ne s’appelle « {bot} ».' },
  nobody: {
    en: 'An online battle needs at least one person. Bots fight each other in a playtest.',
    fr: 'Une bataille en ligne demande au moins une personne. Les automates s’affrontent dans un banc d’essai.',
  },
  contents: {
    en: 'Give a file’s contents once, as “text” or as “base64”.',
    fr: 'Donnez le contenu d’un fichier une seule fois, dans « text » ou dans « base64 ».',
  },
});

export function readNewBattle(body: Uint8Array): NewBattle {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(body));
  } catch (error) {
    throw InputError.of(flaw('notJson', { cause: causeOf(error) }));
  }
  if (nestsDeeper(data, LIMITS.nesting)) throw InputError.of(complaint('tooDeep', { most: LIMITS.nesting }));
  return validate(schema, data, (path) => ({ path: pathName(path) }));
}

export function fileOf({ name, id, text, base64 }: Upload): OwnFile {
  if ((text === undefined) === (base64 === undefined)) throw InputError.of(flaw('contents'), { file: name });
  return { name, id, bytes: text === undefined ? Buffer.from(base64!, 'base64') : Buffer.from(text) };
}

export function seatsOf(system: System, sides: readonly string[], wanted: NewBattle['seats'] = {}): Seats {
  const bots = Object.keys(system.bots);
  const seats: Seats = Object.fromEntries(sides.map((side) => [side, person()]));
  checked(
    (path) => ({ path: pathName(['seats', ...path]) }),
    (report) => {
      for (const [side, seat] of Object.entries(wanted)) {
        if (!sides.includes(side)) report([side], withSuggestion(flaw('noSide', { side }), side, sides));
        else if (seat.kind === 'person') seats[side] = person(seat.realDice);
        else if (bots.includes(seat.bot)) seats[side] = seat;
        else report([side, 'bot'], withSuggestion(flaw('noBot', { bot: seat.bot }), seat.bot, bots));
      }
      if (peopleIn(seats).length === 0) report([], flaw('nobody'));
    },
  );
  return seats;
}

import { z } from 'zod';
import { LIMITS } from '../content/limits.ts';
import { pathName } from '../content/source.ts';
import { validate } from '../content/validate.ts';
import { nestsDeeper } from '../match/nesting.ts';
import { LONGEST_CHAT, LONGEST_NAME, type FromScreen } from '../match/online.ts';
import { requestSchemas } from '../match/protocol.ts';
import { Rebuff } from './rebuff.ts';

const CAUSES = {
  notJson: {
    en: 'a message is one JSON object, as text.',
    fr: 'un message est un objet JSON, sous forme de texte.',
  },
  tooDeep: { en: 'it nests too deeply.', fr: 'il est imbriqué trop profondément.' },
};

/** Controls, and the marks that would turn the writing of a whole line round. */
const NOT_TEXT = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

function line(least: number, most: number): z.ZodType<string> {
  return z
    .string()
    .overwrite((text) => text.replace(NOT_TEXT, ' ').trim())
    .min(least)
    .max(most);
}

const id = z.string().max(64).optional();

const SCHEMAS = {
  hello: z.object({ token: z.string(), protocol: z.number().optional() }),
  ping: z.object({}),
  chat: z.object({ text: line(1, LONGEST_CHAT) }),
  name: z.object({ name: line(0, LONGEST_NAME) }),
  rematch: z.object({}),
  ...requestSchemas,
  // Without its number, an undo that is sent again would undo twice.
  undo: z.object({ number: z.number() }),
} satisfies Record<FromScreen['type'], z.ZodType>;

const envelope = z.object({ type: z.enum(Object.keys(SCHEMAS) as FromScreen['type'][]), id });

export function parseMessage(text: string | undefined): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text ?? '');
  } catch {
    throw new Rebuff('malformed', { cause: CAUSES.notJson });
  }
  if (nestsDeeper(data, LIMITS.nesting)) throw new Rebuff('malformed', { cause: CAUSES.tooDeep });
  return data;
}

/** A message's id, if it has one, even when the rest is wrong: its refusal carries it. */
export function idIn(data: unknown): string | undefined {
  return z.object({ id }).safeParse(data).data?.id;
}

export function readMessage(data: unknown): FromScreen {
  const read = <Value>(schema: z.ZodType<Value>): Value =>
    validate(schema, data, (path) => ({ path: pathName(path) }));
  const head = read(envelope);
  return { ...read<object>(SCHEMAS[head.type]), ...head } as FromScreen;
}

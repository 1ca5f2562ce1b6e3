import { z } from 'zod';
import { MILLIMETRE } from '../field/length.ts';
import { textsFrom } from '../text/words.ts';
import { annotated } from './annotations.ts';
import { mention } from './validate.ts';
import { colourSchema, lengthSchema, matching, objectTo, whole } from './values.ts';

/** In place of a colour: that of the side whose piece it is. */
export const LIVERY = 'livery';

/** One shape of a picture. Its path is SVG path data in millimetres, about the picture's centre, with the front up. */
export interface Layer {
  path: string;
  fill?: string | undefined;
  line?: string | undefined;
  /** Of the line, in millimetres. */
  width: number;
  opacity: number;
  /** It is drawn again, mirrored left to right. */
  mirror: boolean;
}

/** A drawing that a pack holds as data. Its layers are painted in order, the first lowest. */
export type Picture = Layer[];

/** How a pack paints a table's cloth or a piece of terrain for itself. Lengths are in millimetres. */
export interface Paint {
  colour: string;
  opacity: number;
  /** Broad, soft patches of other colours. */
  stains: string[];
  /** Lines along the outline, each over the last. */
  edges: { colour: string; width: number; opacity: number }[];
  /** Small pictures, sown about `spacing` apart. */
  scatter: { picture: Picture; spacing: number; turned: boolean }[];
  /** One picture in the middle. */
  picture?: Picture | undefined;
}

const MOST_LAYERS = 60;
const LONGEST_PATH = 4000;
const FURTHEST = 10_000;

const flaw = textsFrom({
  badPath: {
    en: 'This path goes wrong at {found}. Write SVG path data that starts with M, such as “M-5 0 L5 0 L0 -10 Z”.',
    fr: 'Ce tracé est fautif à partir de {found}. Écrivez un tracé SVG qui commence par M, comme « M-5 0 L5 0 L0 -10 Z ».',
  },
  badPaint: {
    en: '{found} is not a colour. Write one like “#8a5a2c”, in quotes, or “livery” for the side’s.',
    fr: '{found} n’est pas une couleur. Écrivez par exemple « #8a5a2c », entre guillemets, ou « livery » pour celle du camp.',
  },
  unpainted: {
    en: 'This shape has neither “fill” nor “line”, and so would not show.',
    fr: 'Cette forme n’a ni « fill » ni « line », et ne se verrait donc pas.',
  },
});

/** How many numbers each command of a path takes. */
const ARITY: Readonly<Record<string, number>> = {
  m: 2,
  l: 2,
  h: 1,
  v: 1,
  c: 6,
  s: 4,
  q: 4,
  t: 2,
  a: 7,
  z: 0,
};
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)/g;

function isCommand(command: string): boolean {
  const arity = ARITY[command[0]!.toLowerCase()];
  const rest = command.slice(1);
  const numbers = rest.match(NUMBER) ?? [];
  if (arity === undefined || /[^\s,]/.test(rest.replace(NUMBER, ''))) return false;
  if (numbers.some((number) => Math.abs(Number(number)) > FURTHEST)) return false;
  return arity === 0 ? numbers.length === 0 : numbers.length > 0 && numbers.length % arity === 0;
}

const pathSchema = annotated(
  z
    .string()
    .trim()
    .max(LONGEST_PATH)
    .check((context) => {
      const commands = context.value.split(/(?=[a-z])/i);
      const wrong = /^m/i.test(context.value) ? commands.find((some) => !isCommand(some)) : commands[0]!;
      if (wrong !== undefined) objectTo(context, flaw('badPath', { found: mention(wrong.trim()) }));
    }),
  { writtenAs: () => z.string() },
);

const pigment = matching(/^(#[0-9a-fA-F]{6}|livery)$/, (found) => flaw('badPaint', { found }));
const opacity = z.number().min(0).max(1).default(1);

const layer = z
  .strictObject({
    path: pathSchema,
    fill: pigment.optional(),
    line: pigment.optional(),
    width: lengthSchema(MILLIMETRE, 0, 500).default(0.7),
    opacity,
    mirror: z.boolean().default(false),
  })
  .check((context) => {
    if (!context.value.fill && !context.value.line) objectTo(context, flaw('unpainted'));
  });

export const pictureSchema: z.ZodType<Picture> = z.array(layer).min(1).max(MOST_LAYERS);

export const paintSchema: z.ZodType<Paint> = z.strictObject({
  colour: colourSchema,
  opacity,
  stains: z.array(colourSchema).max(4).default([]),
  edges: z
    .array(z.strictObject({ colour: colourSchema, width: lengthSchema(MILLIMETRE, 0, 500), opacity }))
    .max(6)
    .default([]),
  scatter: z
    .array(
      z.strictObject({
        picture: pictureSchema,
        spacing: whole(10, 2000),
        turned: z.boolean().default(false),
      }),
    )
    .max(4)
    .default([]),
  picture: pictureSchema.optional(),
});

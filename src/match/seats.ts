import { z } from 'zod';

export type Seat =
  | {
      kind: 'person';
      /** They roll real dice and type in the faces. */
      realDice: boolean;
      /** The keys of the routine questions that they leave to the captain. */
      delegated: string[];
    }
  | { kind: 'bot'; bot: string };

/** By side. */
export type Seats = Record<string, Seat>;

export const seatsSchema: z.ZodType<Seats> = z.record(
  z.string(),
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('person'), realDice: z.boolean(), delegated: z.array(z.string()) }),
    z.object({ kind: z.literal('bot'), bot: z.string() }),
  ]),
);

export function person(realDice = false): Seat {
  return { kind: 'person', realDice, delegated: [] };
}

export function peopleIn(seats: Seats): string[] {
  return Object.keys(seats).filter((side) => seats[side]!.kind === 'person');
}

export function realDiceIn(seats: Seats): string[] {
  return Object.entries(seats).flatMap(([side, seat]) =>
    seat.kind === 'person' && seat.realDice ? [side] : [],
  );
}

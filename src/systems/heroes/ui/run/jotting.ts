import { z } from 'zod';
import type { Content } from '../../pack/content.ts';
import { rollsDue } from '../../due.ts';
import type { Entry } from '../../entries.ts';
import type { Phase } from '../../events.ts';
import { available, stranded } from '../../heroic.ts';
import { inReserve, takingPart } from '../../opportunity.ts';
import { commandsOpenTo } from '../../orders.ts';
import { ALLIES, ENEMY, isDown, type Camp, type View } from '../../state.ts';
import { COMMANDS, keysOf, type Command } from '../../terms.ts';
import { numberIn, typedSchema } from '../fields/typed.ts';
import { opportunityFrom, UNWRITTEN, writtenSchema } from '../fields/written.ts';

const heroes = z.array(z.number()).default([]);

/** What the game master has tapped and typed for a phase, before entering it. */
export const jottingSchema = z.object({
  /** Totals called out, or in an opportunity wounds, by character or by army. */
  typed: z.record(z.string(), typedSchema).default({}),
  commands: z.record(z.string(), z.enum(keysOf(COMMANDS)).nullable()).default({}),
  busy: heroes,
  pause: z.boolean().optional(),
  carriers: z.record(z.string(), z.number().nullable()).default({}),
  opportunity: z.string().optional(),
  writing: z.boolean().default(false),
  written: writtenSchema.default(UNWRITTEN),
  leader: z.number().optional(),
  absent: heroes,
  moving: heroes,
});
export type Jotting = z.infer<typeof jottingSchema>;

export const UNJOTTED: Jotting = jottingSchema.parse({});

/** A phase that waits for its entry. */
export interface Asked {
  content: Content;
  view: View;
  phase: Phase;
  /** Who found the opportunity that is to be offered. */
  finder: number | undefined;
}

function numbersFor(who: readonly number[], { typed }: Jotting): Record<number, number> {
  const numbers = who.map((one) => [one, numberIn(typed[one] ?? '')] as const);
  return Object.fromEntries(numbers.filter((pair): pair is [number, number] => pair[1] !== undefined));
}

function commandFor({ view }: Asked, { commands }: Jotting, camp: Camp): Command | null {
  return commandsOpenTo(view.armies[camp]).find((open) => open === commands[camp]) ?? null;
}

/** What was jotted down before an override may no longer hold, so each choice is kept only while it is open. */
function choicesFor(asked: Asked, jotting: Jotting): Entry {
  const { content, view, phase: type, finder } = asked;
  const standing = (hero: number | undefined): hero is number =>
    hero !== undefined && !isDown(view.party[hero]!);
  switch (type) {
    case 'orders':
      return { type, commands: [commandFor(asked, jotting, ALLIES), commandFor(asked, jotting, ENEMY)] };
    case 'individual':
      return { type, busy: jotting.busy };
    case 'damage':
      return { type };
    case 'heroic': {
      const pairs = stranded(view).map((hero): [number, number] => [hero, jotting.carriers[hero] ?? -1]);
      return { type, carriers: Object.fromEntries(pairs.filter(([, by]) => available(view).includes(by))) };
    }
    case 'offer': {
      const { opportunity = inReserve(content, view)[0] ?? content.prepared[0]! } = jotting;
      const leader = [jotting.leader, finder, ...available(view)].find(standing);
      return {
        type,
        opportunity: jotting.writing ? opportunityFrom(jotting.written) : opportunity,
        ...(leader !== undefined && { leader }),
        friends: available(view).filter((hero) => hero !== leader && !jotting.absent.includes(hero)),
      };
    }
    case 'opportunity':
      return { type, wounds: numbersFor(takingPart(view.exploit!), jotting) };
    case 'placement':
      return { type, moving: jotting.moving.filter(standing).sort((a, b) => a - b) };
  }
}

/** The entry that a tap would now make. */
export function entryFrom(asked: Asked, jotting: Jotting): Entry {
  const entry = choicesFor(asked, jotting);
  const rolling = rollsDue(asked.content, asked.view, entry).map(({ who }) => who);
  const called = numbersFor(rolling, jotting);
  const anyCalled = Object.keys(called).length > 0;
  // Players who roll their own tests will want to roll their own damage.
  if (entry.type === 'individual') return { ...entry, called, pause: jotting.pause ?? anyCalled };
  return anyCalled ? ({ ...entry, called } as Entry) : entry;
}

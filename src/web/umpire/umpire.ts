import { useState } from 'react';
import type { Override } from '../../engine/override.ts';
import type { Session, Showing } from '../battle/session.ts';

/** Umpire mode on one screen. */
export interface Umpire {
  /** The umpire has the table, in place of the question. */
  on: boolean;
  /** Absent while there is no question to step in at. */
  toggle: (() => void) | undefined;
  /** The piece that is being changed. */
  held: string | undefined;
  /** It also puts the last refusal out of sight. */
  hold: (piece: string | undefined) => void;
  /** Whether it was made. A refusal is shown by the session. */
  make: (override: Override) => Promise<boolean>;
}

export function useUmpire(session: Session, { update, curtain, telling }: Showing): Umpire {
  const [open, setOpen] = useState(false);
  const [held, setHeld] = useState<string>();
  // When play moves on, or the screen changes hands, the question takes the table back.
  if ((curtain || telling) && open) setOpen(false);
  const asked = update.question !== null && !curtain && !telling;
  const on = asked && open;
  const hold = (piece: string | undefined): void => {
    session.dismissRefusal();
    setHeld(piece);
  };
  const toggle = (): void => {
    hold(undefined);
    setOpen(!on);
  };
  const make = async (override: Override): Promise<boolean> => {
    const made = await session.override(override);
    if (made && override.type === 'next') setOpen(false);
    return made;
  };
  return { on, toggle: asked ? toggle : undefined, held, hold, make };
}

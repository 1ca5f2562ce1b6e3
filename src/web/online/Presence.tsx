import type { ReactNode } from 'react';

/** Filled or hollow, so that colour is not the only sign. */
export function Lamp({ lit }: { lit: boolean }): ReactNode {
  return <span className={lit ? 'lamp lit' : 'lamp'} aria-hidden="true" />;
}

export function Presence({ lit, children }: { lit: boolean; children: ReactNode }): ReactNode {
  return (
    <span className="presence">
      <Lamp lit={lit} /> {children}
    </span>
  );
}

import type { ReactNode } from 'react';

/** A side's colour, as a little shield beside its name. */
export function Swatch({ colour }: { colour: string | undefined }): ReactNode {
  return (
    <svg className="swatch" viewBox="0 0 14 16" aria-hidden="true">
      <path d="M1 1h12v7c0 4-4 6-6 7-2-1-6-3-6-7z" fill={colour} />
    </svg>
  );
}

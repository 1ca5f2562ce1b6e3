import type { CSSProperties, ReactNode } from 'react';
import type { SceneTable } from '../../contract/scene.ts';

interface Props {
  table: SceneTable;
  scale: number;
  className: string;
  style?: CSSProperties;
  /** In table coordinates. */
  children: ReactNode;
}

/** A sheet the size of the table, which is painted only when something on it changes. */
export function Layer({ table, scale, className, style, children }: Props): ReactNode {
  return (
    <svg
      className={`layer ${className}`}
      style={style}
      width={table.width * scale}
      height={table.depth * scale}
    >
      <g transform={`scale(${scale})`}>{children}</g>
    </svg>
  );
}

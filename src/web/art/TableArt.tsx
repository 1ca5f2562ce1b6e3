import { memo, useId, type ReactElement } from 'react';
import type { SceneTable } from '../../contract/scene.ts';
import { DrawingView } from './DrawingView.tsx';
import { paintTable } from '../../paint/terrain/table.ts';

export const TableArt = memo(function TableArt({ table }: { table: SceneTable }): ReactElement {
  return <DrawingView drawing={paintTable(table, useId())} />;
});

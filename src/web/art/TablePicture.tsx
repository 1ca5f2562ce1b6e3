import { useId, useMemo, type ReactElement } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { paintScene } from '../../paint/scene.ts';
import { DrawingView } from './DrawingView.tsx';

export function TablePicture({ scene, label }: { scene: Scene; label: string }): ReactElement {
  const prefix = useId();
  const drawing = useMemo(() => {
    const picture = paintScene(scene, prefix);
    return { ...picture, attributes: { ...picture.attributes, role: 'img', 'aria-label': label } };
  }, [scene, prefix, label]);
  return <DrawingView drawing={drawing} />;
}

import type { ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import type { CameraControls } from './camera.ts';
import { ZOOM_STEP } from './gestures.ts';

/** The camera's buttons, after any others. */
export function TableTools({
  controls,
  children,
}: {
  controls: CameraControls;
  children?: ReactNode;
}): ReactNode {
  const words = useWords();
  return (
    <div className="table-tools">
      {children}
      <IconButton icon="plus" label={words.say('table.zoomIn')} onClick={() => controls.zoomBy(ZOOM_STEP)} />
      <IconButton
        icon="minus"
        label={words.say('table.zoomOut')}
        onClick={() => controls.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton icon="fit" label={words.say('table.fit')} onClick={controls.fit} />
    </div>
  );
}

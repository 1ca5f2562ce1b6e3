import { useCallback, type ReactNode } from 'react';
import type { Setup } from '../../../content/pack.ts';
import type { Drawing } from '../../../contract/drawing.ts';
import { DrawingView } from '../../../web/art/DrawingView.tsx';
import { useLoaded } from '../../../web/frame/work.ts';
import { desk } from '../../../web/worker/connect.ts';
import { filesFor } from '../../../web/workshop/own-content.ts';
import { prepare } from '../pack/content.ts';
import type { HeroesPack } from '../pack/schema.ts';
import { panorama, sightOf } from '../presentation/panorama.ts';
import { startState } from '../state.ts';

async function paint(scenario: string): Promise<Drawing> {
  const content = prepare(
    (await desk.setupOf({ scenario }, await filesFor([scenario]))) as Setup<HeroesPack>,
  );
  const party = content.party.map(({ figure }) => figure);
  return panorama(sightOf(content, startState(content)), party);
}

export function Picture({ scenario, label }: { scenario: string; label: string }): ReactNode {
  const { value } = useLoaded(useCallback(() => paint(scenario), [scenario]));
  return value && <DrawingView drawing={value} role="img" aria-label={label} />;
}

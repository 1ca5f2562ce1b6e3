import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { InputError } from '../../text/problem.ts';
import { fixturesOf } from '../battle/kit.ts';
import { Waiting } from '../frame/Page.tsx';
import { useLoaded } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';
import { onAnnounced } from './herald.ts';
import { ownScreens } from './screens.ts';

const NO_DISPLAY = {
  en: 'This game has no display for its players. Open the battle from the first page.',
  fr: 'Ce jeu n’a pas d’écran pour les joueurs. Ouvrez la bataille depuis la première page.',
};

/** Follows a battle that another window of this browser runs. It needs no server. */
export function DisplayPage({ id }: { id: string }): ReactNode {
  const [wanted, setWanted] = useState({ id });
  useEffect(() => onAnnounced(id, () => setWanted({ id })), [id]);
  const { value, problems } = useLoaded(
    useCallback(async () => {
      const { opening, frame } = await desk.lookOn(wanted.id);
      const own = ownScreens(opening.system);
      if (!own) throw InputError.of(NO_DISPLAY);
      return { own, frame, fixtures: await fixturesOf(opening) };
    }, [wanted]),
  );
  if (!value || problems) return <Waiting problems={problems} />;
  return <value.own.Display id={id} fixtures={value.fixtures} frame={value.frame} />;
}

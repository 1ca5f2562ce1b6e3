import type { ReactNode } from 'react';
import { ReplayLink } from '../../../../web/battle/venue.tsx';
import { address } from '../../../../web/frame/route.ts';
import { useWords } from '../../../../web/frame/words.ts';
import { Armies } from '../board/Armies.tsx';
import { ChronicleButtons, Story, Verdict } from '../board/ChronicleView.tsx';
import { useStage } from '../board/Stage.tsx';

export function Ending({ system }: { system: string }): ReactNode {
  const words = useWords();
  const { id } = useStage();
  return (
    <div className="h-desk">
      <div className="h-scroll">
        <Armies />
        <Verdict />
        <p className="row">
          <ReplayLink id={id} />
          <a className="button" href={address('new', system)}>
            {words.say('end.another')}
          </a>
        </p>
        <Story />
      </div>
      <div className="h-actions">
        <ChronicleButtons />
      </div>
    </div>
  );
}

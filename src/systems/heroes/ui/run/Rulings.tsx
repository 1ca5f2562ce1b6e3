import type { ReactNode } from 'react';
import { ARMY_NUMBERS, HERO_NUMBERS, UNRESTED, type Entry } from '../../entries.ts';
import type { Phase } from '../../events.ts';
import { messages } from '../../messages/index.ts';
import { isWithin } from '../../refusals.ts';
import { CAMPS, isDown, type Camp } from '../../state.ts';
import { LADDER, MORALES, OUTCOMES, RANGES, type Range } from '../../terms.ts';
import { useStage } from '../board/Stage.tsx';
import { numberIn } from '../fields/typed.ts';
import { useHeroesWords } from '../words.ts';
import { Ruling, type Changes, type Ruled } from './Ruling.tsx';
import { useEnter } from './running.ts';

const PLACES = { melee: messages['place.melee'], rear: messages['place.rear'] };
const RUNGS = Object.fromEntries(LADDER.map((morale, rung) => [rung, MORALES[morale]]));

interface Props {
  onDone: () => void;
}

function numbers(ranges: Readonly<Record<string, Range>>): Record<string, Ruled> {
  return Object.fromEntries(Object.entries(ranges).map(([field, range]) => [field, { range }]));
}

function Decree({ entry, onDone, children }: Props & { entry: Entry; children: string }): ReactNode {
  const enter = useEnter();
  return <button onClick={() => void enter(entry).then((taken) => taken && onDone())}>{children}</button>;
}

export function HeroRuling({
  hero,
  phase,
  onDone,
}: Props & { hero: number; phase: Phase | undefined }): ReactNode {
  const words = useHeroesWords();
  const now = useStage().view.party[hero]!;
  const fields = ({ health, fullHealth }: Changes): Record<string, Ruled> => {
    const full = numberIn(String(fullHealth ?? now.fullHealth)) ?? NaN;
    // Health that is left alone is cut to a new maximum by the rules.
    const most = Math.max(
      isWithin(full, RANGES.health) ? full : now.fullHealth,
      health === undefined ? now.health : 0,
    );
    return { ...numbers({ ...HERO_NUMBERS, health: [0, most] }), place: { choices: PLACES }, armour: {} };
  };
  return (
    <Ruling
      subject={`hero${hero}`}
      now={now}
      fields={fields}
      entry={(set) => ({ type: 'hero', hero, set })}
      onDone={onDone}
    >
      {!isDown(now) && phase !== 'offer' && phase !== 'opportunity' && (
        <Decree entry={{ type: 'grant', hero }} onDone={onDone}>
          {words.say('ruling.grant')}
        </Decree>
      )}
    </Ruling>
  );
}

export function ArmyRuling({ camp, onDone }: Props & { camp: Camp }): ReactNode {
  const fields = {
    ...numbers(ARMY_NUMBERS),
    supplies: { range: RANGES.supplies, blank: '∞' },
    morale: { choices: RUNGS },
    denied: {},
  };
  return (
    <Ruling
      subject={`army${camp}`}
      now={useStage().view.armies[camp]}
      fields={() => fields}
      entry={(set) => ({ type: 'army', army: camp, set })}
      onDone={onDone}
    />
  );
}

export function BattleRuling({ onDone }: Props): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { clash, unrested } = view;
  const fields = { ...(clash && { outcome: { choices: OUTCOMES } }), unrested: { range: UNRESTED } };
  return (
    <Ruling
      subject="battle"
      now={{ outcome: clash?.outcome, unrested }}
      fields={() => fields}
      entry={(set) => ({ type: 'battle', set })}
      onDone={onDone}
    >
      <h3>{words.say('ruling.end')}</h3>
      {[...CAMPS, null].map((winner) => (
        <Decree key={winner ?? 'none'} entry={{ type: 'end', winner }} onDone={onDone}>
          {winner === null
            ? words.say('ruling.draw')
            : words.say('ruling.winner', { army: content.armies[winner].name })}
        </Decree>
      ))}
    </Ruling>
  );
}

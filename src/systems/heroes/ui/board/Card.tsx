import './card.css';
import type { ReactNode } from 'react';
import { DYES } from '../../../../contract/art/pigments.ts';
import { useVenue } from '../../../../web/battle/venue.tsx';
import { IconButton } from '../../../../web/frame/Icon.tsx';
import { dyeOf, stakesOf } from '../../faces/opportunity-card.ts';
import type { Opportunity } from '../../pack/schema.ts';
import { isWithin } from '../../refusals.ts';
import type { Exploit } from '../../state.ts';
import { RANGES } from '../../terms.ts';
import { useHeroesWords } from '../words.ts';
import { Clock } from './Clock.tsx';

export function Score({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const words = useHeroesWords();
  const { score } = opportunity;
  return (
    <span
      className="h-score"
      style={{ background: DYES[dyeOf(opportunity)] }}
      role="img"
      aria-label={`${words.say('card.score')} ${score}`}
    >
      {score}
    </span>
  );
}

/** H7. It shows what it is given: the players' view holds neither the opposition nor the price of failure. */
export function Card({
  opportunity,
  children,
}: {
  opportunity: Opportunity;
  children?: ReactNode;
}): ReactNode {
  const words = useHeroesWords();
  const { name, scene, objective, opposition } = opportunity;
  const stakes = stakesOf(opportunity, words);
  return (
    <article className="h-card" style={{ '--dye': DYES[dyeOf(opportunity)] } as object}>
      <h3>
        {words.read(name)} <Score opportunity={opportunity} />
      </h3>
      {scene && <p className="scene">{words.read(scene)}</p>}
      <p className="objective">{words.read(objective)}</p>
      {(opposition ?? stakes.length > 0) && (
        <p className="stakes">{[...(opposition ? [words.read(opposition)] : []), ...stakes].join(' ')}</p>
      )}
      {children}
    </article>
  );
}

/** The card in play, with its round and its timer. Only the game master, who has `onRound`, moves them. */
export function ExploitCard({
  exploit,
  onRound,
}: {
  exploit: Exploit;
  onRound?: (round: number) => void;
}): ReactNode {
  const words = useHeroesWords();
  const { opportunity, round } = exploit;
  const { rounds = Infinity } = opportunity;
  // The timer is kept on the game master's device, and does not travel.
  const timed = useVenue() === null || onRound !== undefined;
  const step = (icon: 'minus' | 'plus', to: number): ReactNode =>
    onRound && (
      <IconButton
        icon={icon}
        label={words.say(`round.${icon}`)}
        disabled={!isWithin(to, RANGES.rounds)}
        onClick={() => onRound(to)}
      />
    );
  return (
    <Card opportunity={opportunity}>
      <footer>
        <div className={round < rounds ? 'h-counter' : 'h-counter over'}>
          <span>{words.say(round < rounds ? 'round' : round === rounds ? 'round.last' : 'round.over')}</span>
          {step('minus', round - 1)}
          <b role="status">{opportunity.rounds ? `${round}/${rounds}` : round}</b>
          {step('plus', round + 1)}
        </div>
        {timed && <Clock controls={onRound !== undefined} />}
      </footer>
    </Card>
  );
}

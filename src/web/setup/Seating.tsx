import type { ReactNode } from 'react';
import type { Side } from '../../content/pack.ts';
import type { Seat, Seats } from '../../match/seats.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded } from '../frame/work.ts';
import { findServer } from '../online/api.ts';
import { useOnlineWords } from '../online/words.ts';

export interface SeatingChoice {
  /** In the order of the sides: `me`, `friend`, `online`, or a bot's name. */
  sitters: string[];
  realDice: boolean;
}

const PEOPLE = ['me', 'friend'] as const;
export const ONLINE = 'online';
const STRENGTHS = ['easy', 'middling', 'strong'] as const;
const USUAL_BOT = 'captain';

export const FIRST_SEATING: SeatingChoice = { sitters: ['me'], realDice: false };

export function sitsHere(sitter: string | undefined): boolean {
  return PEOPLE.some((person) => person === sitter);
}

export function seatsFor(sides: readonly Side[], { sitters, realDice }: SeatingChoice): Seats {
  const seatOf = (sitter = USUAL_BOT): Seat =>
    sitter === ONLINE || sitsHere(sitter)
      ? { kind: 'person', realDice, delegated: [] }
      : { kind: 'bot', bot: sitter };
  return Object.fromEntries(sides.map(({ id }, index) => [id, seatOf(sitters[index])]));
}

interface Props {
  sides: readonly Side[];
  bots: readonly string[];
  seating: SeatingChoice;
  onChange: (seating: SeatingChoice) => void;
}

export function Seating({ sides, bots, seating, onChange }: Props): ReactNode {
  const words = useWords();
  const onlineWords = useOnlineWords();
  const server = useLoaded(findServer).value;
  const sitters = sides.map((_, index) => seating.sitters[index] ?? USUAL_BOT);
  const offered = bots.slice(-STRENGTHS.length);
  return (
    <fieldset>
      <legend>{words.say('setup.seats')}</legend>
      {sides.map((side, index) => (
        <label className="field" key={side.id}>
          <span>
            <Swatch colour={side.colour} /> {words.read(side.name)}
          </span>
          <select
            value={sitters[index]}
            onChange={({ target }) => onChange({ ...seating, sitters: sitters.with(index, target.value) })}
          >
            {PEOPLE.map((person) => (
              <option key={person} value={person}>
                {words.say(`seat.${person}`)}
              </option>
            ))}
            {server ? (
              <option value={ONLINE}>{onlineWords.say('seat.online')}</option>
            ) : (
              <option disabled>{onlineWords.say('seat.noServer')}</option>
            )}
            {offered.map((bot, rank) => (
              <option key={bot} value={bot}>
                {words.say(`seat.${STRENGTHS.at(rank - offered.length)!}`)}
              </option>
            ))}
          </select>
        </label>
      ))}
      {sitters.includes(ONLINE) && <small>{onlineWords.say('seat.onlineMeaning')}</small>}
      <label className="check">
        <input
          type="checkbox"
          checked={seating.realDice}
          onChange={({ target }) => onChange({ ...seating, realDice: target.checked })}
        />
        <span>
          {words.say('setup.realDice')}
          <small>{words.say('setup.realDiceMeaning')}</small>
        </span>
      </label>
    </fieldset>
  );
}

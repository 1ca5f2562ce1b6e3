import { useState, type ReactNode } from 'react';
import { recall, remember } from '../frame/memory.ts';
import { NameField } from './NameField.tsx';
import { ticketFor } from './tickets.ts';
import { useVisit } from './visit.ts';
import { nameOf, useOnlineWords } from './words.ts';

/** A guest has seen nothing but a link: it tells them their side, and asks their name once. */
export function Greeting(): ReactNode {
  const words = useOnlineWords();
  const { pass, roster } = useVisit();
  const key = `greeted.${pass.id}`;
  const [greeted, setGreeted] = useState(() => recall('localStorage', key) === true);
  const side = roster.sides.find(({ id }) => id === roster.side);
  const founder = Boolean(ticketFor(pass.id, pass.token)?.invitations.length);
  if (!side || founder || greeted || nameOf(roster, side.id) !== undefined) return null;
  const close = (): void => {
    remember('localStorage', key, true);
    setGreeted(true);
  };
  return (
    <form
      className="online-notice"
      aria-label={words.say('greeting.title')}
      onSubmit={(event) => {
        event.preventDefault();
        close();
      }}
    >
      <p>{words.say('greeting', { side: side.name })}</p>
      <NameField />
      <button>{words.say('greeting.done')}</button>
    </form>
  );
}

import { useRef, useState, type ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { recall, remember } from '../frame/memory.ts';
import { address } from '../frame/route.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { Chat, Said } from './Chat.tsx';
import { NameField } from './NameField.tsx';
import { Lamp, Presence } from './Presence.tsx';
import { useVisit } from './visit.ts';
import { nameOf, playerOf, useOnlineWords } from './words.ts';

const BUBBLE = 'M4 5h16v11H11l-5 4v-4H4z';

function Drawer({ onClose }: { onClose: () => void }): ReactNode {
  const words = useOnlineWords();
  const close = useWords().say('close');
  const { pass, roster, company } = useVisit();
  const spectators = company?.spectators ?? 0;
  return (
    <section
      className="table-talk"
      role="dialog"
      aria-label={words.say('chat.title')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="table-talk-head">
        <h2>{words.say('chat.title')}</h2>
        <IconButton icon="close" label={close} onClick={onClose} />
      </div>
      <ul className="company">
        {roster.sides.map(({ id, colour, bot }) => {
          const screens = company?.screens[id] ?? 0;
          return (
            <li key={id}>
              <span>
                <Swatch colour={colour} /> {playerOf(words, roster, id)}
              </span>
              {!bot && <Presence lit={screens > 0}>{words.say('presence', { screens })}</Presence>}
            </li>
          );
        })}
        <li>
          <a href={address('invite', pass.id, pass.token)}>{words.say('links')}</a>
          <span className="presence">{words.say('spectators', { count: spectators })}</span>
        </li>
      </ul>
      <NameField />
      <Chat />
    </section>
  );
}

/** In the top bar: whether the others are there, and the chat. */
export function TableTalk(): ReactNode {
  const words = useOnlineWords();
  const { pass, roster, company, chat, status } = useVisit();
  const key = `read.${pass.id}`;
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const [readAt, setReadAt] = useState(() => Number(recall('localStorage', key)) || 0);
  const unread = open ? [] : chat.filter(({ side, at }) => side !== roster.side && at > readAt);
  const others = roster.sides.filter(({ id, bot }) => !bot && id !== roster.side);
  const toggle = (): void => {
    const last = chat.at(-1)?.at ?? 0;
    remember('localStorage', key, last);
    setReadAt(last);
    setOpen(!open);
    if (open) button.current?.focus();
  };
  const latest = unread.at(-1);
  return (
    <>
      <button
        className="talk-button"
        aria-expanded={open}
        ref={button}
        onClick={toggle}
        onKeyDown={(event) => open && event.key === 'Escape' && toggle()}
      >
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={BUBBLE} />
        </svg>
        <span className="unseen">{words.say('chat')}</span>
        {others.map(({ id, name }) => {
          const screens = status === 'live' ? (company?.screens[id] ?? 0) : 0;
          return (
            <span key={id} className="talk-player">
              <bdi>{nameOf(roster, id) ?? words.read(name)}</bdi> <Lamp lit={screens > 0} />
              <span className="unseen">{words.say('presence', { screens })}</span>
            </span>
          );
        })}
        {latest && (
          <span className="unread">
            <span aria-hidden="true">{unread.length}</span>
            <span className="unseen">{words.say('chat.unread', { count: unread.length })}</span>
          </span>
        )}
      </button>
      <div className="contents" aria-live="polite">
        {latest && (
          <p key={latest.at} className="chat-line passing">
            <Said line={latest} />
          </p>
        )}
      </div>
      {open && <Drawer onClose={toggle} />}
    </>
  );
}

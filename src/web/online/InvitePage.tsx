import { useState, type ReactNode } from 'react';
import { Page } from '../frame/Page.tsx';
import { address } from '../frame/route.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useLoaded } from '../frame/work.ts';
import { findServer, type Pass } from './api.ts';
import { Arriving } from './Arriving.tsx';
import { GuestLink } from './GuestLink.tsx';
import { LineNotice } from './LineNotice.tsx';
import { Link, LinkCard } from './LinkCard.tsx';
import { NameField } from './NameField.tsx';
import { OwnLink } from './OwnLink.tsx';
import { Presence } from './Presence.tsx';
import { ticketFor } from './tickets.ts';
import { useVisit } from './visit.ts';
import { playerOf, useOnlineWords } from './words.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1])$/;

function Invitation({ side, token, url }: { side: string | null; token: string; url: string }): ReactNode {
  const words = useOnlineWords();
  const { roster, company } = useVisit();
  if (side === null) {
    const [who, count] = [words.say('invite.spectators'), company?.spectators ?? 0];
    const status = <Presence lit={count > 0}>{words.say('spectators', { count })}</Presence>;
    return (
      <LinkCard title={who} status={status} meaning={words.say('invite.watching')}>
        <Link url={url} who={who} />
      </LinkCard>
    );
  }
  const [who, screens, own] = [
    playerOf(words, roster, side),
    company?.screens[side] ?? 0,
    side === roster.side,
  ];
  return (
    <LinkCard
      title={
        <>
          <Swatch colour={roster.sides.find(({ id }) => id === side)?.colour} /> {who}
        </>
      }
      status={<Presence lit={screens > 0}>{words.say('presence', { screens })}</Presence>}
      meaning={words.say(own ? 'invite.own' : 'invite.seat')}
    >
      {own ? <OwnLink url={url} who={who} /> : <GuestLink token={token} url={url} who={who} />}
    </LinkCard>
  );
}

function Invitations(): ReactNode {
  const words = useOnlineWords();
  const { pass, connection, summary } = useVisit();
  const networkUrls = useLoaded(findServer).value?.networkUrls;
  const [chosen, setChosen] = useState<string>();
  const root = chosen ?? networkUrls?.[0] ?? location.href;
  const others =
    ticketFor(pass.id, pass.token)?.invitations.filter(({ token }) => token !== pass.token) ?? [];
  const lead = others.some(({ side }) => side !== null) ? 'invite.lead' : 'invite.leadWatchers';
  const title = words.say('invite.title', { scenario: summary.scenario });
  return (
    <Page section="play" title={title}>
      <h1>{title}</h1>
      {others.length > 0 && <p className="lead">{words.say(lead)}</p>}
      <LineNotice connection={connection} />
      {networkUrls?.length === 0 && LOOPBACK.test(location.hostname) && (
        <div className="online-notice calm">
          <p>{words.say('invite.loopback')}</p>
          <code>sandtable serve --host 0.0.0.0</code>
        </div>
      )}
      <div className="invite-actions">
        <a className="button primary large" href={address('online', pass.id, pass.token)}>
          {words.say('invite.go')}
        </a>
        <NameField />
        {networkUrls && networkUrls.length > 1 && (
          <label className="field">
            <span>{words.say('invite.address')}</span>
            <select value={root} onChange={({ target }) => setChosen(target.value)}>
              {networkUrls.map((url) => (
                <option key={url}>{url}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div className="link-cards">
        {[...others, { side: summary.side, token: pass.token }].map(({ side, token }) => (
          <Invitation
            key={token}
            side={side}
            token={token}
            url={new URL(address('online', pass.id, token), root).href}
          />
        ))}
      </div>
    </Page>
  );
}

export function InvitePage(pass: Pass): ReactNode {
  return (
    <Arriving key={pass.token} pass={pass}>
      <Invitations />
    </Arriving>
  );
}

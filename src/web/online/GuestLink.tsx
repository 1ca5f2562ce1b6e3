import { useEffect, useState, type ReactNode } from 'react';
import { isUnknownLink, summaryOf } from './api.ts';
import { Link } from './LinkCard.tsx';
import { useVisit } from './visit.ts';
import { useOnlineWords } from './words.ts';

/** Another player's link, until they replace it. That closes their screens, so it is tried at each coming and going. */
export function GuestLink({ token, url, who }: { token: string; url: string; who: string }): ReactNode {
  const words = useOnlineWords();
  const { pass, company } = useVisit();
  const [replaced, setReplaced] = useState(false);
  useEffect(() => {
    summaryOf({ id: pass.id, token }).catch((error: unknown) => isUnknownLink(error) && setReplaced(true));
  }, [pass.id, token, company]);
  return replaced ? (
    <p className="qr covered">{words.say('invite.replaced')}</p>
  ) : (
    <Link url={url} who={who} />
  );
}

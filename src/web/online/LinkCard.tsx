import { useRef, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useOnlineWords } from './words.ts';

/** Dark on white in either theme, with its quiet margin: that is what cameras read. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#1d1610" />
    </svg>
  );
}

export function Link({ url, who }: { url: string; who: string }): ReactNode {
  const words = useOnlineWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current!.select();
    // oxlint-disable-next-line typescript/no-deprecated -- `navigator.clipboard` is missing over plain HTTP.
    if (document.execCommand('copy')) setCopied(url);
  };
  return (
    <>
      <div className="composer">
        <input
          ref={field}
          type="text"
          readOnly
          value={url}
          aria-label={words.say('invite.link', { who })}
          onFocus={({ target }) => target.select()}
        />
        <button onClick={copy} aria-live="polite">
          {words.say(copied === url ? 'invite.copied' : 'invite.copy')}
        </button>
        {/* Only a secure page can share. It rejects when the user closes the sheet, which is no fault. */}
        {'share' in navigator && (
          <button onClick={() => void navigator.share({ url }).catch(() => undefined)}>
            {words.say('invite.share')}
          </button>
        )}
      </div>
      <QrCode text={url} label={words.say('invite.code', { who })} />
    </>
  );
}

interface Props {
  title: ReactNode;
  status: ReactNode;
  meaning: string;
  children: ReactNode;
}

export function LinkCard({ title, status, meaning, children }: Props): ReactNode {
  return (
    <section className="link-card">
      <header>
        <h2>{title}</h2>
        {status}
      </header>
      <p className="quiet">{meaning}</p>
      <div className="link-body">{children}</div>
    </section>
  );
}

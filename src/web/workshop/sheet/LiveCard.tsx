import { useMemo, type ReactNode } from 'react';
import { liveCard } from '../../../print/live-card.ts';
import { DrawingView } from '../../art/DrawingView.tsx';
import { IconButton } from '../../frame/Icon.tsx';
import { printAddress } from '../../print/address.ts';
import { keysOf } from '../model/changes.ts';
import { holdersOf, partsOf, sentenceOf } from '../model/entries.ts';
import { entryName, nameAt } from '../model/naming.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop, useWorkshopWords, type Shop } from '../shop.ts';
import type { Language } from '../../../text/language.ts';

const MOST_HOLDERS = 12;

function cardOf(
  system: Shop['system'],
  reading: Shop['reading'],
  [table, key]: [string, string],
  language: Language,
): ReturnType<typeof liveCard> {
  try {
    return liveCard(system, reading.pack, table, key, language);
  } catch (error) {
    // A card is drawn from a checked pack, and may trip on a name that leads nowhere.
    if (reading.flaws.length > 0) return undefined;
    throw error;
  }
}

/** An entry with no card of its own, such as an ability, is shown on the first card that bears it. */
export function LiveCard({ table, entryKey: key }: { table: string; entryKey: string }): ReactNode {
  const words = useWorkshopWords();
  const { language } = words;
  const { system, project, reading, show, leave } = useShop();
  const { card, holders, parts, isOwn } = useMemo(() => {
    const holders = holdersOf(system, reading.data, table, key);
    const own = cardOf(system, reading, [table, key], language);
    const parts = partsOf(system, reading.data, table, key).flatMap((path) => {
      const face = cardOf(system, reading, path, language)?.front;
      return face ? { path, face } : [];
    });
    return {
      holders,
      parts,
      isOwn: own !== undefined,
      card: own ?? (holders[0] && cardOf(system, reading, holders[0], language)),
    };
  }, [system, reading, table, key, language]);
  const sentence = sentenceOf(system, reading.pack, table, key);
  /** A card goes by its number, or else by its name, unless that is another's too or would read as a list. */
  const printedAs = ([from, id]: readonly [string, string]): string => {
    const nameOf = (each: string): string | undefined => nameAt(reading.data, [from, each], words);
    const name = nameOf(id) ?? id;
    const shared = keysOf(reading.data[from]).some((other) => other !== id && nameOf(other) === name);
    return /^\d+$/.test(id) || shared || name.includes(',') ? id : name;
  };
  const flawed = flawsUnder(reading, [table, key]).length > 0;

  return (
    <div className="live-card">
      {card ? (
        <DrawingView
          drawing={card.front.drawing}
          className="live-face"
          role="img"
          aria-label={card.front.description}
        />
      ) : (
        flawed && <p className="live-face blank">{words.say('entry.noCard')}</p>
      )}
      {isOwn && reading.flaws.length === 0 && (
        <span className="live-print">
          <IconButton
            icon="printer"
            label={words.say('entry.print', { count: parts.length })}
            onClick={() =>
              leave(
                printAddress({
                  scenario: project.id,
                  only: [[table, key] as const, ...parts.map(({ path }) => path)].map(printedAs),
                }),
              )
            }
          />
        </span>
      )}
      <div className="live-notes">
        {parts.length > 0 && (
          <div className="live-parts">
            {parts.map(({ path, face }, index) => (
              <button
                key={index}
                aria-label={words.say('entry.open', {
                  name: entryName(system, reading.data, ...path, words),
                })}
                onClick={() => show(path)}
              >
                <DrawingView drawing={face.drawing} aria-hidden="true" />
              </button>
            ))}
          </div>
        )}
        {sentence && !isOwn && <p className="live-sentence">{words.read(sentence)}</p>}
        {card?.warnings.map((warning, index) => (
          <small key={index} className="flaw">
            {words.read(warning)}
          </small>
        ))}
        {holders.length > 0 && (
          <p className="holders">
            <small>{words.say('entry.usedBy', { count: holders.length })}</small>
            {holders.slice(0, MOST_HOLDERS).map((path) => (
              <button key={path.join()} className="plain" onClick={() => show(path)}>
                {entryName(system, reading.data, ...path, words)}
              </button>
            ))}
          </p>
        )}
        {holders.length === 0 && table === 'abilities' && <small>{words.say('entry.unused')}</small>}
      </div>
    </div>
  );
}

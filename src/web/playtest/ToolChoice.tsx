import type { ReactNode } from 'react';
import { TOOLS, type Tool } from './address.ts';
import { useLabWords } from './messages.ts';

const EMBLEMS: Record<Tool, string> = {
  playtest: 'M4 3l13 13M20 3L7 16M14 19l6-6M4 13l6 6M17 16l4 4M7 16l-4 4',
  compare: 'M12 3v17M8 20h8M5 6h14M5 6l-3 8h6zM19 6l-3 8h6z',
  sweep: 'M3 3v17h18M6 17c7 0 5-11 14-11M6 11.5h2M17 11.5h3',
  price: 'M4 7c0-4 16-4 16 0s-16 4-16 0v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0',
  study: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
};

export function ToolChoice({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }): ReactNode {
  const words = useLabWords();
  return (
    <div className="lab-tools" role="radiogroup" aria-label={words.say('tools')}>
      {TOOLS.map((each) => (
        <label key={each}>
          <input type="radio" name="tool" checked={each === tool} onChange={() => onChange(each)} />
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={EMBLEMS[each]} />
          </svg>
          <span>
            <strong>{words.say(`tool.${each}`)}</strong> <small>{words.say(`asks.${each}`)}</small>
          </span>
        </label>
      ))}
    </div>
  );
}

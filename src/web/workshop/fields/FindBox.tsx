import type { ReactNode } from 'react';
import { useWorkshopWords } from '../shop.ts';

export function FindBox({ value, onChange }: { value: string; onChange: (text: string) => void }): ReactNode {
  const label = useWorkshopWords().say('find');
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

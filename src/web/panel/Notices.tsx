import './notices.css';
import type { ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { NoteText } from '../rules/NoteText.tsx';

export function Notices({ scene: { notices = [], sides } }: { scene: Scene }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <ul className="notices" tabIndex={0}>
      {notices.map(({ name, side, ...note }, index) => (
        <li key={index}>
          {side !== undefined && <Swatch colour={sides.find(({ id }) => id === side)?.colour} />}{' '}
          <strong>{name}</strong> · <NoteText note={note} />
        </li>
      ))}
    </ul>
  );
}

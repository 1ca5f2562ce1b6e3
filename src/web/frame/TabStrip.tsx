import './tabs.css';
import { useEffect, useRef, type ReactNode } from 'react';

interface Props {
  label: string;
  /** Changes with the tab that is current. */
  chosen: string;
  onClick?: () => void;
  children: ReactNode;
}

/** A row of links. On a phone it slides sideways, and keeps the current one in the middle. */
export function TabStrip({ label, chosen, onClick, children }: Props): ReactNode {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (tab) strip.current?.scrollTo(tab.offsetLeft + (tab.offsetWidth - strip.current.clientWidth) / 2, 0);
  }, [chosen]);
  return (
    <nav className="page-tabs" ref={strip} aria-label={label} onClick={onClick}>
      {children}
    </nav>
  );
}

import type { ReactNode } from 'react';

const PATHS = {
  banner: 'M6 21V3M6 4h14l-4 4.5 4 4.5H6',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  ruler: 'M2 16L16 2l6 6L8 22zM6 12l2.5 2.5M9.5 8.5l2.5 2.5M13 5l2.5 2.5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  printer: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  magnify: 'M16 16l5 5M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M8 11h6M11 8v6',
  erase: 'M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  hand: 'M9 5h9l-1 15H8zM9 7L3 9l4 11M18 7l4 1-3 12h-2',
  pool: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8v8M8 12h8',
  bag: 'M9 8L7 3h10l-2 5M8 8h8M9 8c-7 5-7 13 3 13s10-8 3-13',
  deck: 'M5 7h11v14H5zM8 7V4h11v14h-3',
  discard: 'M6 4h12v16H6zM9 9l6 6M15 9l-6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, disabled }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

import { useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Point } from '../../../field/point.ts';
import { TAP_PIXELS } from '../../table/camera.ts';
import { useLayout } from './layout.ts';

interface Props {
  className: string;
  label: string;
  /** With no point, it was tapped, and finds a place for itself. */
  onPlace: (point?: Point) => void;
  children: ReactNode;
}

/** A button that can also be carried to the table, by mouse or by finger. */
export function Carried({ className, label, onPlace, children }: Props): ReactNode {
  const { pointUnder } = useLayout();
  const press = useRef<{ x: number; y: number; carried: boolean }>(null);
  const [at, setAt] = useState<{ left: number; top: number }>();
  return (
    <>
      <button
        className={`carried ${className}`}
        aria-label={label}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          press.current = { x: clientX, y: clientY, carried: false };
        }}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          const from = press.current;
          if (!from || !currentTarget.hasPointerCapture(pointerId)) return;
          from.carried ||= Math.hypot(clientX - from.x, clientY - from.y) > 2 * TAP_PIXELS;
          if (from.carried) setAt({ left: clientX, top: clientY });
        }}
        onPointerUp={({ clientX, clientY }) => {
          const point = press.current?.carried && pointUnder(clientX, clientY);
          if (point) onPlace(point);
        }}
        onLostPointerCapture={() => setAt(undefined)}
        onClick={({ detail }) => {
          // A drag ends with a click too. The keyboard's has no count.
          if (detail === 0 || !press.current?.carried) onPlace();
        }}
      >
        {children}
      </button>
      {at &&
        createPortal(
          <div className={`in-transit ${className}`} style={at} aria-hidden="true">
            {children}
          </div>,
          document.body,
        )}
    </>
  );
}

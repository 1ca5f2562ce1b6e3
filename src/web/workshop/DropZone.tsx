import { useState, type DragEvent, type ReactNode } from 'react';

interface Props {
  className: string;
  hint: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function DropZone({ className, hint, onFile, children }: Props): ReactNode {
  const [over, setOver] = useState(false);
  const holdsFiles = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');
  return (
    <div
      className={className}
      onDragOver={(event) => {
        if (!holdsFiles(event)) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        setOver(over && currentTarget.contains(relatedTarget as Node))
      }
      onDropCapture={(event) => {
        const [file] = event.dataTransfer.files;
        setOver(false);
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        onFile(file);
      }}
    >
      {children}
      {over && <p className="drop-hint">{hint}</p>}
    </div>
  );
}

import type { ReactNode } from 'react';

interface Props {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: Props): ReactNode {
  return (
    <label className="button">
      {label}
      <input
        className="unseen"
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file, once mended, could not be picked again.
          target.value = '';
        }}
      />
    </label>
  );
}

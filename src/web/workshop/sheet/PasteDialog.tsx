import { useState, type ReactNode } from 'react';
import { Dialog } from '../../frame/Dialog.tsx';
import { useWorkshopWords } from '../shop.ts';

/** For a tablet, where only a text box offers to paste. */
export function PasteDialog({
  onPaste,
  onClose,
}: {
  onPaste: (text: string) => void;
  onClose: () => void;
}): ReactNode {
  const words = useWorkshopWords();
  const [text, setText] = useState('');
  return (
    <Dialog title={words.say('paste.title')} onClose={onClose}>
      <form
        className="shop-form"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onPaste(text);
        }}
      >
        <label className="shop-field">
          <span>{words.say('paste.meaning')}</span>
          <textarea
            autoFocus
            required
            rows={8}
            wrap="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <button className="primary">{words.say('paste.take')}</button>
      </form>
    </Dialog>
  );
}

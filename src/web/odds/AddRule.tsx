import { useState, type ReactNode } from 'react';
import { writeArgument } from '../../dice/arguments.ts';
import type { Described, SystemOffer } from './calculations.ts';
import { linesOf, writeCall } from './lines.ts';
import { FIRST_TEXT } from './query.ts';
import { useOddsWords } from './words.ts';

/** The text with one more line, named apart from the others. The opening example makes way. */
function withProcedure(text: string, name: string, { id, parameters }: Described): string {
  const kept = text === FIRST_TEXT ? '' : text.trimEnd();
  const alike = linesOf(kept).filter((line) => line.name.startsWith(name)).length;
  const words = Object.entries(parameters).map(
    ([key, spec]) => `${key}=${writeArgument(spec, spec.default)}`,
  );
  const body = writeCall({ procedure: id, words, settings: {}, houseRules: [] });
  return `${kept}\n${alike === 0 ? name : `${name} ${alike + 1}`}: ${body}`.trimStart();
}

interface Props {
  /** Absent until the list has been opened, and has loaded. */
  offers: readonly SystemOffer[] | undefined;
  text: string;
  onOpen: () => void;
  onAdd: (text: string) => void;
}

/** Every system's procedures, each a button that adds its line to the box. */
export function AddRule({ offers, text, onOpen, onAdd }: Props): ReactNode {
  const words = useOddsWords();
  const [open, setOpen] = useState(false);
  const toggle = (opened: boolean): void => {
    setOpen(opened);
    if (opened) onOpen();
  };
  const add = (procedure: Described, button: HTMLElement): void => {
    button.closest('details')!.querySelector('summary')!.focus();
    setOpen(false);
    onAdd(withProcedure(text, words.read(procedure.name), procedure));
  };
  return (
    <details className="odds-offers" open={open} onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
      <summary>{words.say('form.add')}</summary>
      {!offers && <progress aria-label={words.say('busy')} />}
      {offers?.map(({ id, name, procedures }) => (
        <fieldset key={id}>
          <legend>{words.read(name)}</legend>
          {procedures.map((procedure) => (
            <button key={procedure.id} onClick={({ currentTarget }) => add(procedure, currentTarget)}>
              {words.read(procedure.name)}
            </button>
          ))}
        </fieldset>
      ))}
    </details>
  );
}

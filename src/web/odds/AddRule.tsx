import { useState, type ReactNode } from 'react';
import systemNames from 'virtual:system-names';
import { writeArgument } from '../../dice/arguments.ts';
import { Icon } from '../frame/Icon.tsx';
import { inHand } from '../frame/in-hand.ts';
import { Problems } from '../frame/Problems.tsx';
import { systemIn } from '../workshop/own-content.ts';
import type { Described } from './calculations.ts';
import { linesOf, writeCall } from './lines.ts';
import { useOffer } from './offers.ts';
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
  text: string;
  onAdd: (text: string) => void;
}

/** A game's procedures, each a button that adds its line to the box. Only the chosen game is loaded. */
export function AddRule({ text, onAdd }: Props): ReactNode {
  const words = useOddsWords();
  const [open, setOpen] = useState(false);
  const [game, setGame] = useState(() => systemIn(inHand.get().game ?? systemNames[0]!.id));
  const { offer, problems } = useOffer(open ? game : '');
  const add = (procedure: Described, button: HTMLElement): void => {
    button.closest('details')!.querySelector('summary')!.focus();
    setOpen(false);
    onAdd(withProcedure(text, words.read(procedure.name), procedure));
  };
  return (
    <details
      className="odds-offers"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{words.say('form.add')}</summary>
      <p className="row">
        {systemNames.map(({ id, name }) => (
          <button key={id} className="odds-game" aria-pressed={id === game} onClick={() => setGame(id)}>
            {words.read(name)}
          </button>
        ))}
      </p>
      <Problems title={words.say('failed.offers')} problems={problems} />
      {!offer && !problems && <progress aria-label={words.say('busy')} />}
      {offer && (
        <fieldset aria-label={words.read(offer.name)}>
          {offer.procedures.map((procedure) => (
            <button key={procedure.id} onClick={({ currentTarget }) => add(procedure, currentTarget)}>
              <Icon name="plus" />
              {words.read(procedure.name)}
            </button>
          ))}
        </fieldset>
      )}
    </details>
  );
}

import type { ReactNode } from 'react';
import { signed } from '../../../../content/abilities.ts';
import { Swatch } from '../../../../web/frame/Swatch.tsx';
import { costDue } from '../../losses.ts';
import { moraleName } from '../../presentation/narrate.ts';
import { sightOf } from '../../presentation/panorama.ts';
import { CAMPS, type Camp } from '../../state.ts';
import { ORDERS, OUTCOMES } from '../../terms.ts';
import { tiredness } from '../../tiredness.ts';
import { useHeroesWords } from '../words.ts';
import { Panorama } from './Art.tsx';
import { thisTurnIn } from './latest.ts';
import { useStage } from './Stage.tsx';
import { Working } from './Working.tsx';

/** A block for each step of size: standing, about to be lost this turn, or lost. */
function Size({ camp }: { camp: Camp }): ReactNode {
  const words = useHeroesWords();
  const { content, view, result } = useStage();
  const { size } = view.armies[camp];
  const full = Math.max(size, content.armies[camp].size);
  const doomed = result ? 0 : Math.min(size, costDue(content, view.clash)[camp]);
  return (
    <span className="h-size" role="img" aria-label={words.say('army.size', { size, full, doomed })}>
      {Array.from({ length: full }, (_, step) => (
        <i key={step} className={step >= size ? 'lost' : step >= size - doomed ? 'doomed' : undefined} />
      ))}
      <b>
        {size}
        {doomed > 0 && ` → ${size - doomed}`}
      </b>
    </span>
  );
}

function Order({ camp }: { camp: Camp }): ReactNode {
  const words = useHeroesWords();
  const { view, log } = useStage();
  if (!view.clash) return null;
  const told = thisTurnIn(log).filter(({ event }) => 'army' in event && event.army === camp);
  const roll = told.find(({ event }) => event.type === 'artOfWar')?.event;
  return (
    <span className="h-order">
      <b>{words.read(ORDERS[view.clash.orders[camp]])}</b>{' '}
      {roll?.type === 'artOfWar' && <Working sum={roll} rolls={told.find(({ rolls }) => rolls)?.rolls} />}
    </span>
  );
}

function Army({ camp, onPress }: { camp: Camp; onPress: (() => void) | undefined }): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { name, colour } = content.armies[camp];
  const { morale, walls, supplies, bonus, denied } = view.armies[camp];
  const penalty = tiredness(content, view, camp);
  const facts = [
    words.say('army.morale', { morale: moraleName(words, morale) }),
    walls > 0 && words.say('army.walls', { walls }),
    supplies !== null && words.say('army.supplies', { days: supplies }),
    penalty > 0 && words.say('army.tired', { penalty }),
    bonus !== 0 && words.say('army.bonus', { bonus: signed(bonus) }),
    denied && words.say('army.denied'),
  ];
  const Tag = onPress ? 'button' : 'div';
  return (
    <Tag className="h-army" style={{ '--colour': colour } as object} onClick={onPress}>
      <strong>
        <Swatch colour={colour} /> {words.read(name)}
      </strong>
      <Size camp={camp} />
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <Order camp={camp} />
    </Tag>
  );
}

export function Armies({ onPress }: { onPress?: (camp: Camp) => void }): ReactNode {
  const words = useHeroesWords();
  const { content, view, result } = useStage();
  const outcome = !result && view.clash?.outcome;
  return (
    <section className="h-armies" aria-label={words.say('chronicle.armiesTitle')}>
      <Panorama sight={sightOf(content, view)} />
      {outcome && (
        <p className={`h-outcome ${outcome}`}>
          {words.say('armies.outcome', { outcome: OUTCOMES[outcome] })}
        </p>
      )}
      {CAMPS.map((camp) => (
        <Army key={camp} camp={camp} onPress={onPress && (() => onPress(camp))} />
      ))}
    </section>
  );
}

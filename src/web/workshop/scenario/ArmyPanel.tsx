import { useState, type ReactNode } from 'react';
import { folded } from '../../../content/sheets/spelling.ts';
import type { Troop } from '../../../contract/editing.ts';
import type { Point } from '../../../field/point.ts';
import { Icon, IconButton } from '../../frame/Icon.tsx';
import { Swatch } from '../../frame/Swatch.tsx';
import { FindBox } from '../fields/FindBox.tsx';
import { FlawNotes } from '../Flaws.tsx';
import { valueAt } from '../model/changes.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { Tallies } from '../Tallies.tsx';
import { Carried } from './Carried.tsx';
import { Decided, Decisions } from './Decisions.tsx';
import { useLayout } from './layout.ts';
import { rectangleOf, roomIn, snapped } from './shapes.ts';
import { dismissal, memberId, spotOf } from './things.ts';

const MOST_OFFERED = 200;

function Troops({ seat }: { seat: number }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const { ground, armies, things, hold } = useLayout();
  const [sought, setSought] = useState('');
  const { troops, members } = armies[seat]!;
  const [table = ''] = Object.keys(system.format.sheets ?? {});
  const isOwn = ({ id }: Troop): boolean =>
    valueAt(bench.base.data, [table, id]) === undefined && valueAt(reading.data, [table, id]) !== undefined;
  const found = troops.filter(({ name }) => folded(words.read(name)).includes(folded(sought.trim())));

  const enlist = (troop: Troop, given?: Point): void => {
    const leader = members.find(({ piece }) => piece)?.piece?.body;
    if (!ground) {
      bench.edit(troop.enlist([0, 0], 0));
      return;
    }
    const { table: scene, field } = ground;
    const north = (leader?.y ?? 0) < scene.depth / 2;
    const ownThird = rectangleOf(
      0,
      north ? 0 : (scene.depth * 2) / 3,
      scene.width,
      north ? scene.depth / 3 : scene.depth,
    );
    const zone = things.find(({ id }) => id === `zone-${seat}`)?.points ?? ownThird;
    const bodies = things.flatMap((thing) => (thing.kind === 'member' ? thing.piece.body : []));
    const point = given ? snapped(given, scene) : roomIn(zone, scene, field, bodies);
    bench.edit(troop.enlist(spotOf(point, scene), leader?.facing ?? (north ? 180 : 0)));
    hold(undefined);
  };

  if (troops.length === 0) return null;
  return (
    <>
      <div className="panel-head">
        <h3>{words.say('army.recruit')}</h3>
        <FindBox value={sought} onChange={setSought} />
      </div>
      <div className="troops">
        {[...found.filter(isOwn), ...found.filter((troop) => !isOwn(troop))]
          .slice(0, MOST_OFFERED)
          .map((troop) => (
            <Carried
              key={troop.id}
              className="troop"
              label={words.say('army.enlist', { name: troop.name })}
              onPlace={(point) => enlist(troop, point)}
            >
              <Icon name="plus" />
              <span>{words.read(troop.name)}</span>
              {isOwn(troop) && <span className="shop-badge">{words.say('army.yours')}</span>}
              <span className="cost">{troop.cost}</span>
            </Carried>
          ))}
      </div>
    </>
  );
}

export function ArmyPanel({ seat, onSeat }: { seat: number; onSeat: (seat: number) => void }): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading } = useShop();
  const { scenario, armies, held, hold } = useLayout();
  const army = armies[seat]!;
  return (
    <div className="shop-form">
      <div className="sides" role="group" aria-label={words.say('part.sides')}>
        {scenario.sides.map(({ name, colour }, index) => (
          <button key={index} aria-current={index === seat} onClick={() => onSeat(index)}>
            <span>
              <Swatch colour={colour} /> {words.read(name)}
            </span>
            {armies[index]!.tallies.slice(0, 1).map((tally) => (
              <small key={index}>{words.say('army.total', { name: tally.name, count: tally.count })}</small>
            ))}
          </button>
        ))}
      </div>
      <Tallies tallies={army.tallies} />
      {army.decisions && (
        <div className="shop-fields" key={seat}>
          <Decisions decisions={army.decisions} />
        </div>
      )}
      <ul className="members">
        {army.members.map((member, index) => {
          const name = words.read(member.name);
          const plain = member.decisions.length <= 1;
          const dismiss = dismissal(army, member);
          return (
            <li
              key={`${seat}-${index}`}
              data-held={held === memberId(seat, index) || undefined}
              data-plain={plain || member.piece !== undefined}
            >
              <button className="member-name" onClick={() => hold(memberId(seat, index))}>
                {name}
              </button>
              <div className="member-decisions">
                {!plain && member.piece ? (
                  <Decided decisions={member.decisions} />
                ) : (
                  <Decisions decisions={member.decisions} owner={plain ? name : undefined} />
                )}
              </div>
              <span className="cost">{member.cost}</span>
              <IconButton
                icon="close"
                label={words.say('removeNamed', { name })}
                disabled={!dismiss}
                onClick={() => {
                  bench.edit(dismiss!());
                  hold(undefined);
                }}
              />
              <FlawNotes flaws={flawsUnder(reading, member.path)} />
            </li>
          );
        })}
      </ul>
      <Troops seat={seat} />
    </div>
  );
}

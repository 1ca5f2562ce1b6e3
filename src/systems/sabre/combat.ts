import { idsOf } from '../../engine/pieces.ts';
import { applyLosses, strike, workingsFor } from './losses.ts';
import { shake, testMorale } from './morale.ts';
import { showOrder } from './orders.ts';
import { flee } from './retreats.ts';
import { announce } from './stages.ts';
import { findUnit, inTurn, proceed, type Step, type Umpire } from './state.ts';
import type { FiringStage } from './terms.ts';
import { firesIn, targetsOf, volleyOf } from './volleys.ts';

/** B7: every order is turned up, and each step is finished across the table before the next. */
export function combat(umpire: Umpire): void {
  const { board } = umpire.state;
  for (const unit of inTurn(board)) showOrder(umpire, unit);
  proceed(
    umpire,
    { name: 'volleys', stage: 'defence' },
    { name: 'closing' },
    { name: 'volleys', stage: 'pistols' },
    { name: 'melee' },
    { name: 'secondMelee' },
    { name: 'volleys', stage: 'fire' },
  );
}

/** B7: all who may shoot in a step do, and only then does anyone fall. */
export function volleys(umpire: Umpire, { stage }: { stage: FiringStage }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const shooters = inTurn(board).filter(
    (unit) => firesIn(content, unit, stage) && targetsOf(content, board, unit).length > 0,
  );
  if (shooters.length === 0) return;
  announce(umpire, stage);
  proceed(umpire, ...shooters.map(({ id }): Step => ({ name: 'shoot', unit: id, stage })), {
    name: 'losses',
  });
}

/** B10. */
export function shoot(umpire: Umpire, step: { unit: string }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const unit = findUnit(board, step.unit)!;
  const chosen = umpire.ask({
    kind: 'one',
    of: 'piece',
    key: 'shoot',
    side: content.sides[unit.seat]!,
    rule: 'B10',
    piece: unit.id,
    about: { unit: content.profiles[unit.slot]!.name },
    options: idsOf(targetsOf(content, board, unit)),
    routine: true,
  });
  const target = findUnit(board, chosen)!;
  const workings = workingsFor(umpire);
  unit.shot = true;
  strike(umpire, 'fires', unit, target, volleyOf(content, unit, target, workings), workings);
}

/** B10: a unit that has lost a base to shooting tests its morale. */
export function losses(umpire: Umpire): void {
  const { settings, homes } = umpire.content;
  for (const unit of applyLosses(umpire)) {
    if (unit.nerve === 'fleeing' || testMorale(umpire, unit, 'fire')) continue;
    const flees = unit.nerve === 'disordered' || settings.shaken === 'flight';
    shake(umpire, unit, flees ? 'fleeing' : 'disordered');
    if (flees) flee(umpire, unit, homes[unit.seat]!);
  }
}

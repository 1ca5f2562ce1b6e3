import { INCH } from '../../field/length.ts';
import { bearing } from '../../field/point.ts';
import type { Cover } from '../../field/terrain.ts';
import { credit, handicapFor } from './control.ts';
import type { Rolled, Term } from './events.ts';
import { near } from './contact.ts';
import { remove, testShaken, type Toll } from './losses.ts';
import { beats, rollPool, type Handicap, type Pool } from './pools.ts';
import { castLasting } from './powers.ts';
import { spend } from './reserves.ts';
import { headOf, unitAt, type Figure, type Umpire } from './state.ts';
import { attackPool, coverAgainst, defencePool, factsOf, steadinessPool } from './sums.ts';
import { struckBy, type Attack, type Intent } from './volleys.ts';

function roll(
  umpire: Umpire,
  figure: Figure,
  key: string,
  sum: (terms?: Term[]) => Pool,
  handicap?: Handicap,
): Rolled {
  const { sides, profiles } = umpire.content;
  const { id, seat } = profiles[figure.slot]!;
  const terms: Term[] = [];
  const pool = sum(umpire.heard ? terms : undefined);
  for (const term of terms)
    if ('ability' in term) umpire.tell({ type: 'ability', unit: id, ability: term.ability });
  return { pool, terms, total: rollPool(umpire.chance(sides[seat]!, key), pool, handicap) };
}

/** F14: a suppression point cancels a reserve point, and will cost an action point to clear. */
function suppress(umpire: Umpire, figure: Figure, attack: number, cover: Cover): void {
  const { content } = umpire;
  if (figure.suppression >= content.settings.mostSuppression) return;
  const { pool, total } = roll(umpire, figure, 'suppression', () => steadinessPool(content, figure, cover));
  const suppressed = beats(attack, total);
  const cancelled = suppressed && figure.reserve > 0;
  if (suppressed) figure.suppression++;
  if (cancelled) figure.reserve--;
  umpire.tell({
    type: 'suppresses',
    unit: content.profiles[figure.slot]!.id,
    figure: figure.id,
    attack,
    pool,
    total,
    suppressed,
    cancelled,
  });
}

/** F2, F14: one attack roll, against the Defence of each figure that it strikes. */
function resolveAttack(umpire: Umpire, intent: Intent, attack: Attack, handicap: Handicap, toll: Toll): void {
  const { content, state: board } = umpire;
  const { figure, arm, supporters, target } = attack;
  const struck = struckBy(content, board, attack);
  const aimed = factsOf(arm, coverAgainst(content, attack, target), intent);
  const rolled = roll(
    umpire,
    figure,
    'attack',
    (terms) => attackPool(content, attack, supporters.length, aimed, terms),
    handicap,
  );
  const told = {
    unit: intent.unit.id,
    figure: figure.id,
    arm: arm.id,
    use: arm.use,
    attack: rolled,
    handicap,
  };
  const { x, y } = target;
  if (arm.radius > 0)
    umpire.tell({
      type: 'template',
      ...told,
      target: target.id,
      at: { x, y },
      radius: arm.radius,
      struck: struck.length,
    });
  for (const victim of struck) {
    const cover = coverAgainst(content, attack, victim);
    const facts = factsOf(arm, cover, intent);
    const defence = roll(umpire, victim, 'defence', (terms) =>
      defencePool(content, victim, cover, facts, terms),
    );
    const killed = beats(rolled.total, defence.total);
    if (umpire.heard) {
      const helpers = supporters.map((hand) => hand.figure.id);
      const reacting = intent.occasion !== undefined;
      umpire.tell({
        type: 'attacks',
        ...told,
        target: victim.id,
        supporters: helpers,
        defence,
        killed,
        caught: arm.radius > 0,
        reacting,
      });
    }
    if (killed) {
      const unit = unitAt(board, victim.slot)!;
      toll.set(unit, remove(umpire, victim, intent.unit) || toll.get(unit) === true);
    } else if (arm.suppressing) suppress(umpire, victim, rolled.total, cover);
  }
}

/** Notes for the lab the abilities that made an attack possible, or kept it in control. */
function creditTraits(umpire: Umpire, { unit, target }: Intent, attack: Attack, handicap: Handicap): void {
  const usual = umpire.content.settings.controlRadius * INCH;
  if (attack.target === headOf(target) && target.figures.length > 1) credit(umpire, unit.slot, 'marksman');
  if (unit.led && near(headOf(unit), attack.figure, usual) !== (handicap === 'none'))
    credit(umpire, unit.slot, 'control');
}

/** F4: a volley's attacks are all declared before any is rolled, so one whose target has fallen is wasted. */
export function resolveVolley(umpire: Umpire, intent: Intent, attacks: readonly Attack[]): void {
  const { content, state: board } = umpire;
  const { unit, target } = intent;
  const toll: Toll = new Map();
  const handicaps = attacks.map(({ figure }) => handicapFor(content, board, unit, figure));
  for (const [index, attack] of attacks.entries()) {
    if (umpire.heard) creditTraits(umpire, intent, attack, handicaps[index]!);
    for (const hand of [attack, ...attack.supporters])
      hand.figure.facing = bearing(hand.figure, attack.target);
  }
  for (const [index, attack] of attacks.entries()) {
    if (attack.arm.effect !== 'bolt') castLasting(umpire, intent, attack);
    else if (target.figures.includes(attack.target))
      resolveAttack(umpire, intent, attack, handicaps[index]!, toll);
  }
  spend(umpire, intent, attacks);
  testShaken(umpire, toll, unit);
}

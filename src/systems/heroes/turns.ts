import { costDue, loseSize, victorOf } from './losses.ts';
import { batterWalls, eat } from './siege.ts';
import { CAMPS, other, type Umpire } from './state.ts';
import { tiredness } from './tiredness.ts';
import { judge } from './victory.ts';

export function newTurn(umpire: Umpire): void {
  const { state, content } = umpire;
  state.turn++;
  state.unrested++;
  for (const hero of state.party) hero.covered = hero.carrying = false;
  umpire.tell({ type: 'turn', turn: state.turn });
  for (const army of CAMPS) {
    const penalty = tiredness(content, state, army);
    if (penalty > 0) umpire.tell({ type: 'tired', army, penalty });
  }
  umpire.schedule({ name: 'endTurn' });
  umpire.schedule({ name: 'orders' });
}

/** H2, H3. As in the source, the armies pay for the turn once the characters have played it. */
export function endTurn(umpire: Umpire): void {
  const { state, content } = umpire;
  const { clash } = state;
  const cost = costDue(content, clash);
  for (const camp of CAMPS) loseSize(umpire, camp, cost[camp]);
  batterWalls(umpire);
  state.clash = null;

  const fled = CAMPS.map((camp) => clash?.orders[camp] === 'flee' && victorOf(clash) !== other(camp));
  if (judge(umpire, { fled, last: false })) return;
  if (state.turn % content.settings.turnsADay === 0) for (const camp of CAMPS) eat(umpire, camp);
  if (judge(umpire, { fled, last: state.turn >= content.settings.lastTurn })) return;
  umpire.schedule({ name: 'newTurn' });
  umpire.schedule({ name: 'placement' });
}

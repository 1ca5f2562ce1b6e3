// Step 3: the rules, written once. Each changes the state, and asks the umpire for what it cannot decide.
// The same functions play with people, run playtests and replay saves.
import { scenarioOf, type Chance, type Rules, type Umpire } from 'sandtable';
import type { Content, Settings, State, Unit, Yardstick } from './game.ts';

type Table = Umpire<Yardstick>;

/** Y1: a token goes in the bag for each living unit. */
function startTurn(umpire: Table): void {
  const { state } = umpire;
  state.turn++;
  for (const unit of state.units) {
    unit.acted = false;
    if (unit.strength > 0) state.bag[unit.side]!++;
  }
  umpire.tell({ type: 'turn', turn: state.turn });
  umpire.schedule({ name: 'draw' });
}

/** Y1: the side whose token is drawn picks a unit that has not acted. */
function drawToken(umpire: Table): void {
  const { content, state } = umpire;
  const drawn = umpire.chance(content.sides[0]!, 'token').draw(state.bag);
  state.bag[drawn]!--;
  const options: number[] = [];
  for (const id of content.rosters[drawn]!) {
    const { strength, acted } = state.units[id]!;
    if (strength > 0 && !acted) options.push(id);
  }
  const side = content.sides[drawn]!;
  const unit = umpire.ask({ kind: 'one', key: 'unit', side, of: 'piece', options, rule: 'Y1' });
  umpire.schedule({ name: 'order', unit });
}

/** Y2: it advances, retires, or shoots an enemy in range. A target is offered by its id. */
function giveOrder(umpire: Table, { unit: id }: { unit: number }): void {
  const { content, state } = umpire;
  const unit = state.units[id]!;
  const options: ('advance' | 'retire' | number)[] = ['advance', 'retire'];
  for (const enemy of content.rosters[1 - unit.side]!) {
    const { strength, at } = state.units[enemy]!;
    if (strength > 0 && Math.abs(at - unit.at) <= content.range) options.push(enemy);
  }
  const side = content.sides[unit.side]!;
  const order = umpire.ask({ kind: 'one', key: 'order', side, of: 'word', options, rule: 'Y2' });
  unit.acted = true;
  if (typeof order === 'number') shoot(umpire, id, order);
  else move(umpire, id, order === 'advance' ? 1 : -1);
  endActivation(umpire);
}

function forward(unit: Unit): number {
  return unit.side === 0 ? 1 : -1;
}

function move(umpire: Table, id: number, strides: number): void {
  const { stride, length } = umpire.content;
  const unit = umpire.state.units[id]!;
  unit.at = Math.max(0, Math.min(length, unit.at + strides * stride * forward(unit)));
  umpire.tell({ type: 'moved', unit: id, to: unit.at });
}

/** Y3: a die for each point of strength. It takes no battle, so its exact odds can be worked out too. */
export function volley(chance: Chance, strength: number, { need }: Settings): number {
  return chance.successes([{ dice: strength, sides: 6, need }]);
}

/** Y3: each hit removes a point of strength. A unit that falls before acting takes its token with it. */
function shoot(umpire: Table, id: number, targetId: number): void {
  const { content, state } = umpire;
  const shooter = state.units[id]!;
  const target = state.units[targetId]!;
  const hits = volley(umpire.chance(content.sides[shooter.side]!, 'volley'), shooter.strength, content);
  const lost = Math.min(hits, target.strength);
  target.strength -= lost;
  if (target.strength === 0 && !target.acted) state.bag[target.side]!--;
  umpire.tell({ type: 'shot', unit: id, target: targetId, lost, left: target.strength });
  if (target.strength === 0 && strengthOf(state, target.side) === 0) finish(umpire, 'wipeOut');
}

function endActivation(umpire: Table): void {
  const { bag, turn } = umpire.state;
  if (bag[0]! + bag[1]! > 0) umpire.schedule({ name: 'draw' });
  else if (turn < umpire.content.turns) umpire.schedule({ name: 'turn' });
  else finish(umpire, 'nightfall');
}

function strengthOf({ units }: State, side: number): number {
  return units.reduce((total, unit) => (unit.side === side ? total + unit.strength : total), 0);
}

/** Y4: more strength wins. The umpire keeps the first result that it is given. */
function finish(umpire: Table, reason: 'wipeOut' | 'nightfall'): void {
  const lead = strengthOf(umpire.state, 0) - strengthOf(umpire.state, 1);
  umpire.finish({ winner: lead === 0 ? null : umpire.content.sides[lead > 0 ? 0 : 1]!, reason, rule: 'Y4' });
}

function prepare(setup: Yardstick['setup']): Content {
  const { length, sides: armies } = scenarioOf(setup);
  const { stride, range, need, turns } = setup.pack.settings as Settings;
  let next = 0;
  const rosters = armies.map(({ units }) => Array.from({ length: units }, () => next++));
  return { stride, range, need, turns, length, armies, rosters, sides: armies.map(({ id }) => id) };
}

function deploy({ armies }: Content): State {
  const units: Unit[] = [];
  for (const [side, { units: count, at, strength }] of armies.entries()) {
    for (let unit = 0; unit < count; unit++) units.push({ side, at, strength, acted: false });
  }
  return { turn: 0, units, bag: [0, 0] };
}

export const rules: Rules<Yardstick> = {
  id: 'yardstick',
  stateVersion: 1,
  prepare,
  sides: (content) => content.sides,
  start: (content) => ({ state: deploy(content), step: { name: 'turn' } }),
  steps: { turn: startTurn, draw: drawToken, order: giveOrder },
  turn: (state) => state.turn,
  view: (_content, state) => state,
};

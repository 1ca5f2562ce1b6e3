// Step 3: the rules, written once. Each changes the state, and asks the umpire for what it cannot decide.
// The same functions play with people, run playtests and replay saves.
import { scenarioOf, type Chance, type Rules, type Umpire } from 'sandtable';
import type { Content, Settings, State, Unit, Yardstick } from './game.ts';

type Table = Umpire<Yardstick>;

function living({ units }: State, roster: readonly number[]): number[] {
  const ids: number[] = [];
  for (let place = 0; place < roster.length; place++)
    if (units[roster[place]!]!.strength > 0) ids.push(roster[place]!);
  return ids;
}

/** Y1: a token goes in the bag for each living unit. */
function startTurn(umpire: Table): void {
  const { content, state } = umpire;
  state.turn++;
  state.waiting = [living(state, content.rosters[0]!), living(state, content.rosters[1]!)];
  umpire.tell({ type: 'turn', turn: state.turn });
  umpire.schedule({ name: 'draw' });
}

/** Y1: the side whose token is drawn picks a unit that has not acted. */
function drawToken(umpire: Table): void {
  const { sides } = umpire.content;
  const { waiting } = umpire.state;
  const drawn = umpire.chance(sides[0]!, 'token').draw([waiting[0]!.length, waiting[1]!.length]);
  const options = waiting[drawn]!;
  const unit = umpire.ask({
    kind: 'one',
    key: 'unit',
    side: sides[drawn]!,
    of: 'piece',
    options,
    rule: 'Y1',
  });
  stopWaiting(options, unit);
  umpire.schedule({ name: 'order', unit });
}

/** Closes the gap in place: `splice` would build a list of what it removed, at every activation. */
function stopWaiting(waiting: number[], unit: number): void {
  let kept = 0;
  for (let place = 0; place < waiting.length; place++) {
    const id = waiting[place]!;
    waiting[kept] = id;
    kept += Number(id !== unit);
  }
  if (kept < waiting.length) waiting.pop();
}

/** Y2: it advances, retires, or shoots an enemy in range. A target is offered by its id. */
function giveOrder(umpire: Table, { unit: id }: { unit: number }): void {
  const { content, state } = umpire;
  const unit = state.units[id]!;
  const options: ('advance' | 'retire' | number)[] = ['advance', 'retire'];
  const enemies = content.rosters[1 - unit.side]!;
  for (let place = 0; place < enemies.length; place++) {
    const enemy = enemies[place]!;
    const { strength, at } = state.units[enemy]!;
    if (strength > 0 && Math.abs(at - unit.at) <= content.range) options.push(enemy);
  }
  const side = content.sides[unit.side]!;
  const order = umpire.ask({ kind: 'one', key: 'order', side, of: 'word', options, rule: 'Y2' });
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
  if (umpire.heard) umpire.tell({ type: 'moved', unit: id, to: unit.at });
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
  if (target.strength === 0) stopWaiting(state.waiting[target.side]!, targetId);
  if (umpire.heard) umpire.tell({ type: 'shot', unit: id, target: targetId, lost, left: target.strength });
  if (target.strength === 0 && strengthOf(state, target.side) === 0) finish(umpire, 'wipeOut');
}

function endActivation(umpire: Table): void {
  const { waiting, turn } = umpire.state;
  if (waiting[0]!.length + waiting[1]!.length > 0) umpire.schedule({ name: 'draw' });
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
    for (let unit = 0; unit < count; unit++) units.push({ side, at, strength });
  }
  return { turn: 0, units, waiting: [[], []] };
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

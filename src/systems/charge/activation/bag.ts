import { term } from '../../../content/sums.ts';
import { idsOf } from '../../../engine/pieces.ts';
import type { PickNumber } from '../../../engine/questions.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/seats.ts';
import { within } from '../../../field/body.ts';
import { squaredBetween } from '../../../field/range.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { drawReds, redsForLoss, SIDES, type Bag } from '../dice.ts';
import type { Term } from '../events.ts';
import { STEP } from '../formations.ts';
import { findUnit, readyUnits, type Board, type Umpire, type Unit } from '../state.ts';
import { adjoining, bonus, credit, sameDivision } from '../troops.ts';
import type { BagCommand } from './command.ts';
import { handOver, rollOff, stopTurn, takeInitiative, type ActivationSystem } from './system.ts';

function commandOf(board: Board): BagCommand {
  return board.command as BagCommand;
}

/** C7: the last unit of a division has nobody to be far from. */
export function isFar(content: Content, units: readonly Unit[], unit: Unit): boolean {
  const far = content.settings.farSteps * STEP;
  let alone = true;
  for (const other of units) {
    if (other.slot === unit.slot || !sameDivision(content, unit, other)) continue;
    if (squaredBetween(unit, other) <= far * far || within(unit, other, far)) return false;
    alone = false;
  }
  return !alone;
}

function isNeighbour(content: Content, unit: Unit, other: Unit): boolean {
  return unit.slot !== other.slot && sameDivision(content, unit, other) && adjoining(content, unit, other);
}

/** C7: it touches the unit activated just before, or did until that unit moved, so that a line can advance. */
function follows(content: Content, board: Board, unit: Unit): boolean {
  const { previous, followers } = commandOf(board);
  if (previous === null) return false;
  const before = findUnit(board, previous);
  return followers.includes(unit.id) || (before !== undefined && isNeighbour(content, before, unit));
}

/** C7: the dice that a unit draws to activate. */
export function drawOf(content: Content, board: Board, unit: Unit, terms?: Term[]): number {
  const { settings } = content;
  const { entry, division } = profileOf(content, unit);
  const { focus } = commandOf(board);
  let dice = term(terms, 'value', entry.value);
  if (follows(content, board, unit)) dice += term(terms, 'chain', -settings.chainBonus);
  if (division !== focus[unit.seat]) dice += term(terms, 'noFocus', settings.noFocusPenalty);
  if (isFar(content, board.units, unit)) dice += term(terms, 'far', settings.farPenalty);
  return Math.max(1, dice + bonus(content, unit, 'draw', 0, terms));
}

/** Whether so many dice are enough for a unit. Its neighbours matter only when the bag is nearly empty. */
function canDraw(content: Content, board: Board, unit: Unit, dice: number): boolean {
  const { noFocusPenalty, farPenalty } = content.settings;
  const worst =
    profileOf(content, unit).entry.value + noFocusPenalty + farPenalty + bonus(content, unit, 'draw');
  return Math.max(1, worst) <= dice || drawOf(content, board, unit) <= dice;
}

function discard({ bags, discards }: BagCommand, seat: Seat, blue: number, red: number): void {
  bags[seat].blue -= blue;
  bags[seat].red -= red;
  discards[seat].blue += blue;
  discards[seat].red += red;
}

/** C4: chosen in secret, and revealed together. */
function chooseFocus(umpire: Umpire): void {
  const { sides, hosts } = umpire.content;
  const chosen = umpire.askAll(
    SEATS.map(
      (seat) =>
        ({
          kind: 'one',
          key: 'focus',
          side: sides[seat],
          rule: 'C4',
          of: 'word',
          options: hosts[seat].divisions,
        }) as const,
    ),
  );
  commandOf(umpire.state.board).focus = [chosen[0]!, chosen[1]!];
  for (const seat of SEATS) umpire.reveal({ type: 'focus', side: sides[seat], division: chosen[seat]! });
}

/** C6: only blues are staked. */
function contestInitiative(umpire: Umpire): Seat {
  const { sides, settings } = umpire.content;
  const command = commandOf(umpire.state.board);
  const staking = (seat: Seat): PickNumber => {
    const most = Math.min(settings.initiativeDice, command.bags[seat].blue);
    return {
      kind: 'number',
      key: 'stake',
      side: sides[seat],
      rule: 'C6',
      routine: true,
      least: Math.min(1, most),
      most,
    };
  };
  while (command.bags.some(({ blue }) => blue > 0)) {
    const stakes = umpire.askAll(SEATS.map(staking));
    const [first, second] = stakes.map((dice, seat) => {
      const side = sides[seat]!;
      const total = umpire.chance(side, 'initiative').total({ dice, sides: SIDES, colour: 'blue' });
      umpire.reveal({ type: 'stakes', side, dice, total });
      return total;
    });
    if (first === second && settings.tiedStakes === 'returned') continue;
    for (const seat of SEATS) discard(command, seat, stakes[seat]!, 0);
    if (first !== second) return first! > second! ? 0 : 1;
  }
  return rollOff(umpire);
}

/** C7, C8. */
function draw(umpire: Umpire, unit: Unit): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const command = commandOf(board);
  const terms: Term[] = [];
  const dice = drawOf(content, board, unit, terms);
  const reds = drawReds(umpire.chance(content.sides[unit.seat], 'draw'), command.bags[unit.seat], dice);
  discard(command, unit.seat, dice - reds, reds);
  command.previous = unit.id;
  command.followers = idsOf(board.units.filter((other) => isNeighbour(content, unit, other)));
  command.red = reds > 0;
  command.idle = 0;
  credit(umpire, unit, 'draw');
  umpire.tell({ type: 'draws', unit: unit.id, dice, reds, terms });
  umpire.schedule({ name: 'command' });
  if (reds < content.settings.stallReds) {
    umpire.schedule({
      name: 'activate',
      warrant: { unit: unit.id, dice, last: reds > 0, reaction: false },
    });
    return;
  }
  unit.activations++;
  umpire.tell({ type: 'stalls', unit: unit.id });
}

/** C8: after a red, or when a player gives the phase up. */
function closePhase(umpire: Umpire): void {
  const { board } = umpire.state;
  const command = commandOf(board);
  const { red, previous } = command;
  const side = umpire.content.sides[board.playing];
  command.red = false;
  command.previous = null;
  command.followers = [];
  if (red && command.bags[otherSeat(board.playing)].red === 0) {
    stopTurn(umpire, 'noReds');
    return;
  }
  umpire.tell({ type: red ? 'handsOver' : 'givesUp', side });
  if (previous === null && ++command.idle === 2) stopTurn(umpire, 'passes');
  else handOver(umpire);
}

/** C5 to C8: each army draws its activations from a bag of dice. */
export const bag: ActivationSystem = {
  start({ hosts, settings }) {
    const full = (seat: Seat): Bag => ({
      blue: hosts[seat].profiles.length * settings.bluePerUnit,
      red: hosts[seat].entry.reds,
    });
    const empty = (): Bag => ({ blue: 0, red: 0 });
    return {
      system: 'bag',
      focus: [null, null],
      bags: [full(0), full(1)],
      discards: [empty(), empty()],
      previous: null,
      followers: [],
      red: false,
      idle: 0,
    };
  },

  beforeBattle: chooseFocus,

  beginTurn(umpire) {
    const command = commandOf(umpire.state.board);
    for (const seat of SEATS)
      discard(command, seat, -command.discards[seat].blue, -command.discards[seat].red);
    command.idle = 0;
    takeInitiative(umpire, contestInitiative(umpire));
  },

  proceed(umpire) {
    const { content } = umpire;
    const { board } = umpire.state;
    const { bags, red: passing } = commandOf(board);
    const { blue, red } = bags[board.playing];
    const able = passing
      ? []
      : readyUnits(board, board.playing).filter((unit) => canDraw(content, board, unit, blue + red));
    if (able.length === 0) {
      closePhase(umpire);
      return;
    }
    const side = content.sides[board.playing];
    const chosen = umpire.ask({
      kind: 'one',
      key: 'draw',
      side,
      rule: 'C7',
      about: { blue, red },
      of: 'piece',
      options: idsOf(able),
      pass: content.settings.mayGiveUp,
    }) as string | null;
    if (chosen === null) closePhase(umpire);
    else draw(umpire, findUnit(board, chosen)!);
  },

  loseUnit(umpire, seat) {
    const { settings, sides } = umpire.content;
    const reds = redsForLoss(settings);
    commandOf(umpire.state.board).bags[seat].red += reds;
    if (reds > 0) umpire.tell({ type: 'addsRed', side: sides[seat], reds });
  },

  surrenderDice(board, seat, dice) {
    const { bags, discards } = commandOf(board);
    const fromBag = Math.min(dice, bags[seat].blue);
    const fromDiscard = Math.min(dice - fromBag, discards[seat].blue);
    bags[seat].blue -= fromBag;
    discards[seat].blue -= fromDiscard;
    return fromBag + fromDiscard;
  },
};

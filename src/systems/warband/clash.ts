import { totalAt } from '../../content/abilities.ts';
import { bearing, travel, type Point } from '../../field/point.ts';
import { nameOf, type Content } from './pack/content.ts';
import { fateOf, rollDie } from './dice.ts';
import type { AttackKind, Fate, Throw } from './events.ts';
import type { Contender, Sides } from './fighters.ts';
import { inPlay, kill, knockDown, poison, wound } from './losses.ts';
import { engaged, hasWay, shift } from './movement.ts';
import { testQuality } from './quality.ts';
import { noteRules } from './special-rules.ts';
import { helpless, type Figure, type Umpire } from './state.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** One side of a roll that has been made. */
interface Party {
  figure: Figure;
  contender: Contender;
  die: number;
}

function throwOf({ figure, contender, die }: Party): Throw {
  return { figure: figure.id, die, total: die + contender.score, terms: contender.terms ?? [] };
}

function note(umpire: Umpire, { figure, contender }: Party, point: AbilityPoint): void {
  noteRules(umpire, figure, point, contender.facts, contender.modifiers);
}

function carries({ contender }: Party, point: AbilityPoint): boolean {
  return totalAt(contender.modifiers, point, contender.facts) > 0;
}

/** W10: one Quality die against Tailslap, Poison or greed. */
function failsAgainst(umpire: Umpire, figure: Figure, against: 'trip' | 'poison' | 'greed'): boolean {
  const tested = testQuality(umpire, figure, 'quality', 1);
  umpire.tell({ type: 'tests', against, ...tested });
  return tested.failures > 0;
}

/** W6: a winner that nobody else holds may step into the place that the loser has left. */
function followUp(umpire: Umpire, winner: Figure, loser: Figure, heading: number): void {
  const { content } = umpire;
  const { board } = umpire.state;
  if (!content.settings.followUp || helpless(winner) || engaged(board, winner)) return;
  const to = travel(loser, (heading + 180) % 360, (winner.width + loser.width) / 2);
  if (!hasWay(content, board, winner, to)) return;
  const { side, id: piece } = winner;
  const options = ['follow', 'stay'] as const;
  const about = { figure: nameOf(content, piece) };
  const answer = umpire.ask({
    kind: 'one',
    key: 'followUp',
    side,
    piece,
    rule: 'W6',
    routine: true,
    of: 'word',
    options,
    about,
  });
  if (answer === 'follow') shift(umpire, winner, to, 'follows', heading);
}

/** W5: a base's width straight back. */
export function recoilOf({ settings }: Content, loser: Figure, winner: Point): Point {
  return travel(loser, bearing(winner, loser), settings.recoilWidths * loser.width);
}

/** W5: with no room to recoil, it falls. */
function recoil(umpire: Umpire, winner: Party, loser: Figure, kind: AttackKind): void {
  const heading = bearing(winner.figure, loser);
  const to = recoilOf(umpire.content, loser, winner.figure);
  if (!hasWay(umpire.content, umpire.state.board, loser, to)) {
    if (umpire.content.settings.cornered === 'falls') knockDown(umpire, loser);
    return;
  }
  shift(umpire, loser, to, 'recoils');
  if (carries(winner, 'trips')) {
    note(umpire, winner, 'trips');
    if (failsAgainst(umpire, loser, 'trip')) knockDown(umpire, loser);
  }
  if (kind === 'melee') followUp(umpire, winner.figure, loser, heading);
}

/** Whether the fate would have been another without one of the winner's special rules. */
function decidedBy(
  umpire: Umpire,
  rule: 'savage' | 'slays',
  winner: Party,
  loser: Party,
  fate: Fate,
): boolean {
  if (!winner.contender[rule]) return false;
  const without = { ...winner.contender, [rule]: false };
  const decided = fateOf(umpire.content.settings, without, winner.die, loser.contender, loser.die) !== fate;
  if (decided) note(umpire, winner, rule);
  return decided;
}

function slay(
  umpire: Umpire,
  winner: Party,
  loser: Party,
  kind: AttackKind,
  fate: 'killed' | 'gruesome',
): void {
  const decided = decidedBy(umpire, fate === 'gruesome' ? 'savage' : 'slays', winner, loser, fate);
  // W10: a kill that only Savage makes gruesome is felt within Medium.
  kill(umpire, loser.figure, fate, umpire.content.reach[decided ? 'savage' : 'horror']);
  if (kind !== 'melee' || inPlay(umpire, loser.figure) || !carries(winner, 'greedy')) return;
  note(umpire, winner, 'greedy');
  if (failsAgainst(umpire, winner.figure, 'greed')) knockDown(umpire, winner.figure);
}

function suffer(umpire: Umpire, winner: Party, loser: Party, kind: AttackKind, fate: Fate): void {
  const { figure } = loser;
  if (fate === 'killed' || fate === 'gruesome') slay(umpire, winner, loser, kind, fate);
  else if (fate === 'falls') knockDown(umpire, figure);
  else if (fate === 'drained') {
    note(umpire, winner, 'drains');
    wound(umpire, figure, 'drain');
  } else if (kind !== 'hack') recoil(umpire, winner, figure, kind);

  if (!carries(winner, 'poisons') || figure.poisoned || !inPlay(umpire, figure)) return;
  note(umpire, winner, 'poisons');
  if (failsAgainst(umpire, figure, 'poison')) poison(umpire, figure);
}

function noteArmour(umpire: Umpire, winner: Party, loser: Party): void {
  const margin = throwOf(winner).total - throwOf(loser).total;
  if (margin > 0 && margin <= loser.contender.armour && winner.die >= winner.contender.strikesOn)
    note(umpire, loser, 'armour');
}

function tellClash(
  umpire: Umpire,
  kind: AttackKind,
  attacker: Party,
  defender: Party,
  loser: Party,
  fate: Fate,
): void {
  const beaten = fate === 'none' ? null : loser.figure.id;
  umpire.tell({
    type: 'clash',
    kind,
    attacker: throwOf(attacker),
    defender: throwOf(defender),
    loser: beaten,
    fate,
  });
  const inMelee = kind === 'melee' || kind === 'hack';
  note(umpire, attacker, inMelee ? 'melee' : 'shooting');
  note(umpire, defender, inMelee ? 'melee' : 'defence');
  noteArmour(umpire, attacker, defender);
  noteArmour(umpire, defender, attacker);
}

/** W5, W7: each side rolls a die and adds its score, and the loser suffers. A figure that is leaving does not also recoil. */
export function clash(umpire: Umpire, kind: AttackKind, figure: Figure, target: Figure, sides: Sides): void {
  const attacker = { figure, contender: sides[0], die: rollDie(umpire.chance(figure.side, 'attack')) };
  const defender = {
    figure: target,
    contender: sides[1],
    die: rollDie(umpire.chance(target.side, 'defence')),
  };
  const attackerWins = attacker.die + sides[0].score > defender.die + sides[1].score;
  const winner = attackerWins ? attacker : defender;
  const loser = attackerWins ? defender : attacker;
  const fate = fateOf(umpire.content.settings, winner.contender, winner.die, loser.contender, loser.die);
  if (umpire.heard) tellClash(umpire, kind, attacker, defender, loser, fate);
  if (fate !== 'none') suffer(umpire, winner, loser, kind, fate);
}

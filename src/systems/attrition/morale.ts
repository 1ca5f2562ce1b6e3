import { sum } from '../../dice/chance.ts';
import { within } from '../../field/body.ts';
import { inches } from '../../field/length.ts';
import { MOMENT, partyOf } from './conditions.ts';
import { enemyOf, profileOf, SHADES, type Shade } from './pack/content.ts';
import { discard, drawCards, giveUp, pickCards, returnCommandCards, without } from './discards.ts';
import { fallBack } from './falling-back.ts';
import { cardsOfShade, handInPlay, look, useAbilities } from './hands.ts';
import type { Blow } from './losses.ts';
import { COLOURS } from './pack/schema.ts';
import type { Settings } from './settings/index.ts';
import { colouredCards, type Umpire, type Unit } from './state.ts';

/** A22: the icons that a test asks for. */
export function moraleNumber(settings: Settings, margin: number, flank: boolean): number {
  return settings.moraleBase + Math.min(margin, settings.moraleMargin) + (flank ? settings.moraleFlank : 0);
}

export function removeUnit(umpire: Umpire, unit: Unit, fate: 'routed' | 'spent' | 'destroyed'): void {
  const { board, hands } = umpire.state;
  returnCommandCards(umpire, unit, hands[unit.slot]!);
  hands[unit.slot] = [];
  board.units = board.units.filter((other) => other !== unit);
  board.lost.push(unit.id);
  umpire.tell({ type: 'removed', unit: unit.id, fate });
}

function enemyPicksColour(umpire: Umpire, unit: Unit): Shade {
  const { content } = umpire;
  const options = SHADES.filter((shade) => unit.counts[shade] > 0).map((shade) => COLOURS[shade]);
  const side = enemyOf(content, unit.side);
  const about = { unit: profileOf(content, unit).name };
  const colour = umpire.ask({
    kind: 'one',
    key: 'routColour',
    side,
    piece: unit.id,
    rule: 'A23',
    routine: true,
    of: 'word',
    options,
    about,
  });
  return COLOURS.indexOf(colour) as Shade;
}

/** A23: how the card goes depends on how the routed unit's quality compares with its neighbour's. */
function loseCardToRout(umpire: Umpire, unit: Unit, routed: Unit): void {
  const { content } = umpire;
  const { name, rank } = profileOf(content, unit);
  const lead = rank - profileOf(content, routed).rank;
  if (lead > 0 && content.settings.routLoss === 'choose') {
    giveUp(umpire, unit, 1, 'rout');
    return;
  }
  look(umpire, unit);
  let cards = umpire.state.hands[unit.slot]!;
  if (lead < 0) cards = cardsOfShade(content, cards, enemyPicksColour(umpire, unit));
  if (lead > 0 && cards.length > 1) {
    const question = { key: 'shield', side: unit.side, piece: unit.id, rule: 'A23', about: { unit: name } };
    cards = without(cards, pickCards(umpire, question, cards, 1));
  }
  discard(umpire, unit, drawCards(umpire, unit.side, cards, 1), 'rout');
}

/** A22, A23: the unit is removed, and costs its neighbours cards. */
function rout(umpire: Umpire, unit: Unit, fate: 'routed' | 'spent'): void {
  const { content, state } = umpire;
  removeUnit(umpire, unit, fate);
  const radius = inches(content.settings.routRadius);
  const neighbours = state.board.units.filter(
    (other) => other.side === unit.side && within(unit, other, radius),
  );
  for (const friend of neighbours) {
    if (!state.board.units.includes(friend)) continue;
    const party = partyOf(content, friend, handInPlay(umpire, friend));
    const count = Math.min(
      colouredCards(friend),
      content.settings.routCards + useAbilities(umpire, party, 'routCards'),
    );
    for (let card = 0; card < count; card++) loseCardToRout(umpire, friend, unit);
    routIfSpent(umpire, friend);
  }
}

/** A22: a unit left with only its gold card routs at once. */
export function routIfSpent(umpire: Umpire, unit: Unit): boolean {
  if (colouredCards(unit) > 0) return false;
  rout(umpire, unit, 'spent');
  return true;
}

/** The morale icons that a unit shows, with its abilities, and what its enemies' abilities add to the number. */
export interface Nerve {
  icons: number;
  dread: number;
}

export function nerveOf(umpire: Umpire, { victim, enemies }: Blow): Nerve {
  const { content } = umpire;
  const { unit } = victim;
  const hand = handInPlay(umpire, unit);
  const moment = victim.facts & MOMENT;
  const icons =
    sum(hand.morale) + useAbilities(umpire, partyOf(content, unit, hand, enemies[0]!.unit, moment), 'morale');
  let dread = 0;
  for (const enemy of enemies) dread -= useAbilities(umpire, enemy, 'enemyMorale');
  return { icons, dread };
}

/** A22: no dice. The unit shows enough morale icons, or it fails. */
export function judgeMorale(
  settings: Settings,
  { icons, dread }: Nerve,
  margin: number,
  flank: boolean,
): { number: number; passed: boolean; routs: boolean } {
  const number = moraleNumber(settings, margin, flank) + dread;
  const passed = icons >= number;
  return { number, passed, routs: !passed && settings.failedMorale === 'rout' };
}

export function testMorale(umpire: Umpire, blow: Blow): void {
  const { settings } = umpire.content;
  const { victim, enemies, margin, flank } = blow;
  const { unit } = victim;
  const nerve = nerveOf(umpire, blow);
  const { icons, dread } = nerve;
  const { number, passed, routs } = judgeMorale(settings, nerve, margin, flank);
  umpire.tell({
    type: 'morale',
    unit: unit.id,
    number,
    margin: Math.min(margin, settings.moraleMargin),
    flank: flank ? settings.moraleFlank : 0,
    enemy: dread,
    passed,
    icons: routs ? icons : null,
  });
  if (routs) {
    rout(umpire, unit, 'routed');
    return;
  }
  umpire.tell({ type: 'moraleIcons', unit: unit.id, icons }, unit.side);
  if (passed) return;
  unit.status = 'done';
  fallBack(umpire, unit, enemies[0]!.unit, inches(settings.fleeDistance), true);
}

import { profileOf, type AttackKind } from '../pack/content.ts';
import { discard } from '../discards.ts';
import { look, type Hand } from '../hands.ts';
import { colouredCards, idsOf, type Engagement, type Umpire, type Unit } from '../state.ts';
import { cardsThatCount, committedHand } from './commitment.ts';

/** A26: cards are discarded face up, and their icons are hits. The question is put even with no icon to offer, which is a secret. */
function spendForSureHits(umpire: Umpire, attack: Engagement, unit: Unit): void {
  const { content, state } = umpire;
  const { kind } = attack;
  for (let spent = 0; spent < content.settings.sureHitCards && colouredCards(unit) > 1; spent++) {
    look(umpire, unit);
    const card = umpire.ask({
      kind: 'one',
      key: 'sureHits',
      side: unit.side,
      piece: unit.id,
      rule: 'A26',
      routine: true,
      of: 'card',
      options: state.hands[unit.slot]!.filter((number) => content.cards[number]![kind] > 0),
      pass: true,
      about: { unit: profileOf(content, unit).name, kind },
    });
    if (card === null) return;
    const hits = content.cards[card]![kind];
    attack.sure[attack.units.indexOf(unit.id)]! += hits;
    umpire.reveal({ type: 'sureHits', unit: unit.id, card, hits });
    discard(umpire, unit, [card], 'sure', card);
  }
}

/** A27: the cards that a unit chooses not to use, and so need not show. */
function keepBack(umpire: Umpire, kind: AttackKind, unit: Unit): number[] {
  const { content, state } = umpire;
  look(umpire, unit);
  const options = cardsThatCount(content, state.hands[unit.slot]!, kind);
  return umpire.ask({
    kind: 'several',
    key: 'keepBack',
    side: unit.side,
    piece: unit.id,
    rule: 'A27',
    routine: true,
    of: 'card',
    options,
    least: 0,
    most: options.length,
    about: { unit: profileOf(content, unit).name },
  });
}

/** A26, A27: before any die is rolled, each unit that will roll settles what it rolls with. The target is last, and chooses last. */
export function commitCards(
  umpire: Umpire,
  kind: AttackKind,
  units: readonly Unit[],
): { unit: Unit; hand: Hand }[] {
  const { content, state } = umpire;
  const active = state.board.active!;
  const attack: Engagement = { kind, units: idsOf(units), sure: units.map(() => 0) };
  const rolling = kind === 'melee' ? units : units.slice(0, -1);
  active.attack = attack;
  if (content.settings.sureHits) for (const unit of rolling) spendForSureHits(umpire, attack, unit);
  const kept = content.settings.bluff ? rolling.map((unit) => keepBack(umpire, kind, unit)) : [];
  delete active.attack;
  return units.map((unit, place) => ({
    unit,
    hand: committedHand(content, unit, state.hands[unit.slot]!, kind, attack.sure[place]!, kept[place]),
  }));
}

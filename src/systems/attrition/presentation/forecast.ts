import { applies } from '../../../content/abilities.ts';
import type { Note, Odds } from '../../../contract/presenter.ts';
import { gap } from '../../../field/body.ts';
import { toInches } from '../../../field/length.ts';
import type { Pose } from '../../../field/point.ts';
import { attackOf, extraHits, rangeOf, reservesAgainst, type Holder } from '../attacks.ts';
import { coverAgainst } from '../conditions.ts';
import { STRIKE_POINTS, strikeOf } from '../dice.ts';
import { handOf, type Party } from '../hands.ts';
import { shieldsOfCover } from '../losses.ts';
import type { Words } from '../messages/index.ts';
import { cardsToLeave, measure, type Mover } from '../movement.ts';
import type { AttackKind } from '../pack/content.ts';
import type { MeleeResult, Preview } from '../preview.ts';
import { idsOf, type Unit, type View } from '../state.ts';
import { onFlankOf } from '../versions/flanks.ts';
import type { AbilityPoint } from '../vocabulary.ts';
import type { Phrases } from './phrases.ts';

type Results = Odds['results'];

const MELEE_TONES = { routsThem: 'good', wins: 'good', tie: 'even', loses: 'bad', routs: 'bad' } as const;

function meleeResults(words: Words, chances: Preview['chances']): Results {
  return (Object.keys(MELEE_TONES) as MeleeResult[]).map((result) => ({
    label: words.say(`odds.${result}`),
    chance: chances.get(result) ?? 0,
    tone: MELEE_TONES[result],
  }));
}

function shotResults(words: Words, chances: Preview['chances']): Results {
  const counts = [...new Set([0, ...chances.keys()])].filter((result) => typeof result === 'number');
  return [
    { label: words.say('odds.removed'), chance: chances.get('routsThem') ?? 0, tone: 'good' },
    ...counts
      .sort((a, b) => b - a)
      .map((count): Results[number] => ({
        label: words.say('odds.cardsLost', { count }),
        chance: chances.get(count) ?? 0,
        tone: count > 0 ? 'good' : 'even',
      })),
  ];
}

export function oddsOf(words: Words, { kind, chances, exact }: Preview): Odds {
  const results = (kind === 'melee' ? meleeResults : shotResults)(words, chances);
  return exact ? { results } : { results, estimate: words.say('odds.hiddenCards') };
}

export function moveNotes({ content, words }: Phrases, mover: Mover, legs: readonly Pose[]): Note[] {
  const { length, rough } = measure(content, [mover.unit, ...legs]);
  if (length === 0) return [];
  const left = mover.moves - legs.length;
  const notes = [
    { text: words.say('note.moves', { length: toInches(length), count: legs.length, left }), rule: 'A12' },
  ];
  if (rough > 0 && mover.roughCost > 1)
    notes.push({ text: words.say('rough', { length: toInches(rough) }), rule: 'A13' });
  const count = cardsToLeave(mover, legs[0]!);
  if (count > 0) notes.push({ text: words.say('note.leaves', { count }), rule: 'A13' });
  return notes;
}

export function abilityNotes(phrases: Phrases, party: Party, points: readonly AbilityPoint[]): Note[] {
  return party.hand.modifiers
    .filter((modifier) => points.some((point) => applies(modifier, point, party.facts)))
    .map(({ ability, at, add }) => phrases.modifier(party.unit.id, ability, at, add));
}

/** Range, sight, cover and each modifier. Of the target's abilities, only those on cards that the reader knows. */
export function attackNotes(
  phrases: Phrases,
  view: View,
  attacker: Holder,
  kind: AttackKind,
  target: Unit,
): Note[] {
  const { content, words } = phrases;
  const { settings } = content;
  const { unit } = attacker;
  const joiners = reservesAgainst(content, view, kind, target);
  const known = { unit: target, hand: handOf(content, target, view.hands[target.slot]!) };
  const attack = attackOf(content, kind, [attacker, ...joiners], known);
  const party = attack.attackers[0]!;
  const { icons, shift } = strikeOf(settings, party, kind);
  const notes: Note[] = [];
  const note = (rule: string, ...message: Parameters<typeof words.say>): number =>
    notes.push({ text: words.say(...message), rule });

  if (kind === 'shoot')
    note('A14', 'note.range', {
      gap: toInches(gap(unit, target)),
      range: toInches(rangeOf(content, attacker)),
    });
  const dice = phrases.dice(icons, shift);
  if (dice.length > 0) note('A15', 'note.dice', { dice: words.list(dice) });
  if (attack.flank)
    note('A19', 'note.flank', { kind, penalty: settings.flankPenalty, morale: settings.moraleFlank });
  else if (onFlankOf(content, target, unit)) note('A19', 'note.notFlank');
  const cover = coverAgainst(content, target, unit);
  const count = shieldsOfCover(settings, cover, kind);
  if (count > 0) note('A18', 'note.cover', { cover, count });
  if (target.guarded && settings.guardedShields > 0)
    note('A30', 'note.guarded', { count: settings.guardedShields });
  if (joiners.length > 0)
    note('A16', 'note.joiners', { units: phrases.units(idsOf(joiners.map((joiner) => joiner.unit))) });
  const extra = extraHits(settings, attack.attackers.length, view.board.active!.momentum);
  if (extra.momentum > 0) note('A10', 'extraHits', { hits: extra.momentum, cause: 'momentum' });
  if (extra.joint > 0) note('A16', 'extraHits', { hits: extra.joint, cause: 'joint' });

  const defence = kind === 'melee' ? Object.values(STRIKE_POINTS.melee) : [];
  const outflanked = kind === 'melee' && attack.flank ? (['flankPenalty'] as const) : [];
  return [
    ...notes,
    ...abilityNotes(phrases, party, [...Object.values(STRIKE_POINTS[kind]), 'enemyMorale', 'enemyShields']),
    ...abilityNotes(phrases, attack.target, [...defence, ...outflanked, 'hitsTaken', 'shields', 'morale']),
  ];
}

import type { Advice, Plan } from '../../../contract/presenter.ts';
import type { Option, PickSeveral, Question } from '../../../engine/questions.ts';
import { profileOf } from '../pack/content.ts';
import { without } from '../holdings.ts';
import { cardsThatCount } from '../options/commitment.ts';
import { terrainCards } from '../options/terrain.ts';
import { COLOURS, type Colour } from '../pack/schema.ts';
import { previewCommitment, type MeleeResult, type Preview } from '../preview.ts';
import { findUnit, type Unit, type View } from '../state.ts';
import { riskAdvice } from './feat-plans.ts';
import { oddsOf } from './forecast.ts';
import type { Phrases } from './phrases.ts';

/** In percent: the chance of winning, or that a shot costs a card; then of routing the target, or for the target of staying. */
function prospects({ kind, chances }: Preview, defends: boolean): [number, number] {
  const chanceOf = (result: MeleeResult | number): number => chances.get(result) ?? 0;
  const succeeds = kind === 'shoot' ? 1 - chanceOf(0) : chanceOf('routsThem') + chanceOf('wins');
  const percent = (chance: number): number => Math.round(100 * Math.max(0, chance));
  return [percent(succeeds), percent(defends ? 1 - chanceOf('routs') : chanceOf('routsThem'))];
}

/** A26: what spending a card does to the odds. */
function sureHitsCaption({ content, words }: Phrases, view: View, unit: Unit, card: number): string {
  const { kind, units } = view.board.active!.attack!;
  const defends = units.at(-1) === unit.id;
  const [before, fateBefore] = prospects(previewCommitment(content, view, unit, [], []), defends);
  const [after, fateAfter] = prospects(previewCommitment(content, view, unit, [card], []), defends);
  const role = defends ? 'defender' : kind === 'shoot' ? 'shooter' : 'attacker';
  return words.say('advice.sureOdds', { role, before, after, fateBefore, fateAfter });
}

/** What to know of an answer to one of the optional rules' questions. */
export function advise(phrases: Phrases, view: View, question: Question, option: Option): Advice | undefined {
  const { content, words } = phrases;
  const unit = findUnit(view.board, question.piece ?? null);
  if (!unit) return undefined;
  switch (question.key) {
    case 'risk':
      return riskAdvice(phrases, view, unit.id, option as number);
    case 'sureHits':
      return {
        label: phrases.card(option as number),
        caption: sureHitsCaption(phrases, view, unit, option as number),
      };
    case 'stratagemColour': {
      const count = unit.counts[COLOURS.indexOf(option as Colour)]!;
      return { label: words.say(option as Colour), caption: words.say('advice.colour', { count }) };
    }
    case 'momentum':
    case 'seize': {
      const cards = terrainCards(content, findUnit(view.board, option as string)!);
      if (cards === 0) return undefined;
      const badge = words.say('advice.terrainBadge', { cards });
      return {
        label: phrases.unit(option as string),
        caption: words.say('advice.terrain', { cards }),
        badge,
      };
    }
    case 'offer':
    case 'raise': {
      const spared = terrainCards(content, unit);
      const cards = Math.max(0, Number(option) - spared);
      return spared > 0 ? { label: String(option), caption: words.say('advice.pays', { cards }) } : undefined;
    }
    default:
      return undefined;
  }
}

/** A27: the odds of the roll without the cards that are kept back. */
export function weigh(
  { content, words }: Phrases,
  view: View,
  question: PickSeveral,
  picks: readonly Option[],
): Pick<Plan, 'notes' | 'odds'> | undefined {
  if (question.key !== 'keepBack') return undefined;
  const unit = findUnit(view.board, question.piece!)!;
  const cards = view.hands[unit.slot]!;
  const kept = picks as readonly number[];
  const shown = without(cardsThatCount(content, cards, view.board.active!.attack!.kind), kept);
  return {
    notes: [
      {
        text: words.say('note.staysHidden', {
          unit: profileOf(content, unit).name,
          count: cards.length - shown.length,
        }),
        rule: 'A27',
      },
    ],
    odds: () => oddsOf(words, previewCommitment(content, view, unit, [], kept)),
  };
}

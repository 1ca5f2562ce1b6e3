import { describeAbility } from '../../../content/abilities.ts';
import type { Note, Plan, Planner } from '../../../contract/presenter.ts';
import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import type { Degrees } from '../../../field/angle.ts';
import { toInches, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import { activeIn, actRefusal } from '../activation.ts';
import { leastMissed } from '../bots/hands.ts';
import { Survey } from '../bots/survey.ts';
import { objectOf, verbOf } from '../deeds.ts';
import { abilityText } from '../faces/describe.ts';
import { LEND } from '../fantasy/spells.ts';
import { FORCE_MARCH } from '../options/forced-march.ts';
import { isHostile } from '../options/points.ts';
import { PLAY, stratagemsOf } from '../options/stratagems.ts';
import { supposeForcedMarch } from '../options/suppose.ts';
import { isHidden, terrainCards } from '../options/terrain.ts';
import { findUnit, type Unit, type View } from '../state.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Phrases } from './phrases.ts';
import { spellEffects } from './spell-words.ts';

const isAttack = ({ answer, refusal }: Plan): boolean =>
  !refusal && (answer.action === 'melee' || answer.action === 'shoot');

/** Adds to a planner what the optional rules and the mages allow. */
export class OptionPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly view: View;
  private readonly question: Move;
  private readonly unit: Unit;
  private readonly plain: Planner;
  /** A25: the plans that it would have after paying the card that it would miss least. */
  private readonly forced: { card: number; planner: Planner; reach: Length } | undefined;

  constructor(phrases: Phrases, view: View, question: Move, plannerFor: (view: View) => Planner) {
    const { content } = phrases;
    this.phrases = phrases;
    this.view = view;
    this.question = question;
    this.unit = findUnit(view.board, question.piece)!;
    this.plain = plannerFor(view);
    if (!question.actions.includes(FORCE_MARCH)) return;
    const card = leastMissed(new Survey(content, view), this.unit, view.hands[this.unit.slot]!);
    const paid = supposeForcedMarch(content, view, card);
    this.forced = { card, planner: plannerFor(paid), reach: activeIn(content, paid).mover.reach };
  }

  to(point: Point, facing?: Degrees): Plan[] {
    const plans = this.plain.to(point, facing).map((plan) => this.annotated(plan));
    const march = this.marchFor(this.forced?.planner.to(point, facing)[0]);
    return plans[0]?.refusal ? [...march, ...plans] : [...plans, ...march];
  }

  against(piece: string): Plan[] {
    const target = findUnit(this.view.board, piece);
    if (!target || target === this.unit) return this.plain.against(piece);
    const plans = this.plain.against(piece).map((plan) => this.annotated(plan));
    const powers = this.powersOn(target);
    const legal = powers.filter(({ refusal }) => !refusal);
    if (target.side === this.unit.side) return [...plans, ...(legal.length > 0 ? legal : powers.slice(0, 1))];
    if (plans.some(isAttack)) return [...plans, ...legal];
    return [...this.marchFor(this.forced?.planner.against(piece).find(isAttack)), ...legal, ...plans];
  }

  inPlace(): Plan[] {
    const { words } = this.phrases;
    const march = {
      label: words.say('plan.forceMarch'),
      caption: words.say('caption.forceMarch'),
      notes: [],
    };
    return [
      ...this.powersOn(this.unit).filter(({ refusal }) => !refusal),
      ...(this.forced && this.question.legs === 0
        ? [this.checked({ legs: [], action: FORCE_MARCH, target: null }, march)]
        : []),
      ...this.plain.inPlace(),
    ];
  }

  reach(): ReturnType<Planner['reach']> {
    return this.plain.reach();
  }

  private checked(answer: MoveAnswer, plan: Omit<Plan, 'answer'>): Plan {
    const refusal = actRefusal(this.phrases.content, this.view, answer);
    return { ...plan, answer, ...(refusal && { refusal }) };
  }

  /** A25: the first part of a plan that needs one move more than the unit has. */
  private marchFor(whole: Plan | undefined): Plan[] {
    if (!whole || whole.refusal || whole.answer.legs.length <= this.question.legs) return [];
    const { words } = this.phrases;
    const { card, reach } = this.forced!;
    const { answer, odds } = whole;
    const estimate = words.say('odds.forceMarch', { card: this.phrases.card(card) });
    const plan = this.checked(
      { legs: answer.legs.slice(0, -1), action: FORCE_MARCH, target: null },
      {
        label: words.say('plan.forceMarchTo', { kind: answer.action ?? 'move' }),
        caption: words.say('caption.forceMarch'),
        notes: [{ text: words.say('note.forceMarch', { length: toInches(reach) }), rule: 'A25' }],
        ...(odds && { odds: () => ({ ...odds(), estimate }) }),
      },
    );
    return plan.refusal ? [] : [plan];
  }

  /** A28, A31: the stratagems and spells that are meant for a unit of that side. */
  private powersOn(target: Unit): Plan[] {
    return this.question.actions.flatMap((action) => {
      const answer = { legs: [], action, target: target.id };
      const friendly = target.side === this.unit.side;
      if (verbOf(action) === LEND) return friendly ? this.lending(answer) : [];
      if (verbOf(action) !== PLAY) return [];
      return isHostile(this.phrases.content.pack.abilities[objectOf(answer)]!) === friendly
        ? []
        : this.playing(answer);
    });
  }

  private lending(answer: MoveAnswer): Plan {
    const { phrases } = this;
    const { words } = phrases;
    const card = Number(objectOf(answer));
    const { shoot, melee, morale } = phrases.content.cards[card]!;
    const effects = spellEffects(phrases, card);
    const name = phrases.card(card);
    return this.checked(answer, {
      label: words.say('plan.lend', { card: name }),
      caption: effects,
      notes: [
        { text: words.say('note.spell', { card: name, shoot, melee, morale, effects }), rule: 'A4' },
        { text: words.say('note.loan'), rule: 'A31' },
      ],
    });
  }

  private playing(answer: MoveAnswer): Plan {
    const { phrases, unit } = this;
    const { content, words } = phrases;
    const id = objectOf(answer);
    const { card } = stratagemsOf(content, unit, this.view.hands[unit.slot]!).find(
      ({ ability }) => ability === id,
    )!;
    const effects = words.read(describeAbility(vocabulary, content.pack.abilities[id]!));
    return this.checked(answer, {
      label: words.say('plan.play', { ability: phrases.ability(id) }),
      caption: words.say('caption.play', { effects, cost: card === null ? 'attack' : 'card' }),
      notes: [{ text: words.read(abilityText(content.pack, id)), rule: 'A28' }],
    });
  }

  /** A26, A29: what the optional rules have to say of an ordinary plan. */
  private annotated(plan: Plan): Plan {
    const { content, words } = this.phrases;
    const { sureHits, hiddenMoveBonus: length } = content.settings;
    const { legs, action } = plan.answer;
    const end = legs.at(-1);
    const notes: Note[] = [];
    if (plan.refusal) return plan;
    if (end && this.view.board.active!.hidden)
      notes.push({ text: words.say('note.hidden', { length }), rule: 'A29' });
    const cards = end ? terrainCards(content, end) : 0;
    if (cards > 0) notes.push({ text: words.say('note.endsInTerrain', { cards }), rule: 'A29' });
    if (end && isHidden(content, end))
      notes.push({ text: words.say('note.endsHidden', { length }), rule: 'A29' });
    if (sureHits && isAttack(plan))
      notes.push({ text: words.say('note.sureHits', { kind: action! }), rule: 'A26' });
    return notes.length > 0 ? { ...plan, notes: [...plan.notes, ...notes] } : plan;
  }
}

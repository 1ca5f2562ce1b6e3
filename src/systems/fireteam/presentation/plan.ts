import type { Note, Plan } from '../../../contract/presenter.ts';
import { endsOf, type MoveAnswer, type Placement } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { isUse, supportersOf, verbOf, type Use } from '../actions.ts';
import { straysOf } from '../control.ts';
import { opponentOf } from '../contact.ts';
import { dodgeRefusal, orderRefusal } from '../legality.ts';
import { afterMove, allowanceOf, costOf } from '../movement.ts';
import { mayReactTo } from '../openings.ts';
import { findFigure, headOf, kitOf, unitOf, type Board, type Unit } from '../state.ts';
import { Forecast } from './forecast.ts';
import type { Phrases } from './phrases.ts';
import { areasOf } from './scene.ts';

/** "Shoot in pairs", or a power's own name. */
function attackLabel(
  { content, words }: Phrases,
  unit: Unit,
  action: string,
  charge: boolean,
  attacks: number,
): string {
  const verb = verbOf(action) as Use;
  const power = verb === 'cast' && kitOf(content, headOf(unit)).power;
  if (verb === 'cast') return power ? words.read(power.name) : words.say('card.effect', { effect: 'bolt' });
  const many = String(attacks > 1 && content.settings.mostSupporters > 0);
  return words.say('team', { verb: charge ? 'charge' : verb, supporters: supportersOf(action), many });
}

function moveNotes(phrases: Phrases, unit: Unit, moved: Unit, length: number, reacting: boolean): Note[] {
  const { words, settings } = phrases;
  if (length === 0) return [];
  const spent = (points: (figure: Unit['figures'][number]) => number): number =>
    Math.max(...unit.figures.map((figure, index) => points(figure) - points(moved.figures[index]!)));
  const cost = {
    points: spent(({ moves, actions }) => moves + actions),
    actions: spent(({ actions }) => actions),
  };
  return [
    { text: words.say('note.move', { length: phrases.length(length) }) },
    ...(settings.edition === 3 && !reacting ? [{ text: words.say('note.points', cost), rule: 'F11' }] : []),
  ];
}

function plainWording(
  phrases: Phrases,
  unit: Unit,
  { action, target }: MoveAnswer,
  places: Placement[],
  length: number,
): Pick<Plan, 'label' | 'caption'> {
  const { content, words, settings } = phrases;
  const verb = verbOf(action ?? 'hold');
  if (verb === 'reserve' || verb === 'alert')
    return {
      label: words.say(`plan.${verb}`),
      caption: words.say(target === null ? `caption.${verb}` : 'caption.single', {
        edition: settings.edition,
      }),
    };
  if (verb === 'ready' || verb === 'charge')
    return { label: words.say(`plan.${verb}`), caption: words.say('caption.point') };
  if (places.length === 0) return { label: words.say(verb === 'dodge' ? 'plan.stay' : 'plan.hold') };
  const runs = places.some((place) => {
    const figure = unit.figures.find(({ id }) => id === place.piece)!;
    return verb !== 'dodge' && costOf(content, figure, place) > allowanceOf(content, figure, 'shoot');
  });
  return {
    label: words.say('plan.move', {
      run: String(runs),
      length: phrases.length(length),
      ends: String(action === 'hold'),
    }),
  };
}

/** An answer, with all that the player should know before giving it. */
export function planOf(phrases: Phrases, before: Board, unit: Unit, answer: MoveAnswer): Plan {
  const { content, words } = phrases;
  const verb = verbOf(answer.action ?? 'hold');
  const refusal = (verb === 'dodge' ? dodgeRefusal : orderRefusal)(content, before, unit, answer);
  const places = endsOf(headOf(unit).id, answer);
  const length = Math.max(0, ...places.map((place) => distance(findFigure(before, place.piece)!, place)));
  const [board, moved] = afterMove(content, before, unit, places, verb === 'dodge');
  const astray = straysOf(content, board, moved).map(({ id }) => id);
  const target = isUse(verb) ? unitOf(board, answer.target) : undefined;
  const watchers =
    verb === 'dodge' ? [] : mayReactTo(content, before, board, target).map(({ id }) => phrases.unit(id));
  const notes = [
    ...moveNotes(phrases, unit, moved, length, verb === 'dodge'),
    ...(astray.length > 0 ? [{ text: words.say('note.astray', { count: astray.length }), rule: 'F3' }] : []),
    ...(watchers.length > 0
      ? [
          {
            text: words.say('note.reactions', { units: words.list(watchers) }),
            rule: content.settings.edition === 2 ? 'F6' : 'F12',
          },
        ]
      : []),
  ];
  const plan = { answer, astray, notes, ...(refusal && { refusal }) };
  if (!target) return { ...plan, ...plainWording(phrases, unit, answer, places, length) };
  const charge = verb === 'fight' && !unit.figures.some((figure) => opponentOf(content, before, figure));
  if (refusal) return { ...plan, label: attackLabel(phrases, unit, answer.action!, charge, 0), notes: [] };
  const forecast = new Forecast(phrases, board, {
    unit: moved,
    action: answer.action!,
    target,
    aim: answer.target,
    charge,
  });
  const shown = {
    ...plan,
    label: attackLabel(phrases, unit, answer.action!, charge, forecast.attacks.length),
    notes: [...forecast.notes(), ...notes],
    areas: [...areasOf(content, { ...before, units: [unit] }), ...forecast.templates],
  };
  if (forecast.effect !== 'bolt') return { ...shown, caption: words.say(`caption.${forecast.effect}`) };
  return {
    ...shown,
    caption: words.say('caption.kills', { kills: forecast.kills }),
    struck: forecast.struck,
    odds: () => ({
      ...forecast.odds(),
      ...(watchers.length > 0 && { estimate: words.say('odds.reactions') }),
    }),
  };
}

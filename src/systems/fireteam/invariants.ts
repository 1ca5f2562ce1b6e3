import { standingRefusal } from './deployment.ts';
import type { Content } from './pack/content.ts';
import { figuresOf, kitOf, type Board, type Figure } from './state.ts';

function* figureFlaws(content: Content, figures: readonly Figure[], figure: Figure): Generator<string> {
  const { settings, profiles } = content;
  const { id, reserved, reserve, suppression } = figure;
  const { ids, kind } = profiles[figure.slot]!;
  const { arms, bulk, power } = kitOf(content, figure);
  if (id !== ids[figure.place] || figure.width !== kind.footprint.width)
    yield `${id} is not the figure in its place in the scenario.`;
  if (figure.alert && reserved === 0) yield `${id} is on alert with nothing reserved.`;
  if (reserved >= 1 << arms.length) yield `${id} has reserved a weapon that it lacks.`;
  if ((settings.edition === 2 ? reserve + suppression : reserved) > 0)
    yield `${id} has the other edition’s counters.`;
  if (Math.min(figure.moves, figure.actions, reserve) < 0) yield `${id} has spent more points than it had.`;
  if (figure.readied > bulk || figure.charged > (power?.bulk ?? 0) || suppression > settings.mostSuppression)
    yield `${id} has too many points.`;
  const refusal = standingRefusal(content, figures, figure);
  if (refusal) yield `${id} cannot stand where it does: ${refusal.reason}.`;
}

function* boardFlaws(content: Content, board: Board): Generator<string> {
  const figures = figuresOf(board);
  for (const figure of figures) yield* figureFlaws(content, figures, figure);
  for (const [index, { id, slot, seat, figures: own }] of board.units.entries()) {
    const profile = content.profiles[slot];
    const isInOrder = slot > (board.units[index - 1]?.slot ?? -1) && own.every((one) => one.slot === slot);
    if (!isInOrder || profile?.id !== id || profile.seat !== seat) yield `${id} is out of its place.`;
  }
  if (board.order === null && board.reactions.length > 0) yield 'A reaction answers no order.';
}

function rollOf(figures: readonly { slot: number; place: number }[]): string {
  const places = figures.map(({ slot, place }) => `${slot}.${place}`);
  return places.sort().join();
}

/** Figures are conserved, and each has room to stand and only the counters of its edition. */
export function invariants(content: Content, board: Board): string[] {
  const mustered = content.profiles.flatMap(({ slot, ids }) => ids.map((_, place) => ({ slot, place })));
  if (rollOf([...figuresOf(board), ...board.lost]) !== rollOf(mustered))
    return ['The figures in play and those lost are not the scenario’s figures.'];
  return [...boardFlaws(content, board)];
}

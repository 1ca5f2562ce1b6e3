import type { Content } from './pack/content.ts';
import { standingRefusal } from './deployment.ts';
import { figuresOf, kitOf, type Board, type Figure } from './state.ts';

function flawsOf(content: Content, figures: readonly Figure[], figure: Figure): (string | false)[] {
  const { settings, profiles } = content;
  const { ids, kind } = profiles[figure.slot]!;
  const { arms, bulk, power } = kitOf(content, figure);
  const refusal = standingRefusal(content, figures, figure);
  return [
    (figure.id !== ids[figure.place] || figure.width !== kind.footprint.width) &&
      'is not the figure in its place in the scenario',
    figure.alert && figure.reserved === 0 && 'is on alert with nothing reserved',
    figure.reserved >= 1 << arms.length && 'has reserved a weapon that it lacks',
    (settings.edition === 2 ? figure.reserve + figure.suppression : figure.reserved) > 0 &&
      'has the other edition’s counters',
    Math.min(figure.moves, figure.actions, figure.reserve) < 0 && 'has spent more points than it had',
    (figure.readied > bulk ||
      figure.charged > (power?.bulk ?? 0) ||
      figure.suppression > settings.mostSuppression) &&
      'has too many points',
    refusal ? `cannot stand where it does: ${refusal.reason}` : false,
  ];
}

export function invariants(content: Content, board: Board): string[] {
  const figures = figuresOf(board);
  const namesOf = (all: readonly { slot: number; place: number }[]): string =>
    all
      .map(({ slot, place }) => `${slot}.${place}`)
      .sort()
      .join();
  const mustered = content.profiles.flatMap(({ slot, ids }) => ids.map((_, place) => ({ slot, place })));
  if (namesOf([...figures, ...board.lost]) !== namesOf(mustered))
    return ['The figures in play and those lost are not the scenario’s figures.'];
  const flaws = [
    ...figures.flatMap((figure) =>
      flawsOf(content, figures, figure).map((flaw) => flaw && `${figure.id} ${flaw}.`),
    ),
    ...board.units.map(({ id, slot, seat, figures: own }, index) => {
      const misplaced =
        slot <= (board.units[index - 1]?.slot ?? -1) || own.some((figure) => figure.slot !== slot);
      return (
        (misplaced || content.profiles[slot]?.id !== id || content.profiles[slot].seat !== seat) &&
        `${id} is out of its place.`
      );
    }),
    board.order === null && board.reactions.length > 0 && 'A reaction answers no order.',
  ];
  return flaws.filter((flaw) => flaw !== false);
}

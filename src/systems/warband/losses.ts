import { idsOf } from '../../engine/pieces.ts';
import { within } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { WORST_QUALITY } from './bands.ts';
import { profileOf, seatOf, type Content } from './pack/content.ts';
import type { MoraleCause, Removal } from './events.ts';
import { inspiration, qualityOf } from './quality.ts';
import { has, noteRules } from './special-rules.ts';
import type { Board, Figure, Umpire } from './state.ts';
import { bandSize, defeatOf, figuresLost } from './victory.ts';

type Loss = Exclude<Removal, 'raised'>;

export function callForMorale(umpire: Umpire, cause: MoraleCause, figures: readonly Figure[]): void {
  if (figures.length > 0) umpire.schedule({ name: 'morale', cause, figures: idsOf(figures) });
}

/** W8: tests follow a gruesome kill, then the leader's loss, then falling to half strength. The last called comes first. */
function shakeFriends(umpire: Umpire, lost: Figure, horror: Length | null): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const side = lost.owner;
  const band = board.bands[seatOf(content, side)];
  const friends = board.figures.filter((figure) => figure.side === side);
  if (
    !band.shaken &&
    100 * figuresLost(board, side) >= content.settings.shakenPercent * bandSize(content, side)
  ) {
    band.shaken = true;
    callForMorale(umpire, 'half', friends);
  }
  if (profileOf(content, lost).leader)
    callForMorale(
      umpire,
      'leader',
      friends.filter((friend) => inspiration(content, lost, friend) > 0),
    );
  if (horror !== null)
    callForMorale(
      umpire,
      'gruesome',
      friends.filter((friend) => within(friend, lost, horror)),
    );
}

/** `horror` is how far a gruesome kill is felt. */
export function remove(
  umpire: Umpire,
  figure: Figure,
  fate: Loss,
  horror = umpire.content.reach.horror,
): void {
  const { board } = umpire.state;
  const { id, profile, owner, summoned, x, y } = figure;
  board.figures.splice(board.figures.indexOf(figure), 1);
  board.lost.push({ id, profile, owner, summoned, x, y, fate });
  if (board.active?.figure === id) board.active = null;
  umpire.tell({ type: 'removed', figure: id, fate });
  const defeat = defeatOf(umpire.content, board, owner);
  if (defeat) umpire.finish(defeat);
  else shakeFriends(umpire, figure, fate === 'gruesome' ? horror : null);
}

/** W10: Quality worse than 6+ is death. */
export function dieIfSpent(umpire: Umpire, figure: Figure): void {
  if (qualityOf(umpire.content, figure) > WORST_QUALITY) remove(umpire, figure, 'killed');
}

export function wound(umpire: Umpire, figure: Figure, cause: 'tough' | 'drain'): void {
  figure.wounds++;
  umpire.tell({ type: 'wounded', figure: figure.id, cause, quality: qualityOf(umpire.content, figure) });
  dieIfSpent(umpire, figure);
}

/** W10: a kill makes a Tough figure's Quality one worse instead, for as long as it has any to lose. */
export function survivesKill(content: Content, board: Board, figure: Figure): boolean {
  return has(content, board, figure, 'tough') && qualityOf(content, figure) < WORST_QUALITY;
}

export function kill(umpire: Umpire, figure: Figure, fate: 'killed' | 'gruesome', horror?: Length): void {
  if (survivesKill(umpire.content, umpire.state.board, figure)) {
    noteRules(umpire, figure, 'tough');
    wound(umpire, figure, 'tough');
  } else remove(umpire, figure, fate, horror);
}

export function knockDown(umpire: Umpire, figure: Figure): void {
  if (figure.fallen) return;
  figure.fallen = true;
  umpire.tell({ type: 'falls', figure: figure.id });
}

export function standUp(umpire: Umpire, figure: Figure): void {
  figure.fallen = false;
  umpire.tell({ type: 'stands', figure: figure.id });
}

/** W10: its Quality is one worse until it is cured. */
export function poison(umpire: Umpire, figure: Figure): void {
  if (figure.poisoned) return;
  figure.poisoned = true;
  umpire.tell({ type: 'poisoned', figure: figure.id });
  dieIfSpent(umpire, figure);
}

export function ails({ fallen, transfixed, poisoned }: Figure): boolean {
  return fallen || transfixed || poisoned;
}

/** W10: clears a fall, Transfix and poison. */
export function cure(umpire: Umpire, figure: Figure): void {
  if (!ails(figure)) return;
  figure.fallen = figure.transfixed = figure.poisoned = false;
  umpire.tell({ type: 'cured', figure: figure.id });
}

export function inPlay(umpire: Umpire, figure: Figure): boolean {
  return umpire.state.board.figures.includes(figure);
}

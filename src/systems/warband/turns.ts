import { enemyOf } from './pack/content.ts';
import { ageSpells } from './magic/lasting.ts';
import type { Umpire } from './state.ts';
import { resultOnPoints } from './victory.ts';
import { rollWeather } from './weather.ts';

export function newTurn(umpire: Umpire, { side }: { side: string }): void {
  const { board } = umpire.state;
  const { weatherTurns } = umpire.content.settings;
  if (side === board.first) board.turn++;
  board.playing = side;
  board.turnover = false;
  umpire.tell({ type: 'turn', turn: board.turn, side });
  if (side === board.first && weatherTurns > 0 && board.turn > 1 && (board.turn - 1) % weatherTurns === 0)
    rollWeather(umpire, side);
  umpire.schedule({ name: 'choose' });
  ageSpells(umpire, side);
  for (const figure of board.figures) figure.ready = figure.side === side;
}

/** W2: a figure activates once a turn. The turn ends on two failures, when all have activated, or at will. */
export function choose(umpire: Umpire): void {
  const { board } = umpire.state;
  const side = board.playing;
  const options: string[] = [];
  for (const figure of board.figures) if (figure.ready && figure.side === side) options.push(figure.id);
  if (board.turnover && options.length > 0) umpire.tell({ type: 'turnover', side });
  const figure =
    board.turnover || options.length === 0
      ? null
      : umpire.ask({ kind: 'one', key: 'choose', side, rule: 'W2', of: 'piece', options, pass: true });
  if (figure === null) umpire.schedule({ name: 'endTurn' });
  else {
    umpire.schedule({ name: 'choose' });
    umpire.schedule({ name: 'activate', figure });
  }
}

/** W8: when both sides have had their last turn, the battle is scored. */
export function endTurn(umpire: Umpire): void {
  const { content } = umpire;
  const { board } = umpire.state;
  if (board.playing !== board.first && board.turn >= content.settings.turns)
    umpire.finish(resultOnPoints(content, board));
  else umpire.schedule({ name: 'newTurn', side: enemyOf(content, board.playing) });
}

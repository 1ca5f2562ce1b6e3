import type { Watch } from '../../../lab/report/model.ts';
import type { Language } from '../../../text/language.ts';
import { address, go } from '../../frame/route.ts';
import { desk } from '../../worker/connect.ts';
import { WATCHED } from '../address.ts';
import { inLab, session } from '../session.ts';

/** A number in a report, whose battles are being looked for. */
export interface Figure extends Watch {
  name: string;
}

/** Where the reader was, in the report of which run. */
interface Bookmark {
  stamp: string | undefined;
  scroll: number;
  figure: Figure | undefined;
}

let bookmark: Bookmark | undefined;

export function bookmarkIn(stamp: string): Bookmark | undefined {
  return bookmark?.stamp === stamp ? bookmark : undefined;
}

export function dropBookmark(): void {
  bookmark = undefined;
}

export async function watchBattle(
  variant: number,
  battle: number,
  language: Language,
  figure?: Figure,
): Promise<void> {
  const text = await inLab((lab) => lab.saveOf(variant, battle, language));
  await desk.discard(WATCHED).catch(() => undefined);
  await desk.importBattle(new File([text], `${battle}.json`), WATCHED);
  bookmark = { stamp: session.get().current?.stamp, scroll: scrollY, figure };
  go(address('replay', WATCHED));
}

/** What the report calls a figure: its row, its column and its value. */
export function figureAt(button: HTMLElement): Figure {
  const cell = button.closest('td');
  const row = cell?.parentElement?.firstElementChild?.textContent;
  const column = cell?.closest('table')?.tHead?.rows[0]?.cells[cell.cellIndex]?.textContent;
  const name = cell ? [row, column, button.textContent].filter(Boolean).join(' · ') : button.title;
  return { variant: Number(button.dataset.variant), tag: button.dataset.tag ?? '', name };
}

import { sceneTable } from '../../../contract/scene-table.ts';
import type { Scene, SceneGroup, SceneNotice, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { withEffects } from '../../../contract/telling/scenery.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { SCALES, shownUnit, STEP } from '../formations.ts';
import { goingOf } from '../ground.ts';
import { lossesOf } from '../losses.ts';
import type { Board, View } from '../state.ts';
import { breakingPoint } from '../victory.ts';
import type { Phrases } from './phrases.ts';
import { hasFocus, pieceOf } from './piece.ts';
import { colourNotices, deckNotices, storesOf } from './stores.ts';

/** C1, C3: the table, with its ruler in the players' unit and its terrain in Charge's terms. */
export function tableOf({ content, words }: Phrases): SceneTable {
  const { settings, scenario, field } = content;
  const unit = {
    length: STEP / SCALES[settings.basing],
    symbol: `\u00a0${words.say('symbol', { unit: shownUnit(settings) })}`,
  };
  const table = sceneTable(scenario.table, field, unit, words.language);
  return withEffects(table, field, (piece) =>
    words.say('going', {
      going: goingOf(settings, piece),
      cover: piece.cover,
      high: String(piece.high),
      hides: String(piece.blocksSight),
    }),
  );
}

function sideOf(phrases: Phrases, view: View, seat: Seat): SceneSide {
  const { content, words } = phrases;
  const { id, name, colour } = content.hosts[seat].entry;
  const lost = lossesOf(content, view.board, seat).map((loss) =>
    words.say('scene.lost', { unit: profileOf(content, loss).name, fate: loss.fate }),
  );
  return { id, name: words.read(name), colour, stores: storesOf(phrases, view, seat), lost };
}

function divisionsOf(content: Content, board: Board, seat: Seat): SceneGroup[] {
  return content.hosts[seat].divisions.map((division) => ({
    side: content.sides[seat],
    pieces: idsOf(
      board.units.filter((unit) => unit.seat === seat && profileOf(content, unit).division === division),
    ),
    favoured: hasFocus(board, seat, division),
  }));
}

/** C4: the list of an army that is out of sight. */
function screenedArmy(phrases: Phrases, seat: Seat): SceneNotice {
  const { content, words } = phrases;
  const { divisions, profiles } = content.hosts[seat];
  const side = content.sides[seat];
  const listOf = (division: number): string => {
    const units = profiles.filter((profile) => profile.division === division);
    const troops = [...new Set(units.map(({ entry }) => words.read(entry.name)))].map((troop) => {
      const alike = units.filter(({ entry }) => words.read(entry.name) === troop);
      const led = String(alike.some(({ general }) => general));
      return words.say('scene.troops', { troop, count: alike.length, led });
    });
    return words.say('scene.division', {
      division: phrases.division(side, division),
      troops: words.list(troops),
    });
  };
  return { name: words.say('scene.screenedName'), text: divisions.map(listOf).join(' '), rule: 'C4', side };
}

export function sceneOf(phrases: Phrases, table: SceneTable, view: View): Scene {
  const { content, words } = phrases;
  const { board } = view;
  const held = board.held.map(({ unit, target }) => ({
    name: words.say('scene.heldName'),
    text: words.say('scene.held', { unit: phrases.unit(unit), target: phrases.unit(target) }),
    rule: 'C16',
    side: phrases.sideOf(unit),
  }));
  const unseen = SEATS.filter((seat) => board.screened && content.sides[seat] !== view.side);
  return {
    table,
    turn: words.say('scene.turn', { turn: board.turn, turns: content.settings.turns }),
    score: words.say('scene.score', {
      first: lossesOf(content, board, 0).length,
      second: lossesOf(content, board, 1).length,
      firstBreaks: breakingPoint(content, 0),
      secondBreaks: breakingPoint(content, 1),
    }),
    sides: SEATS.map((seat) => sideOf(phrases, view, seat)),
    objectives: [],
    pieces: board.units.map((unit) => pieceOf(phrases, board, unit)),
    groups: SEATS.flatMap((seat) => divisionsOf(content, board, seat)),
    notices: [
      ...unseen.map((seat) => screenedArmy(phrases, seat)),
      ...deckNotices(phrases, board),
      ...colourNotices(phrases, board),
      ...held,
    ],
  };
}

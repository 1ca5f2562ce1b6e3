import { sceneTable } from '../../../contract/scene-table.ts';
import type { Scene, SceneArea, SceneNotice, SceneSide, SceneTable } from '../../../contract/scene.ts';
import { farToNear } from '../../../contract/single-figures.ts';
import { bearersOf, withEffects } from '../../../contract/telling/scenery.ts';
import { idsOf } from '../../../engine/pieces.ts';
import { SEATS, type Seat } from '../../../engine/seats.ts';
import { INCH } from '../../../field/length.ts';
import { commandRange, leadersOf, straysOf } from '../command.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { describeRule } from '../faces/describe.ts';
import type { Board, Figure } from '../state.ts';
import { scoreOf } from '../victory.ts';
import type { Phrases } from './phrases.ts';
import { pieceOf } from './piece.ts';

const UNIT = { length: INCH, symbol: '″' };

/** The table, with its terrain in Magelord's terms: one kind of cover, and no advantage in height. */
export function tableOf({ content, words }: Phrases): SceneTable {
  const { scenario, field } = content;
  const table = sceneTable(scenario.table, field, UNIT, words.language);
  return withEffects(table, field, ({ impassable, rough, shape, cover, blocksSight }) => {
    const going = impassable ? 'impassable' : rough && shape === 'area' ? 'rough' : 'open';
    return words.say('going', { going, cover, hides: String(blocksSight) });
  });
}

/** M3: the playing side's reach always shows, and the other's during deployment or while one of its figures is looked at. */
export function commandAreas(content: Content, board: Board): SceneArea[] {
  return SEATS.flatMap((seat) => {
    const shownFor = idsOf(board.figures.filter((figure) => figure.seat === seat));
    return leadersOf(content, board, seat).map((leader): SceneArea => ({
      look: 'command',
      about: leader.id,
      radius: commandRange(content, leader),
      side: content.sides[seat]!,
      ...(board.turn > 0 && seat !== board.playing && { shownFor }),
    }));
  });
}

/** In its own turn a side's command has been measured. Between its turns, it is as the figures stand. */
function straysShown(content: Content, board: Board): Figure[] {
  return SEATS.flatMap((seat) =>
    seat === board.playing && board.phase !== 'command'
      ? board.figures.filter(({ astray }) => astray)
      : straysOf(content, board, seat),
  );
}

function sideOf(phrases: Phrases, board: Board, seat: Seat): SceneSide {
  const { id, colour } = phrases.content.scenario.sides[seat]!;
  const lost = board.lost.filter((casualty) => casualty.seat === seat && !casualty.summoned);
  return {
    id,
    name: phrases.side(id),
    colour,
    stores: [],
    lost: lost.map((casualty) => phrases.words.read(profileOf(phrases.content, casualty).entry.name)),
  };
}

/** One notice for all the figures that bear a power alike. */
function noticesOf(phrases: Phrases, { figures }: Board): SceneNotice[] {
  const { content, words, pack } = phrases;
  return bearersOf(figures, ({ charms }) => charms).map(({ effect: charm, bearers }) => ({
    name: phrases.power(charm.power),
    text: words.say('scene.charm', {
      figures: phrases.figures(bearers),
      text: describeRule(pack, charm.rule, words).text,
    }),
    rule: 'M6',
    side: content.sides[charm.seat]!,
  }));
}

export function sceneOf(phrases: Phrases, table: SceneTable, board: Board): Scene {
  const { content, words } = phrases;
  const { turn, phase } = board;
  const strays = straysShown(content, board);
  return {
    table,
    turn:
      turn === 0
        ? words.say('scene.setUp')
        : words.say('scene.turn', { turn, turns: content.settings.turns }),
    ...((phase === 'movement' || phase === 'attack') && { phase: words.say(`scene.${phase}`) }),
    score: words.say('scene.score', {
      first: scoreOf(content, board, 0),
      second: scoreOf(content, board, 1),
    }),
    sides: SEATS.map((seat) => sideOf(phrases, board, seat)),
    objectives: [],
    pieces: farToNear(board.figures).map((figure) =>
      pieceOf(phrases, board, figure, strays.includes(figure)),
    ),
    areas: commandAreas(content, board),
    notices: noticesOf(phrases, board),
  };
}

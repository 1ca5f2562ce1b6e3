import type { Scene, SceneArea, SceneNotice, ScenePiece, SceneSide } from '../../../contract/scene.ts';
import { toInches } from '../../../field/length.ts';
import { profileOf } from '../pack/content.ts';
import { loansTo, spellReachOf, spellsAtHand } from '../fantasy/spells.ts';
import { frozenCards } from '../holdings.ts';
import { isHidden, terrainCards } from '../options/terrain.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import { faceUp, type Phrases } from './phrases.ts';
import { spellEffects } from './spell-words.ts';

function factsOf(phrases: Phrases, board: Board, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const facts: ScenePiece['facts'] = [];
  const list = (key: 'fact.frozen' | 'fact.lent' | 'fact.spells', cards: readonly number[]): void => {
    if (cards.length > 0) facts.push({ name: words.say(key), value: phrases.cards(cards) });
  };
  const cards = terrainCards(content, unit);
  const length = isHidden(content, unit) ? content.settings.hiddenMoveBonus : 0;
  if (cards + length > 0)
    facts.push({ name: words.say('fact.terrain'), value: words.say('fact.terrainValue', { cards, length }) });
  list('fact.frozen', frozenCards(board, unit));
  list(
    'fact.lent',
    loansTo(board, unit).map(({ card }) => card),
  );
  list('fact.spells', spellsAtHand(content, board, unit));
  if (profileOf(content, unit).gold.spells?.length) {
    const reach = toInches(spellReachOf(content, unit));
    facts.push({ name: words.say('fact.spellReach'), value: words.say('length', { length: reach }) });
  }
  return facts;
}

/** A gold mark on its tag shows that a unit has been lent a spell. */
function pieceWith(phrases: Phrases, board: Board, piece: ScenePiece): ScenePiece {
  const unit = findUnit(board, piece.id);
  const facts = unit ? factsOf(phrases, board, unit) : [];
  if (facts.length === 0) return piece;
  const lent = loansTo(board, unit!).map(({ card }) => card);
  const told = { ...piece, facts: [...piece.facts, ...facts] };
  if (lent.length === 0) return told;
  const summary = phrases.words.say('scene.lent', { summary: piece.summary, cards: phrases.cards(lent) });
  return { ...told, summary, pips: [...piece.pips, { colour: 'gold', count: lent.length }] };
}

function sideWith({ content, words }: Phrases, board: Board, side: SceneSide): SceneSide {
  const mages = board.units.filter(
    (unit) => unit.side === side.id && profileOf(content, unit).gold.spells?.length,
  );
  if (mages.length === 0) return side;
  const spells = mages.flatMap((mage) => spellsAtHand(content, board, mage));
  const store = {
    name: words.say('scene.spells'),
    look: 'hand',
    count: spells.length,
    cards: faceUp(spells),
  } as const;
  return { ...side, stores: [...side.stores, store] };
}

function noticesOf(phrases: Phrases, { loans = [], frozen = [], lost }: Board): SceneNotice[] {
  const { content, words } = phrases;
  const onTable = (held: { slot: number }): boolean => !lost.includes(profileOf(content, held).id);
  return [
    ...loans.filter(onTable).map((loan) => {
      const { name: unit, side } = profileOf(content, loan);
      const text = words.say('notice.loan', { unit, effects: spellEffects(phrases, loan.card) });
      return { name: phrases.card(loan.card), text, rule: 'A31', side };
    }),
    ...frozen.filter(onTable).map((held) => {
      const { name: unit, side } = profileOf(content, held);
      const name = words.say('notice.frozenName', { card: phrases.card(held.card) });
      return { name, text: words.say('notice.frozen', { unit }), rule: 'A28', side };
    }),
  ];
}

/** A31: how far each mage reaches, drawn while it is looked at. */
function reachesOf({ content }: Phrases, { units }: Board): SceneArea[] {
  return units
    .filter((unit) => profileOf(content, unit).gold.spells?.length)
    .map((mage) => ({
      look: 'command',
      about: mage.id,
      radius: spellReachOf(content, mage),
      side: mage.side,
      shownFor: [mage.id],
    }));
}

/** A28, A29, A31: a scene, with frozen cards, the help of terrain, and spells. */
export function withOptions(phrases: Phrases, board: Board, scene: Scene): Scene {
  const notices = [...(scene.notices ?? []), ...noticesOf(phrases, board)];
  const areas = [...(scene.areas ?? []), ...reachesOf(phrases, board)];
  return {
    ...scene,
    sides: scene.sides.map((side) => sideWith(phrases, board, side)),
    pieces: scene.pieces.map((piece) => pieceWith(phrases, board, piece)),
    ...(notices.length > 0 && { notices }),
    ...(areas.length > 0 && { areas }),
  };
}

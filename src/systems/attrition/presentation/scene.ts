import type {
  Scene,
  SceneCard,
  ScenePiece,
  SceneSide,
  SceneStore,
  SceneTable,
} from '../../../contract/scene.ts';
import { sum } from '../../../dice/chance.ts';
import { bodyAt } from '../../../field/body.ts';
import { inches, toInches } from '../../../field/length.ts';
import { rangeOf } from '../attacks.ts';
import { figuresOf } from '../bases.ts';
import { partyOf } from '../conditions.ts';
import { profileOf, SHADES } from '../pack/content.ts';
import { goldCardOf } from '../faces/index.ts';
import { cardsOfShade, handOf } from '../hands.ts';
import { moverOf, movesOf } from '../movement.ts';
import { COLOURS } from '../pack/schema.ts';
import { colouredCards, type Unit, type View } from '../state.ts';
import { bearingsOf } from '../versions/arcs.ts';
import { breakingPoint, holderOf, objectivesHeld, scoreOf } from '../victory.ts';
import { faceUp, type Phrases } from './phrases.ts';
import { inRaid, raidScore, versionFacts } from './version-notes.ts';

/** The gold card, then each colour: face up if it is known, else backs. */
function cardsOf({ content }: Phrases, view: View, unit: Unit): SceneCard[] {
  const coloured = SHADES.flatMap((shade) => {
    const known = cardsOfShade(content, view.hands[unit.slot]!, shade);
    return [
      ...faceUp(known),
      ...Array<SceneCard>(unit.counts[shade] - known.length).fill({ back: COLOURS[shade] }),
    ];
  });
  return [goldCardOf(profileOf(content, unit).number, unit.status), ...coloured];
}

/** What the reader can work out from the cards that it knows. */
function factsOf(phrases: Phrases, view: View, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const { gold } = profileOf(content, unit);
  const known = view.hands[unit.slot]!;
  const hand = handOf(content, unit, known);
  const party = partyOf(content, unit, hand);
  const { moves, reach } = moverOf(content, view.board.units, party, movesOf(content, party));
  const facts = [
    {
      name: words.say('fact.moves'),
      value: words.say('fact.movesValue', { count: moves, length: toInches(reach) }),
    },
  ];
  const add = (name: string, value: string | number): number => facts.push({ name, value: String(value) });
  if (gold.weapon)
    add(words.read(gold.weapon), words.say('length', { length: toInches(rangeOf(content, party)) }));
  if (known.length === colouredCards(unit)) {
    if (gold.weapon) add(words.say('fact.shoot'), sum(hand.shoot));
    add(words.say('fact.melee'), sum(hand.melee));
    add(words.say('fact.morale'), sum(hand.morale));
  } else
    add(words.say('fact.hidden'), words.say(unit.side === view.side ? 'fact.hiddenOwn' : 'fact.hiddenEnemy'));
  const abilities = [...new Set(hand.modifiers.map(({ ability }) => phrases.ability(ability)))];
  if (abilities.length > 0) add(words.say('fact.abilities'), abilities.join(', '));
  if (unit.carried > 0) add(words.say('fact.carried'), unit.carried);
  return facts;
}

function pieceOf(phrases: Phrases, view: View, unit: Unit): ScenePiece {
  const { content, words } = phrases;
  const { name, quality, gold } = profileOf(content, unit);
  const status = view.board.active?.unit === unit.id ? 'active' : unit.status;
  const range = rangeOf(content, { unit, hand: handOf(content, unit, view.hands[unit.slot]!) });
  return {
    id: unit.id,
    side: unit.side,
    body: bodyAt(unit, unit, unit.facing),
    name: words.read(name),
    // A name of its own says nothing of what it is.
    subtitle: [...(words.read(name).includes(words.read(gold.name)) ? [] : [gold.name]), quality]
      .map((text) => words.read(text))
      .join(', '),
    figures: figuresOf(content.pack, gold),
    pips: SHADES.map((shade) => ({ colour: COLOURS[shade], count: unit.counts[shade] })),
    status: status === 'shoot' || status === 'melee' ? 'waiting' : status,
    summary: words.say('scene.summary', {
      status: words.say(`status.${status}`),
      cards: phrases.colours(unit.counts),
    }),
    cards: cardsOf(phrases, view, unit),
    facts: [...factsOf(phrases, view, unit), ...versionFacts(phrases, view.board, unit)],
    ...(range > 0 && { range }),
    ...(gold.arc && { arcs: bearingsOf(gold.arc) }),
  };
}

function sideOf(phrases: Phrases, view: View, seat: 0 | 1): SceneSide {
  const { content, words } = phrases;
  const { id, name, colour } = content.scenario.sides[seat]!;
  const seen = view.board.commanders[seat];
  const own = id === view.side;
  const known = own ? view.hand : seen.shown;
  const hand = [...faceUp(known), ...Array<SceneCard>(seen.hand - known.length).fill({ back: 'green' })];
  const stores: SceneStore[] = [
    { name: words.say('scene.hand'), look: 'hand', count: seen.hand, cards: hand },
    { name: words.say('scene.deck'), look: 'deck', count: seen.deck },
  ];
  // The enemy's count would tell which of its units' lost greens were command cards.
  if (own)
    stores.push({
      name: words.say('scene.discards'),
      look: 'discard',
      count: view.discards.length,
      cards: faceUp(view.discards),
    });
  const lost = view.board.lost
    .filter((unit) => phrases.profile(unit).side === id)
    .map((unit) => phrases.unit(unit));
  return { id, name: words.read(name), colour, stores, lost };
}

/** A24: worth saying only where an army can break before its last unit is lost. */
function breakingPoints({ content, words }: Phrases): string[] {
  if (content.settings.breakPercent >= 100) return [];
  const first = breakingPoint(content, content.sides[0]);
  const second = breakingPoint(content, content.sides[1]);
  return [words.say('victory.breaksAt', { first, second, same: String(first === second) })];
}

export function sceneOf(phrases: Phrases, table: SceneTable, view: View): Scene {
  const { content, words } = phrases;
  const { board } = view;
  const [first, second] = content.sides;
  const score = {
    first: scoreOf(content, board, first),
    second: scoreOf(content, board, second),
    held: content.sides.map((side) => objectivesHeld(content, board, side)).join('–'),
  };
  return {
    table,
    turn: words.say('scene.turn', { turn: board.turn, turns: content.settings.turns }),
    score: [
      board.prize
        ? raidScore(phrases, board)
        : words.say(content.objectives.length > 0 ? 'scene.scoreWithObjectives' : 'scene.score', score),
      ...breakingPoints(phrases),
    ].join(' · '),
    sides: [sideOf(phrases, view, 0), sideOf(phrases, view, 1)],
    objectives: content.objectives.map((point, index) => {
      const { name, look, picture } = content.scenario.objectives[index]!;
      const radius = inches(content.settings.objectiveRadius);
      const objective = {
        ...point,
        name: words.read(name),
        look: picture ?? look,
        radius,
        heldBy: holderOf(content, board, point),
      };
      return inRaid(content, board, objective, index);
    }),
    pieces: board.units.map((unit) => pieceOf(phrases, view, unit)),
  };
}

import type { Note } from '../../../contract/presenter.ts';
import { sceneTable, TRAIT_WORDS } from '../../../contract/scene-table.ts';
import type { SceneObjective, ScenePiece, SceneTable } from '../../../contract/scene.ts';
import { turnBetween } from '../../../field/angle.ts';
import { INCH, inches, toInches } from '../../../field/length.ts';
import type { Pose } from '../../../field/point.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { afterMoves, type Mover } from '../movement.ts';
import type { Board, Unit } from '../state.ts';
import { ARC_NAMES } from '../versions/arcs.ts';
import { isFlankGuarded, SIDES } from '../versions/flanks.ts';
import { bearerOf, isAtExit, mayTakeUp, prizeName } from '../versions/prize.ts';
import { HALF_TURN, turnCost } from '../versions/steering.ts';
import { reworded } from '../versions/wording.ts';
import type { Phrases } from './phrases.ts';

// What the screen says of mass battles (A30), raids (A32) and other theatres (A33).

function openFlanks(content: Content, units: readonly Unit[], unit: Unit): string {
  const [left, right] = SIDES.map((side) => !isFlankGuarded(content, units, unit, side));
  return left ? (right ? 'both' : 'left') : right ? 'right' : 'none';
}

/** What some moves spend on turning, and what follows from where they end. */
export function versionNotes(
  { content, words }: Phrases,
  board: Board,
  mover: Mover,
  legs: readonly Pose[],
): Note[] {
  const { unit, units } = mover;
  if (legs.length === 0) return [];
  const arrived = afterMoves(units, unit, legs);
  const notes: Note[] = [];
  const turn = legs
    .map((leg, index) => Math.abs(turnBetween((legs[index - 1] ?? unit).facing, leg.facing)))
    .reduce((total, some) => total + (some % HALF_TURN), 0);
  if (profileOf(content, unit).steered && turn > 0) {
    const { wheels } = content.settings;
    const params = { wheels: String(wheels), turn, length: toInches(turnCost(content, unit, turn)) };
    notes.push({ text: words.say('note.turns', params), rule: wheels ? 'A30' : 'A33' });
  }
  if (content.guardsFlanks)
    notes.push({
      text: words.say('note.flanks', { open: openFlanks(content, units, arrived) }),
      rule: 'A30',
    });
  const takes = mayTakeUp(content, board, arrived);
  if (takes) notes.push({ text: words.say('note.takesPrize'), rule: 'A32' });
  if ((takes || board.prize?.bearer === unit.id) && isAtExit(content, arrived))
    notes.push({ text: words.say('note.exit'), rule: 'A32' });
  return notes;
}

export function versionFacts(phrases: Phrases, board: Board, unit: Unit): ScenePiece['facts'] {
  const { content, words } = phrases;
  const { turn, arc, exposed, crosses = [] } = profileOf(content, unit).gold;
  const { skills = [] } = content.scenario.sides.flatMap(({ units }) => units)[unit.slot]!;
  const facts = [
    ['fact.turn', turn && words.say('fact.turnValue', { turn })],
    ['fact.arc', arc && words.read(ARC_NAMES[arc])],
    ['fact.exposed', exposed && words.read(ARC_NAMES[exposed])],
    ['fact.crosses', words.list(crosses.map((id) => words.read(content.pack.obstacles[id]!.name)))],
    [
      'fact.flanks',
      content.guardsFlanks && words.say('fact.flanksValue', { open: openFlanks(content, board.units, unit) }),
    ],
    ['fact.skills', phrases.cards(skills)],
    ['fact.carries', board.prize?.bearer === unit.id && words.read(prizeName(content))],
  ] as const;
  return facts.flatMap(([key, value]) => (value ? { name: words.say(key), value } : []));
}

/** A32: a raid has no score, only the prize. */
export function raidScore(phrases: Phrases, board: Board): string {
  const bearer = bearerOf(board);
  const params = { borne: String(bearer !== undefined), unit: bearer ? phrases.unit(bearer.id) : '' };
  return phrases.words.say('scene.prize', { prize: prizeName(phrases.content), ...params });
}

/** A32: the prize is where it lies or is carried, and the exits are the raiders'. */
export function inRaid(
  content: Content,
  board: Board,
  objective: SceneObjective,
  index: number,
): SceneObjective {
  const { role } = content.scenario.objectives[index]!;
  if (role !== 'prize')
    return role === 'exit' ? { ...objective, heldBy: content.scenario.raiders! } : objective;
  const bearer = bearerOf(board);
  const { x, y } = bearer ?? board.prize!;
  // A bearer would hide it, so it is shown at his elbow.
  const aside = bearer ? Math.round(bearer.width * 0.6) : 0;
  return {
    ...objective,
    x: x + aside,
    y,
    radius: inches(content.settings.prizeReach),
    heldBy: bearer?.side ?? null,
  };
}

/** The table, with each obstacle saying whom it stops. */
export function tableOf({ content, words }: Phrases): SceneTable {
  const { pack, scenario, field, profiles, barriers } = content;
  const own = reworded(pack, 'terrain.', TRAIT_WORDS);
  const table = sceneTable(scenario.table, field, { length: INCH, symbol: '″' }, words.language, own);
  const terrain = table.terrain.map((shown, index) => {
    const barrier = barriers.find(({ piece }) => piece === field.terrain[index]);
    if (!barrier) return shown;
    const crossing = profiles.filter(({ gold }) => gold.crosses?.includes(barrier.id));
    const names = [...new Set(crossing.map(({ gold }) => words.read(gold.name)))];
    const effect = words.say('scene.obstacle', {
      feat: barrier.feat ?? 'none',
      need: barrier.hits,
      count: names.length,
      units: words.list(names),
      sight: String(barrier.piece.blocksSight),
    });
    return { ...shown, name: words.read(scenario.table.terrain[index]!.name ?? barrier.name), effect };
  });
  return { ...table, terrain };
}

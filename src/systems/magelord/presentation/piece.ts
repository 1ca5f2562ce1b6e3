import { cardOf } from '../../../contract/cards/face-names.ts';
import type { ScenePiece, SceneToken } from '../../../contract/scene.ts';
import { gazeOf } from '../../../contract/single-figures.ts';
import { asFacts } from '../../../contract/telling/scenery.ts';
import { bodyAt } from '../../../field/body.ts';
import { toInches } from '../../../field/length.ts';
import { commandRange } from '../command.ts';
import { profileOf } from '../pack/content.ts';
import { describeRule } from '../faces/describe.ts';
import { moveOf } from '../movement.ts';
import { bonus } from '../special-rules.ts';
import type { Board, Figure } from '../state.ts';
import { isDue } from '../turns.ts';
import type { Phrases } from './phrases.ts';

function statusOf({ content }: Phrases, board: Board, figure: Figure): ScenePiece['status'] {
  if (board.active === figure.id) return 'active';
  const waiting = figure.seat !== board.playing || board.phase === 'command';
  return waiting || isDue(content, board, figure) ? 'ready' : 'done';
}

function tokensOf({ content }: Phrases, figure: Figure, astray: boolean): SceneToken[] {
  const { mage, commander } = profileOf(content, figure);
  const tokens: (SceneToken | false)[] = [
    { look: 'life', count: figure.life },
    astray && { look: 'astray' },
    mage && { look: 'power' },
    commander && { look: 'leader' },
    figure.charms.some(({ seat }) => seat === figure.seat) && { look: 'boon' },
    figure.charms.some(({ seat }) => seat !== figure.seat) && { look: 'bane' },
  ];
  return tokens.filter((token) => token !== false);
}

function summaryOf({ content, words, pack }: Phrases, figure: Figure, astray: boolean): string {
  const { life, gait, attacked, summoned, charms } = figure;
  const parts = [
    words.say('status.life', { life, all: profileOf(content, figure).life }),
    astray && words.say('status.astray'),
    summoned && words.say('status.summoned'),
    gait !== 'still' && words.say(`status.${gait}`),
    attacked && words.say('status.attacked'),
    ...charms.map(({ rule }) => words.read(pack.abilities[rule]!.name)),
  ];
  return parts.filter(Boolean).join(', ');
}

function factsOf(phrases: Phrases, figure: Figure): ScenePiece['facts'] {
  const { content, words, pack } = phrases;
  const { mage, commander, attack, defence, range, powers, entry } = profileOf(content, figure);
  const length = (name: 'move' | 'range' | 'command', value: number): ScenePiece['facts'][number] => ({
    name: words.say(`fact.${name}`),
    value: words.say('length', { length: toInches(value) }),
  });
  const rules = new Set([...entry.rules, ...figure.charms.map(({ rule }) => rule)]);
  return [
    length('move', moveOf(content, figure)),
    { name: words.say('fact.attack'), value: String(attack + bonus(content, figure, 'attack')) },
    { name: words.say('fact.defence'), value: String(defence + bonus(content, figure, 'defence')) },
    ...(range > 0 ? [length('range', range)] : []),
    ...(mage || commander ? [length('command', commandRange(content, figure))] : []),
    ...asFacts(Array.from(rules, (rule) => describeRule(pack, rule, words))),
    ...powers.map(({ id, entry: { need } }) => ({
      name: phrases.power(id),
      value: words.say('note.power', { need, text: phrases.powerText(id) }),
    })),
  ];
}

export function pieceOf(phrases: Phrases, board: Board, figure: Figure, astray: boolean): ScenePiece {
  const { content, words } = phrases;
  const { id, entry, range, powers } = profileOf(content, figure);
  const side = content.sides[figure.seat]!;
  return {
    id: figure.id,
    side,
    body: bodyAt(
      figure,
      figure,
      gazeOf(
        figure,
        board.figures.filter(({ seat }) => seat !== figure.seat),
      ),
    ),
    name: phrases.figure(figure.id),
    subtitle: words.say('scene.subtitle', {
      rank: words.say('rank', { rank: entry.rank }),
      faction: content.pack.factions[entry.faction]!.name,
    }),
    figures: { single: entry.look },
    tokens: tokensOf(phrases, figure, astray),
    pips: [],
    status: statusOf(phrases, board, figure),
    summary: summaryOf(phrases, figure, astray),
    cards: [cardOf('figure', id, side), ...powers.map((power) => cardOf('power', power.id))],
    facts: factsOf(phrases, figure),
    ...(range > 0 && { range }),
  };
}

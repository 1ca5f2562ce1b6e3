import { cardOf } from '../../../contract/cards/face-names.ts';
import type { ScenePiece, SceneToken } from '../../../contract/scene.ts';
import { gazeOf } from '../../../contract/single-figures.ts';
import { bodyAt } from '../../../field/body.ts';
import { toCentimetres } from '../../../field/length.ts';
import { profileOf } from '../pack/content.ts';
import { reachOf } from '../movement.ts';
import { combatOf, leaderOf, needOf, qualityOf } from '../quality.ts';
import { bowOf, lengthsOf } from '../shooting.ts';
import { rulesOf } from '../special-rules.ts';
import type { Board, Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';

function statusOf(board: Board, { id, side, ready }: Figure): 'active' | 'ready' | 'done' {
  if (board.active?.figure === id) return 'active';
  return ready || side !== board.playing || board.turn === 0 ? 'ready' : 'done';
}

function tokensOf({ content }: Phrases, board: Board, figure: Figure): SceneToken[] {
  const { id, side, owner, reserve, wounds, poisoned, enchantments } = figure;
  const actions = board.active?.figure === id ? board.active.actions : 0;
  const hurt = wounds + Number(poisoned);
  const tokens: (SceneToken | false)[] = [
    actions > 0 && { look: 'action', count: actions },
    profileOf(content, figure).leader && side === owner && { look: 'leader' },
    reserve > 0 && { look: 'power', count: reserve },
    enchantments.some((spell) => spell.side === owner) && { look: 'boon' },
    enchantments.some((spell) => spell.side !== owner) && { look: 'bane' },
    hurt > 0 && { look: 'wound', count: hurt },
  ];
  return tokens.filter((token) => token !== false);
}

function summaryOf(phrases: Phrases, board: Board, figure: Figure): string {
  const { words } = phrases;
  const { wounds, reserve, enchantments } = figure;
  return [
    words.say(`status.${statusOf(board, figure)}`, { actions: board.active?.actions ?? 0 }),
    ...(['fallen', 'transfixed', 'poisoned'] as const)
      .filter((state) => figure[state])
      .map((state) => words.say(`status.${state}`)),
    ...(wounds > 0 ? [words.say('status.wounds', { count: wounds })] : []),
    ...(reserve > 0 ? [words.say('status.reserve', { count: reserve })] : []),
    ...enchantments.map(({ spell }) => words.say('status.under', { spell: phrases.spell(spell) })),
  ].join(', ');
}

function factsOf(phrases: Phrases, board: Board, figure: Figure): ScenePiece['facts'] {
  const { content, words } = phrases;
  const reach = reachOf(content, board, figure);
  const leader = leaderOf(content, board, figure);
  const led = leader && {
    need: needOf(content, board, figure, 'activation'),
    leader: phrases.figure(leader.id),
  };
  return [
    ...(led ? [{ name: words.say('fact.activation'), value: words.say('fact.led', led) }] : []),
    {
      name: words.say('fact.move'),
      value: `${phrases.stick(reach)}, ${words.say('length', { length: toCentimetres(reach) })}`,
    },
    ...rulesOf(content, figure).map((rule) => ({ name: phrases.rule(rule), value: phrases.ruleText(rule) })),
    ...figure.spells.map((spell) => ({ name: phrases.spell(spell), value: phrases.spellText(spell) })),
  ];
}

export function pieceOf(phrases: Phrases, board: Board, figure: Figure): ScenePiece {
  const { content, words } = phrases;
  const profile = profileOf(content, figure);
  const range = bowOf(content, board, figure) * lengthsOf(content, board, figure);
  const posture = figure.transfixed ? 'held' : figure.fallen && 'fallen';
  return {
    id: figure.id,
    side: figure.side,
    body: bodyAt(
      figure,
      figure,
      gazeOf(
        figure,
        board.figures.filter(({ side }) => side !== figure.side),
      ),
    ),
    name: phrases.figure(figure.id),
    subtitle: words.say('scene.profile', {
      quality: qualityOf(content, figure),
      combat: combatOf(content, figure),
    }),
    figures: { single: profile.entry.look },
    ...(posture && { posture }),
    tokens: tokensOf(phrases, board, figure),
    pips: [],
    status: statusOf(board, figure),
    summary: summaryOf(phrases, board, figure),
    cards: [
      cardOf('figure', profile.id, figure.side),
      ...figure.spells.map((spell) => cardOf('spell', spell)),
    ],
    facts: factsOf(phrases, board, figure),
    ...(range > 0 && { range }),
  };
}

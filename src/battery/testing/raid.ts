import { randomBot } from '../../bots/random.ts';
import type { Plan, Planner } from '../../contract/presenter.ts';
import type { Scene } from '../../contract/scene.ts';
import type { System } from '../../contract/system.ts';
import { takeOne } from '../../dice/random.ts';
import type { Bot } from '../../engine/player.ts';
import { copy } from '../../engine/position.ts';
import { plainAnswer, type Move, type MoveAnswer } from '../../engine/questions.ts';
import { INCH } from '../../field/length.ts';
import { toward, type Point } from '../../field/point.ts';
import { FOOTPRINT, format, text } from './raid-pack.ts';
import { CARDS, raidRules, stateSchema, stepSchema, volley, type Raid } from './raid-rules.ts';

function approach(view: Raid['view'], question: Move, point: Point, target: string | null): MoveAnswer {
  const from = view.pieces.find(({ id }) => id === question.piece)!;
  return {
    legs: [{ ...toward(from, point, question.reach), facing: 0 }],
    action: target ? 'shoot' : 'halt',
    target,
  };
}

const captain: Bot<Raid> = (question, desk) => {
  if (question.kind === 'number') return question.most;
  if (question.kind === 'several') return question.options.filter((card) => Number(card) < 4).slice(0, 1);
  if (question.kind === 'point' && !desk.check(question.points[0]!)) return question.points[0]!;
  if (question.kind !== 'move') return plainAnswer(question);
  const enemy = desk.view().pieces.find(({ side }) => side !== question.side)!;
  const moves = [enemy.id, null].map((target) => approach(desk.view(), question, enemy, target));
  return moves.find((move) => !desk.check(move)) ?? plainAnswer(question);
};

function scene({ width, depth }: Raid['content'], view: Raid['view']): Scene {
  const look = { mount: 'none', weapon: 'bow', shield: 'none', head: 'hood' } as const;
  return {
    table: { width, depth, ground: 'grass', unit: { length: INCH, symbol: '″' }, terrain: [] },
    turn: String(view.turn),
    score: '',
    sides: [],
    objectives: [],
    pieces: view.pieces.map(({ id, side, strength, ...pose }) => ({
      id,
      side,
      body: { ...pose, ...FOOTPRINT },
      name: id,
      subtitle: '',
      figures: { look, files: 1, ranks: 1 },
      pips: [{ colour: 'red', count: strength }],
      status: 'ready',
      summary: String(strength),
      cards: [],
      facts: [],
    })),
  };
}

function planner(content: Raid['content'], view: Raid['view'], question: Move): Planner {
  const plans = (answer: MoveAnswer): Plan[] => {
    const refusal = raidRules.check!(content, () => view, question, answer) ?? undefined;
    return [{ answer, label: '→', notes: [], refusal }];
  };
  return {
    to: (point) => plans(approach(view, question, point, null)),
    against: (target) =>
      plans(
        approach(
          view,
          question,
          view.pieces.find(({ id }) => id === target)!,
          target,
        ),
      ),
    inPlace: () => plans(plainAnswer(question) as MoveAnswer),
    reach: () => [],
  };
}

export const raid: System<Raid> = {
  id: 'raid',
  name: text('Raid', 'Coup de main'),
  summary: text('Bid, move, and beware of ambush.', 'Misez, avancez, et gare à l’embuscade.'),
  firstBattle: 'pass',
  rules: raidRules,
  format,
  stored: { state: stateSchema, step: stepSchema, migrations: {} },
  procedures: {
    volley: {
      name: text('Volley', 'Salve'),
      rule: 'R1',
      meaning: text('hits, re-rolling every miss', 'touches, en relançant les échecs'),
      parameters: { dice: { name: text('Dice', 'Dés'), kind: 'number', default: 3, least: 0, most: 9 } },
      run: (chance, { dice }, { need }: Raid['content']) =>
        volley(chance, Number(dice), need, (misses) => misses),
    },
  },
  bots: { random: randomBot<Raid>((view) => view.pieces), captain },
  imagine(_, view, random) {
    const { turn, pieces, cards } = copy(view);
    const imagined = Object.entries(cards).map(([side, { held, hand, shown, spent }]) => {
      const unseen = CARDS.filter((card) => !shown.includes(card) && !spent.includes(card));
      hand ??= [...shown, ...Array.from({ length: held - shown.length }, () => takeOne(random, unseen))];
      return [side, { hand, shown, spent }];
    });
    return { turn, pieces, cards: Object.fromEntries(imagined) };
  },
  invariants: ({ sides }, { cards }) =>
    sides.flatMap((side) => {
      const all = [...cards[side]!.hand, ...cards[side]!.spent];
      return new Set(all).size === all.length ? [] : [`${side} has a card twice.`];
    }),
  measures: {
    count: ({ units }, { pieces }) => ({ unitsLost: units.length - pieces.length }),
    abilityUsed: () => undefined,
    drawArmies: (setup) => setup,
  },
  messages: {
    'ask.deploy': text('Deploy.', 'Déployez-vous.'),
    'ask.bid': text('Bid.', 'Misez.'),
    'ask.piece': text('Who goes?', 'Qui agit ?'),
    'ask.move': text('Move.', 'Avancez.'),
    'ask.ambush': text('Ambush where?', 'Où tendre l’embuscade ?'),
    'ask.reroll': text('Re-roll how many?', 'Combien de relances ?'),
    'ask.supply': text('Give supplies.', 'Ravitaillez.'),
    'pass.ambush': text('Let them pass', 'Laisser passer'),
    'routine.reroll': text('Re-rolls', 'Relances'),
    'roll.shoot': text('Roll to hit.', 'Lancez pour toucher.'),
    'roll.tie': text('Roll off.', 'Départagez-vous.'),
    'refuse.noCard': text('You need a 4 or more.', 'Il faut un 4 ou plus.'),
    'refuse.tooFar': text('Too far.', 'Trop loin.'),
    'refuse.noTarget': text('No such target.', 'Cible impossible.'),
    'result.wipedOut': text('No enemy is left.', 'Il ne reste aucun ennemi.'),
    'result.nightfall': text('Night falls.', 'La nuit tombe.'),
    turn: text('Turn {turn}', 'Tour {turn}'),
    drew: text('You draw a {card}.', 'Vous piochez un {card}.'),
    bids: text('{first} against {second}.', '{first} contre {second}.'),
    ambushed: text('A {card} stops {piece}.', 'Un {card} arrête {piece}.'),
    hit: text('{piece} loses {hits}.', '{piece} perd {hits}.'),
    supplied: text('{piece} gets a {card}.', '{piece} reçoit un {card}.'),
  },
  present: (content, words) => ({
    narrate: ({ type, about }) => ({ text: words.say(type, about), weight: 'major', rule: 'R1' }),
    label: (_, option) => String(option),
    table: {
      scene: (view) => scene(content, view),
      planner: (view, question) => planner(content, view, question),
    },
  }),
  rulebook: {
    introduction: [],
    credit: text('Ours.', 'De nous.'),
    chapters: [
      {
        title: text('Raiding', 'Le coup de main'),
        rules: [
          {
            id: 'R1',
            title: text('Shooting', 'Tir'),
            paragraphs: [{ origin: 'ours', text: text('Hit on {need}+.', 'Touche sur {need}+.') }],
          },
        ],
      },
    ],
  },
};

/** Raid with some of its rules changed. */
export function raidWith(
  steps: Partial<typeof raidRules.steps>,
  rules: Partial<typeof raidRules> = {},
): System<Raid> {
  return { ...raid, rules: { ...raidRules, steps: { ...raidRules.steps, ...steps }, ...rules } };
}

import type { Block, Cell, Sheet } from '../../../contract/printing.ts';
import type { Content } from '../pack/content.ts';
import type { HeroesWords } from '../messages/index.ts';
import { figure } from '../presentation/arithmetic.ts';
import { fieldName, moraleName } from '../presentation/narrate.ts';
import { CAMPS, muster } from '../state.ts';

const TURNS = 10;
/** More health than this is written, not ticked. */
const MOST_BOXES = 30;

function armyTable(content: Content, words: HeroesWords): Block {
  const fields = ['artOfWar', 'difficulty', 'size', 'morale', 'walls', 'supplies'];
  const rows = CAMPS.map((camp): Cell[] => {
    const entry = content.armies[camp];
    const { artOfWar, difficulty, size, morale, walls, supplies } = muster(entry, content.settings);
    const names = [entry.name, ...(entry.general ? [entry.general] : [])].map((name) => words.read(name));
    return [
      names.join(', '),
      figure(artOfWar),
      difficulty,
      { boxes: size },
      moraleName(words, morale),
      walls ? `+${walls}` : '–',
      supplies ?? '–',
    ];
  });
  return {
    kind: 'table',
    columns: [words.say('chronicle.army'), ...fields.map((field) => fieldName(words, content, field))],
    rows,
  };
}

function partyTable(content: Content, words: HeroesWords): Block {
  const fields = ['sense', 'armour', 'health', 'experience', 'glory'];
  return {
    kind: 'table',
    columns: [words.say('chronicle.character'), ...fields.map((field) => fieldName(words, content, field))],
    rows: content.party.map(({ name, sense, armour, health }) => [
      words.read(name),
      figure(sense),
      words.say(`value.${armour}`),
      health > MOST_BOXES ? health : { boxes: health },
      '',
      '',
    ]),
  };
}

/** All that a game master needs to run the battle with a pencil. */
export function battleSheet(content: Content, words: HeroesWords): Sheet {
  const record = [
    'sheet.turn',
    'sheet.ourOrder',
    'sheet.theirOrder',
    'sheet.outcome',
    'card.opportunity',
    'sheet.losses',
  ] as const;
  return {
    title: words.say('sheet.title', { name: content.name }),
    blocks: [
      armyTable(content, words),
      partyTable(content, words),
      { kind: 'heading', text: words.say('sheet.turns') },
      {
        kind: 'table',
        columns: record.map((key) => words.say(key)),
        rows: Array.from({ length: TURNS }, (_, turn) => [turn + 1, ...record.slice(1).map(() => '')]),
      },
      { kind: 'heading', text: words.say('sheet.opportunities') },
      {
        kind: 'table',
        columns: (
          ['card.opportunity', 'card.objective', 'card.score', 'card.rounds', 'sheet.played'] as const
        ).map((key) => words.say(key)),
        rows: content.prepared.map((id) => {
          const { name, objective, score, rounds } = content.opportunities[id]!;
          return [words.read(name), words.read(objective), score, rounds ?? '–', { boxes: 1 }];
        }),
      },
    ],
  };
}

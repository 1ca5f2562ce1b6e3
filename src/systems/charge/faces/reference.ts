import { signed } from '../../../content/abilities.ts';
import { paramsOf } from '../../../content/settings.ts';
import type { Block } from '../../../contract/printing.ts';
import type { Content } from '../pack/content.ts';
import { redsForLoss } from '../dice.ts';
import { FORMATIONS } from '../formations.ts';
import type { Key, Words } from '../messages/index.ts';

/** Of each system of activation, and of morale. */
export const RULE_OF_SYSTEM = {
  bag: 'C7',
  divisions: 'C10',
  suits: 'C11',
  hand: 'C12',
  pool: 'C20',
  colours: 'C22',
};

function modifierTable({ settings }: Content, words: Words): Block {
  const modifiers: [Key, number, number][] = [
    ['term.base', settings.allowance, settings.hitFatigue],
    ['term.close', settings.closeBonus, 0],
    ['term.flank', settings.flankBonus, settings.flankFatigue],
    ['term.held', settings.heldAllowance, settings.heldFatigue],
    ['term.fatigued', -settings.fatiguePenalty, 0],
    ['term.supported', -settings.supportPenalty, 0],
    ['term.uphill', -settings.groundPenalty, 0],
    ['term.cover', -settings.groundPenalty, 0],
    ['term.turned', -settings.turnedPenalty, 0],
    ['term.flawless', 0, settings.flawlessFatigue],
    ['term.riddenDown', 0, settings.riddenDown],
  ];
  return {
    kind: 'table',
    columns: [words.say('brief.case'), words.say('brief.allowance'), words.say('roster.fatigue')],
    rows: modifiers.map(([key, ...amounts]) => [
      words.say(key),
      ...amounts.map((amount) => (amount === 0 ? '–' : signed(amount))),
    ]),
  };
}

export function reference(content: Content, words: Words): Block[] {
  const { settings } = content;
  const say = (key: Key): string =>
    words.say(key, { ...paramsOf(settings), redsAdded: redsForLoss(settings) });
  const heading = (key: Key): Block => ({ kind: 'heading', text: say(key) });
  const paragraph = (key: Key, rule: string): Block => ({ kind: 'paragraph', text: say(key), rule });
  return [
    { kind: 'heading', text: `${say('brief.command')} (${RULE_OF_SYSTEM[settings.activation]})` },
    { kind: 'steps', items: say(`brief.${settings.activation}`).split('\n') },
    heading('brief.moving'),
    {
      kind: 'table',
      columns: [say('brief.formation'), say('fact.move'), say('brief.limit')],
      rows: FORMATIONS.map((formation) => [
        words.say('formation', { formation }),
        settings[`${formation}Move`],
        settings[`${formation}Limit`],
      ]),
    },
    paragraph('brief.move', 'C14'),
    heading('brief.attacking'),
    paragraph('brief.attack', 'C15'),
    modifierTable(content, words),
    paragraph('brief.hit', 'C17'),
    heading('fact.morale'),
    paragraph(`brief.${settings.morale}`, RULE_OF_SYSTEM[settings.morale]),
    paragraph('brief.dread', 'C17'),
  ];
}

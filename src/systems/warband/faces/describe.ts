import { describeAbility, signed, worded } from '../../../content/abilities.ts';
import { aimOf, MOST_POWER, type SpellEffect, type SpellEntry, type Verb } from '../magic/spell.ts';
import type { WarbandPack } from '../pack/schema.ts';
import { vocabulary } from '../vocabulary.ts';
import type { CardWords } from './messages.ts';

const LASTING: readonly Verb[] = ['quality', 'combat', 'move', 'give', 'offer', 'remove', 'charm', 'terrain'];

type Change = Pick<SpellEffect, 'do'> & Partial<SpellEffect>;

/** "+1 Combat": the wording that cards, the log and the table share. */
export function describeEffect(pack: WarbandPack, effect: Change, words: CardWords): string {
  const { by = 0, rules = [], kind = 'any', figure, terrain } = effect;
  const names = rules.map((rule) => words.read(pack.abilities[rule]!.name));
  return words.say(`do.${effect.do}`, {
    amount: signed(by),
    size: Math.abs(by),
    sign: by < 0 ? 'minus' : 'plus',
    count: names.length,
    rules: words.list(names, effect.do === 'offer' ? 'or' : 'and'),
    kind,
    figure: figure === undefined ? '' : pack.figures[figure]!.name,
    terrain: terrain === undefined ? '' : words.say('terrain', { kind: terrain }),
  });
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A sentence for each set of strengths. With a power, only what a casting at that power can do. */
export function describeEffects(
  pack: WarbandPack,
  spell: SpellEntry,
  words: CardWords,
  power?: number,
): string[] {
  const resisted = spell.type === 'debuff';
  const groups = new Map<string, SpellEffect[]>();
  for (const effect of spell.effects) {
    if (power !== undefined && !effect.at.some((at) => (resisted ? at <= power : at === power))) continue;
    const always = effect.at.length === MOST_POWER || (power !== undefined && !resisted);
    const strengths = always ? '' : words.list(effect.at.map(String), 'or');
    groups.set(strengths, [...(groups.get(strengths) ?? []), effect]);
  }
  return [...groups].map(([strengths, effects]) => {
    const text = effects.map((effect) => describeEffect(pack, effect, words)).join(', ');
    const params = { strengths, text, most: Math.max(...effects[0]!.at) };
    return sentence(strengths ? words.say(resisted ? 'atFailures' : 'atPower', params) : text);
  });
}

/** Whom it may be cast on, and for how long. */
export function describeLimits(spell: SpellEntry, words: CardWords): string[] {
  const { type, effects, only, targets, lasts } = spell;
  const aimed = type !== 'attack' && aimOf(type, effects[0]!) !== 'none';
  const time = lasts === 'battle' ? words.say('forGood') : words.say('lasts', { turns: lasts });
  return [
    ...(only ? [words.say('only', { kind: only })] : []),
    ...(aimed && targets < MOST_POWER ? [words.say('targets', { count: targets })] : []),
    ...(spell.once ? [words.say('once')] : []),
    ...(spell.oneStick ? [words.say('oneStick')] : []),
    ...(effects.some((effect) => LASTING.includes(effect.do)) ? [time] : []),
  ];
}

export function describeRule(pack: WarbandPack, id: string, words: CardWords): string {
  const rule = pack.abilities[id]!;
  const spells = rule.studies ? [] : rule.spells.map((spell) => words.read(pack.spells[spell]!.name));
  return [
    rule.level > 0 ? words.say('level', { level: rule.level }) : '',
    spells.length > 0 ? words.say('casts', { spells: words.list(spells) }) : '',
    words.read(describeAbility(worded(vocabulary, pack.settings), rule)),
  ]
    .filter(Boolean)
    .join(' ');
}

import { checkAbilityIds } from '../../../content/abilities.ts';
import { checkName } from '../../../content/links.ts';
import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { withSuggestion } from '../../../text/suggest.ts';
import { flaw } from '../pack/messages.ts';
import type { SpecialRule, WarbandPack } from '../pack/schema.ts';
import { INBORN } from '../vocabulary.ts';
import { aimOf, VERBS, type SpellEffect, type SpellEntry, type SpellType, type Verb } from './spell.ts';

const KEYS = ['by', 'rules', 'kind', 'figure', 'terrain'] as const;
type Key = (typeof KEYS)[number];

interface Grammar {
  /** Where it is not given, the effect is a buff if it helps and a debuff if it harms. */
  type?: SpellType;
  needs?: Key;
  takes?: readonly Key[];
}

const GRAMMAR: Readonly<Record<Verb, Grammar>> = {
  strike: { type: 'attack', takes: ['by', 'rules'] },
  quality: { needs: 'by' },
  combat: { needs: 'by' },
  move: { needs: 'by' },
  give: { needs: 'rules' },
  offer: { needs: 'rules' },
  remove: { needs: 'rules' },
  transfix: { type: 'debuff' },
  knockDown: { type: 'debuff' },
  poison: { type: 'debuff' },
  cure: { type: 'buff' },
  dispel: { type: 'buff' },
  summon: { type: 'control', takes: ['kind'] },
  raise: { type: 'control', needs: 'figure' },
  teleport: { type: 'control' },
  push: { type: 'control' },
  charm: { type: 'control' },
  terrain: { type: 'control', needs: 'terrain' },
  weather: { type: 'control' },
};

/** The verbs that need or take a key. */
export function verbsWith(key: Key): Verb[] {
  return VERBS.filter((verb) => GRAMMAR[verb].needs === key || GRAMMAR[verb].takes?.includes(key));
}

/** The words that a designer might try for a free action, or for an activation that cannot fail. */
const ABOUT_ACTIVATION = /activat|action|turnover|extraTurn/i;

/** One thing that an effect does, in the designer's own words, and the type that it belongs to. */
interface Part {
  effect: string;
  type: SpellType | null;
}

function helpOrHarm(worth: number): SpellType | null {
  if (worth === 0) return null;
  return worth > 0 ? 'buff' : 'debuff';
}

/** W16, W21: a special rule helps if it costs points, and harms if it saves them. One carried by an attack is part of it. */
function partsOf(pack: WarbandPack, { do: verb, by, rules }: SpellEffect): Part[] {
  const { type, needs } = GRAMMAR[verb];
  if (type) return [{ effect: verb, type }];
  if (needs === 'by') return [{ effect: `${verb} by ${by}`, type: helpOrHarm(by) }];
  const sign = verb === 'remove' ? -1 : 1;
  return rules.map((rule) => ({
    effect: `${verb} ${rule}`,
    type: helpOrHarm(sign * pack.abilities[rule]!.cost),
  }));
}

function isGiven(effect: SpellEffect, key: Key): boolean {
  if (key === 'rules') return effect.rules.length > 0;
  return key === 'by' ? effect.by !== 0 : effect[key] !== undefined;
}

function isInborn({ effects, level, spells }: SpecialRule): boolean {
  return level > 0 || spells.length > 0 || effects.some(({ at }) => INBORN.includes(at));
}

function checkEffect(pack: WarbandPack, effect: SpellEffect, path: Path, report: Report): void {
  const { do: verb, rules, figure } = effect;
  if (!VERBS.includes(verb)) {
    const about = { effect: verb };
    report(
      [...path, 'do'],
      ABOUT_ACTIVATION.test(verb)
        ? flaw('liftsActivation', about)
        : withSuggestion(flaw('noType', about), verb, VERBS),
    );
    return;
  }
  const { needs, takes = [] } = GRAMMAR[verb];
  for (const key of KEYS) {
    if (key === needs && !isGiven(effect, key)) report(path, flaw('needsKey', { effect: verb, key }));
    if (key !== needs && !takes.includes(key) && isGiven(effect, key))
      report([...path, key], flaw('idleKey', { effect: verb, key }));
  }
  checkAbilityIds(rules, pack.abilities, [...path, 'rules'], report);
  for (const name of rules.filter((rule) => verb !== 'strike' && Object.hasOwn(pack.abilities, rule))) {
    if (isInborn(pack.abilities[name]!)) report([...path, 'rules'], flaw('inborn', { name }));
  }
  if (figure !== undefined) checkName(pack, 'figures', figure, flaw, [...path, 'figure'], report);
}

function named(parts: readonly Part[]): Text {
  const phrases = parts.map(({ effect, type }) => flaw('typed', { effect, type: flaw(type!) }));
  return inEveryLanguage((language) =>
    new Intl.ListFormat(language).format(phrases.map((phrase) => phrase[language])),
  );
}

function checkType(pack: WarbandPack, spell: SpellEntry, path: Path, report: Report): void {
  const parts = spell.effects.flatMap((effect) => partsOf(pack, effect));
  const stray = parts.find(({ type }) => type === null);
  const [first] = spell.effects as [SpellEffect];
  const astray = spell.effects.find((effect) => aimOf(spell.type, effect) !== aimOf(spell.type, first));
  if (stray) report([...path, 'effects'], flaw('noType', { effect: stray.effect }));
  else if (parts.some(({ type }) => type !== parts[0]!.type))
    report([...path, 'effects'], flaw('twoTypes', { effects: named(parts) }));
  else if (parts[0]!.type !== spell.type)
    report([...path, 'type'], flaw('wrongType', { type: spell.type, effects: named(parts) }));
  else if (astray) report([...path, 'effects'], flaw('twoAims', { first: first.do, second: astray.do }));
}

/** W16, W21: every effect of a spell is of one type, the one that it claims, and none lifts the activation rules. */
export function checkSpell(pack: WarbandPack, spell: SpellEntry, path: Path, report: Report): void {
  let flaws = 0;
  for (const [index, effect] of spell.effects.entries()) {
    checkEffect(pack, effect, [...path, 'effects', index], (at, message) => {
      flaws++;
      report(at, message);
    });
  }
  if (flaws === 0) checkType(pack, spell, path, report);
}

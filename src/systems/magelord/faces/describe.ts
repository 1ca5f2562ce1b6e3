import { describeAbility } from '../../../content/abilities.ts';
import type { Named } from '../../../contract/paper/describing.ts';
import type { Words } from '../messages/index.ts';
import type { MagelordPack, PowerEntry } from '../pack/schema.ts';
import { vocabulary } from '../vocabulary.ts';

export function describeRule({ abilities }: MagelordPack, id: string, words: Words): Named {
  return {
    name: words.read(abilities[id]!.name),
    text: words.read(describeAbility(vocabulary, abilities[id]!)),
  };
}

/** The special rules that a power gives. */
export function rulesGivenBy({ effects }: PowerEntry): string[] {
  return effects.flatMap((effect) => (effect.do === 'give' && effect.rule ? effect.rule : []));
}

/** The figures that a power summons. */
export function summonedBy({ effects }: PowerEntry): string[] {
  return effects.flatMap((effect) => (effect.do === 'summon' && effect.figure ? effect.figure : []));
}

/** One sentence, written from the effects so that it cannot disagree with play. */
export function describeEffects(pack: MagelordPack, power: PowerEntry, words: Words): string {
  const { target, range, radius } = power;
  const effects = power.effects.map(({ do: verb, by, rule = '', figure = '' }) =>
    words.say(`do.${verb}`, {
      by,
      rule: pack.abilities[rule]?.name ?? '…',
      figure: pack.figures[figure]?.name ?? '…',
    }),
  );
  return words.say('power.sentence', {
    target,
    range,
    radius,
    effects: effects.join(words.say('power.then')),
  });
}

/** What it does, and then what the special rules that it gives do. */
export function describePower(pack: MagelordPack, power: PowerEntry, words: Words): string {
  const glosses = rulesGivenBy(power)
    .filter((rule) => Object.hasOwn(pack.abilities, rule))
    .map((rule) => describeRule(pack, rule, words))
    .map(({ name, text }) => words.say('power.gloss', { rule: name, text }));
  return [describeEffects(pack, power, words), ...glosses].join(' ');
}

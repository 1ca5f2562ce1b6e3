import type { Dye } from '../../../contract/art/pigments.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import type { HeroesWords } from '../messages/index.ts';
import type { Opportunity } from '../pack/schema.ts';
import { experienceOf } from '../rewards.ts';
import type { Settings } from '../settings/index.ts';
import { EFFECTS, type Effect } from '../terms.ts';

export function dyeOf({ score }: Opportunity): Dye {
  return (['green', 'blue', 'red'] as const)[score - 1]!;
}

/** H7: the burden and the side effects, a sentence each. */
export function stakesOf({ burden, onSuccess, onFailure }: Opportunity, words: HeroesWords): string[] {
  const sentence = (key: 'card.success' | 'card.failure', effect: Effect): string[] => {
    const text = words.read(EFFECTS[effect]);
    return effect === 'none'
      ? []
      : [words.say(key, { effect: text.charAt(0).toLowerCase() + text.slice(1) })];
  };
  return [
    ...(burden > 0 ? [words.say('card.burden', { burden })] : []),
    ...sentence('card.success', onSuccess),
    ...sentence('card.failure', onFailure),
  ];
}

/** The game master's card: it names the opposition. */
export function opportunityCard(
  opportunity: Opportunity,
  settings: Settings,
  words: HeroesWords,
  stock?: CardStock,
): FittedFace {
  const { name, scene, objective, opposition, score, rounds } = opportunity;
  const stakes = stakesOf(opportunity, words).join(' ');
  return profileCard(
    {
      name: words.read(name),
      dye: dyeOf(opportunity),
      numbers: [
        { name: words.say('card.score'), value: score },
        ...(rounds ? [{ name: words.say('card.rounds'), value: rounds }] : []),
        { name: words.say('card.experience'), value: experienceOf(settings, opportunity) },
      ],
      text: [
        ...(scene ? [{ text: words.read(scene), style: 'aside' as const }] : []),
        { text: words.read(objective), style: 'strong' },
        ...(opposition ? [{ text: words.read(opposition) }] : []),
        ...(stakes ? [{ text: stakes }] : []),
      ],
    },
    stock,
  );
}

import type { Opportunity } from './pack/schema.ts';
import type { Settings } from './settings/index.ts';
import type { Exploit, Umpire } from './state.ts';

export interface Reward {
  experience: number;
  glory: number;
}

export function experienceOf(settings: Settings, { experience, score }: Opportunity): number {
  return experience ?? score * settings.experience;
}

/** H9: experience comes of trying, and glory of succeeding. */
function rewardFor(settings: Settings, opportunity: Opportunity, leads: boolean, success: boolean): Reward {
  const share = leads ? settings.leaderShare : settings.friendShare;
  const glory = leads ? settings.leaderGlory : settings.friendGlory;
  return {
    experience: Math.floor((experienceOf(settings, opportunity) * share) / 100),
    glory: success ? opportunity.score * glory : 0,
  };
}

export function reward(umpire: Umpire, { opportunity, leader, friends }: Exploit, success: boolean): void {
  for (const index of [leader, ...friends]) {
    const { experience, glory } = rewardFor(umpire.content.settings, opportunity, index === leader, success);
    const hero = umpire.state.party[index]!;
    hero.experience += experience;
    hero.glory += glory;
    umpire.tell({ type: 'reward', hero: index, experience, glory });
  }
}

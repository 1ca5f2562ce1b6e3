import { takingPart } from './opportunity.ts';
import type { Content } from './pack/content.ts';
import type { State } from './state.ts';

export function invariants(content: Content, { party, exploit, played }: State): string[] {
  const flaws: string[] = [];
  if (party.length !== content.party.length)
    flaws.push(`The party has ${party.length} characters, not ${content.party.length}.`);
  for (const [index, { health, fullHealth }] of party.entries()) {
    if (health < 0 || health > fullHealth)
      flaws.push(`Character ${index + 1} has ${health} health out of ${fullHealth}.`);
  }
  const members = exploit ? takingPart(exploit) : [];
  if (members.some((hero, index) => hero >= party.length || members.indexOf(hero) < index))
    flaws.push('The opportunity is played by a stranger, or by someone twice.');
  for (const id of played)
    if (!Object.hasOwn(content.opportunities, id)) flaws.push(`No opportunity is called "${id}".`);
  return flaws;
}

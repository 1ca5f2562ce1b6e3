import { compileAbility, totalAt } from '../../../content/abilities.ts';
import type { Dye } from '../../../contract/art/pigments.ts';
import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { settingsOf } from '../bands.ts';
import type { Words } from '../messages/index.ts';
import type { FigureEntry, MagelordPack, Rank } from '../pack/schema.ts';
import { vocabulary } from '../vocabulary.ts';
import { describeRule } from './describe.ts';

/** The frame tells a figure's rank at a glance. */
const DYE_OF_RANK: Readonly<Record<Rank, Dye>> = { mage: 'gold', commander: 'blue', trooper: 'green' };

/** M3: in inches, with its own special rules. */
function commandOf(pack: MagelordPack, { rank, rules }: FigureEntry): number {
  const { mageRange, commanderRange } = settingsOf(pack);
  const modifiers = [...new Set(rules)].flatMap((id) => compileAbility(vocabulary, id, pack.abilities[id]!));
  return Math.max(0, (rank === 'mage' ? mageRange : commanderRange) + totalAt(modifiers, 'command', 0));
}

export function figureCard(
  pack: MagelordPack,
  entry: FigureEntry,
  livery: string,
  words: Words,
  stock?: CardStock,
): FittedFace {
  const { rank, range, powers } = entry;
  const reach = [
    rank !== 'trooper' && words.say('card.commands', { rank, range: commandOf(pack, entry) }),
    range > 0 && words.say('card.shoots', { range }),
  ].filter((text) => text !== false);
  const known = powers.map((id) => words.read(pack.powers[id]!.name)).join(', ');
  return profileCard(
    {
      name: words.read(entry.name),
      subtitle: words.read(pack.factions[entry.faction]!.name),
      dye: DYE_OF_RANK[rank],
      picture: { figure: entry.look, livery },
      numbers: [
        { name: words.say('fact.move'), value: words.say('length', { length: entry.move }) },
        { name: words.say('fact.attack'), value: entry.attack },
        { name: words.say('fact.defence'), value: entry.defence },
        { name: words.say('fact.life'), value: entry.life },
      ],
      text: [
        ...(reach.length > 0 ? [{ text: reach.join(' '), style: 'strong' as const }] : []),
        ...(known ? [{ text: `${known}.`, style: 'aside' as const }] : []),
        ...[...new Set(entry.rules)].map((id) => describeRule(pack, id, words)),
      ],
      footer: `${words.say('rank', { rank })} · ${words.say('card.cost', { cost: entry.cost })}`,
    },
    stock,
  );
}

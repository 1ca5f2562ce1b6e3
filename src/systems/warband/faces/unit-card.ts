import { profileCard } from '../../../contract/cards/profile-card.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { costOf, isPersonality } from '../bands.ts';
import type { FigureEntry, WarbandPack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { describeRule } from './describe.ts';
import type { CardWords } from './messages.ts';

export function figureCard(
  pack: WarbandPack,
  entry: FigureEntry,
  livery: string,
  words: CardWords,
  stock: CardStock,
): FittedFace {
  const settings = pack.settings as Settings;
  const personality = isPersonality(pack, settings, entry);
  const cost = costOf(pack, settings, entry);
  return profileCard(
    {
      name: words.read(entry.name),
      dye: personality ? 'gold' : 'green',
      picture: { figure: entry.look, livery },
      numbers: [
        { name: words.say('quality'), value: `${entry.quality}+` },
        { name: words.say('combat'), value: entry.combat },
        { name: words.say('points'), value: cost },
      ],
      text: [...new Set(entry.rules)].map((id) => ({
        name: words.read(pack.abilities[id]!.name),
        text: describeRule(pack, id, words),
      })),
      ...(personality && { footer: words.say('personality') }),
    },
    stock,
  );
}

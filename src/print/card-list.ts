import type { Pack } from '../content/pack.ts';
import { regimentPicture } from '../contract/art/baroque/index.ts';
import { detachmentPicture } from '../contract/art/modern/index.ts';
import { profileCard, type ProfileCard } from '../contract/cards/profile-card.ts';
import { titledBack } from '../contract/cards/titled-back.ts';
import { isFantasy } from '../contract/look.ts';
import type { CardStock, FittedFace, PrintedCard } from '../contract/printing.ts';
import type { ScenePiece } from '../contract/scene.ts';
import type { System } from '../contract/system.ts';
import type { Language } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import { openingOf, packIn, type Opening, type Subject } from './subject.ts';

function pictureOf(figures: ScenePiece['figures'], livery: string): NonNullable<ProfileCard['picture']> {
  if ('array' in figures) return (box) => regimentPicture(figures.look, livery, box);
  if ('men' in figures) return (box) => detachmentPicture(figures, livery, box);
  const look = 'single' in figures ? figures.single : figures.look;
  return isFantasy(look) ? { figure: look, livery } : { troops: look };
}

function pieceCard(
  { name, subtitle, figures, facts }: ScenePiece,
  livery: string,
  group: string,
): PrintedCard {
  const picture = pictureOf(figures, livery);
  const text = facts.map((fact) => ({ name: fact.name, text: fact.value }));
  return {
    id: name,
    table: 'pieces',
    group,
    front: (stock) => profileCard({ name, subtitle, picture, text }, stock),
  };
}

function scenarioCards({ system, content, words, scene }: Opening): PrintedCard[] {
  if (system.printing?.scenarioCards) return system.printing.scenarioCards(content, words);
  return (scene?.sides ?? []).flatMap(({ id, name, colour }) =>
    scene!.pieces.filter(({ side }) => side === id).map((piece) => pieceCard(piece, colour, name)),
  );
}

function wholeSet(system: System, pack: Pack, language: Language): PrintedCard[] {
  if (system.printing?.cards) return system.printing.cards(pack, wordsFor(system.messages, language));
  const cards = Object.keys(pack.scenarios).flatMap((scenario) =>
    scenarioCards(openingOf(system, { pack, scenario, houseRules: [] }, language)),
  );
  return [...new Map(cards.map((card) => [`${card.table}.${card.id}`, card])).values()];
}

/** What a system says should be printed, or else a card for each piece on its table. */
export function cardsOf(subject: Subject, language: Language): PrintedCard[] {
  const { system } = subject;
  return 'setup' in subject
    ? scenarioCards(openingOf(system, subject.setup, language))
    : wholeSet(system, packIn(subject), language);
}

/** For a card with no back of its own. */
export function plainBack(system: System, stock: CardStock, language: Language): FittedFace {
  return titledBack(system.name[language], 'blue', stock);
}

export function versionStamp({ version }: Pack): string {
  return /^\d/.test(version) ? `v${version}` : version;
}

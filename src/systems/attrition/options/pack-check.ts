import type { Path } from '../../../content/source.ts';
import type { Report } from '../../../content/validate.ts';
import { textsFrom } from '../../../text/words.ts';
import { flaw } from '../pack/messages.ts';
import { roleOf, type AttritionPack } from '../pack/schema.ts';
import { isHostile, isStratagemPoint, NAMING } from './points.ts';

const fault = textsFrom({
  notLoose: {
    en: 'Card {number} cannot be put into a hand: use a green, blue or red card numbered 100 or more, with no quality ({rule}).',
    fr: 'La carte {number} ne peut pas rejoindre une main : prenez une carte verte, bleue ou rouge, numérotée à partir de 100 et sans qualité ({rule}).',
  },
  needsCard: {
    en: 'An ability that adds or transforms cards must name the card that it brings in (“card”, A28).',
    fr: 'Une capacité qui ajoute ou transforme des cartes doit désigner la carte qu’elle apporte (« card », A28).',
  },
  noCards: {
    en: 'A stratagem acts on one card or more (A28).',
    fr: 'Un stratagème agit sur une carte au moins (A28).',
  },
  notInAttack: {
    en: 'A stratagem is not played during an attack, so “{condition}” would never hold (A28).',
    fr: 'Un stratagème ne se joue pas pendant une attaque : « {condition} » ne serait jamais vrai (A28).',
  },
  noEnemy: {
    en: 'This stratagem is played on a friend, so “{condition}”, which needs an enemy, would never hold (A28).',
    fr: 'Ce stratagème se joue sur un ami : « {condition} », qui suppose un ennemi, ne serait jamais vrai (A28).',
  },
});

const OF_ATTACKS = [
  'shooting',
  'melee',
  'attacking',
  'defending',
  'charging',
  'joint',
  'fromFront',
  'fromFlank',
];
const OF_ENEMIES = ['closeRange', 'onFlank', 'uphill', 'againstMounted', 'againstFoot', 'againstWorn'];

function checkLoose(pack: AttritionPack, number: number, rule: string, path: Path, report: Report): void {
  const card = pack.cards[number];
  if (!card) report(path, flaw('noCard', { number: String(number) }));
  else if (card.colour === 'gold' || roleOf(number, card) !== 'companion')
    report(path, fault('notLoose', { number: String(number), rule }));
}

/** A28: whether an ability is only on command cards, and no battle of the pack shuffles those in. */
function staysInBox(pack: AttritionPack, ability: string): boolean {
  const bearers = Object.entries(pack.cards).filter(([, { abilities }]) => abilities.includes(ability));
  return (
    ![pack, ...Object.values(pack.scenarios)].some(({ settings }) => settings.stratagems) &&
    bearers.length > 0 &&
    bearers.every(([key, card]) => card.colour !== 'gold' && roleOf(Number(key), card) === 'command')
  );
}

function checkStratagem(pack: AttritionPack, id: string, report: Report): void {
  const [ability, path] = [pack.abilities[id]!, ['abilities', id]];
  // A pack's own unit may have the number of a card that a shipped stratagem brings in, and must still open.
  if (ability.card !== undefined && !(pack.cards[ability.card] && staysInBox(pack, id)))
    checkLoose(pack, ability.card, 'A28', [...path, 'card'], report);
  for (const [index, { at, when, add }] of ability.effects.entries()) {
    if (!isStratagemPoint(at)) continue;
    const effect = [...path, 'effects', index];
    if (NAMING.includes(at) && ability.card === undefined) report([...effect, 'at'], fault('needsCard'));
    if (add < 1) report([...effect, 'add'], fault('noCards'));
    for (const [place, condition] of when.entries()) {
      const at = [...effect, 'when', place];
      if (OF_ATTACKS.includes(condition)) report(at, fault('notInAttack', { condition }));
      else if (OF_ENEMIES.includes(condition) && !isHostile(ability))
        report(at, fault('noEnemy', { condition }));
    }
  }
}

/** A28, A31: stratagems that can be played, and spells that can be lent. */
export function checkOptions(pack: AttritionPack, report: Report): void {
  for (const id of Object.keys(pack.abilities)) checkStratagem(pack, id, report);
  for (const [key, card] of Object.entries(pack.cards)) {
    for (const [index, spell] of (card.colour === 'gold' ? (card.spells ?? []) : []).entries())
      checkLoose(pack, spell, 'A31', ['cards', key, 'spells', index], report);
  }
}

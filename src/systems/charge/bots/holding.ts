import type { Board, Unit } from '../state.ts';
import { attackOf, attackRefusal, type Attack } from '../attacks.ts';
import type { Content } from '../pack/content.ts';
import { movedTo } from '../movement.ts';
import { chanceOfReds } from '../odds.ts';
import { charges } from '../routes.ts';
import { adjoining, isUseless, sameDivision } from '../troops.ts';
import { diceFor, type Survey } from './survey.ts';
import { attackWorth } from './worth.ts';

/** Rough chances that a friend gets to act before the phase ends. */
const IN_THE_DIVISION = 0.8;
const IN_THE_GROUP = 0.7;
const ON_THE_NEXT_CARD = 0.45;

function chanceToFollow(
  content: Content,
  { command }: Board,
  unit: Unit,
  friend: Unit,
  dice: number,
): number {
  if (command.system === 'bag') {
    const bag = command.bags[unit.seat];
    return dice > bag.blue + bag.red ? 0 : 1 - chanceOfReds(bag, dice, content.settings.stallReds);
  }
  if (command.system === 'suits') return ON_THE_NEXT_CARD;
  if (!sameDivision(content, unit, friend)) return 0;
  if (command.system === 'divisions') return IN_THE_DIVISION;
  return adjoining(content, unit, friend) ? IN_THE_GROUP : 0;
}

/** C16: what holding this attack would add to the best friend's attack on the same enemy. */
export function holdingWorth({ content, board }: Survey, { unit, target }: Attack): number {
  const after = { ...board, units: board.units.map((other) => (other.slot === unit.slot ? unit : other)) };
  const { units } = after;
  let most = 0;
  for (const friend of units) {
    if (friend.seat !== unit.seat || friend.activations > 0 || isUseless(content, friend)) continue;
    const [pose] = charges(content, units, friend, target);
    if (!pose && attackRefusal(content, units, friend, target)) continue;
    const dice = diceFor(content, after, friend);
    const attack = attackOf(after, pose ? movedTo(friend, pose) : friend, target, pose !== undefined);
    const { held } = attack;
    attack.held = 0;
    const alone = attackWorth(content, units, attack, dice);
    attack.held = held + 1;
    most = Math.max(
      most,
      chanceToFollow(content, board, unit, friend, dice) *
        (attackWorth(content, units, attack, dice) - alone),
    );
  }
  return most;
}

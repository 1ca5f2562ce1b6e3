import type { Content } from './pack/content.ts';
import { rollSum, trialOf, type Trial } from './dice.ts';
import { askGameMaster } from './game-master.ts';
import { costOf, loseSize } from './losses.ts';
import type { Settings } from './settings/index.ts';
import { ALLIES, CAMPS, type Army, type Camp, type Step, type Umpire, type View } from './state.ts';
import { COMMANDS, keysOf, type Command, type Order, type Outcome } from './terms.ts';
import { tiredness } from './tiredness.ts';
import { judge } from './victory.ts';

const ANY_COMMAND = keysOf(COMMANDS);

export function isAttack(command: Command): boolean {
  return command === 'charge' || command === 'assault';
}

/** H7: an army that is denied the ground cannot attack. */
export function commandsOpenTo({ denied }: Army): readonly Command[] {
  return denied ? ANY_COMMAND.filter((command) => !isAttack(command)) : ANY_COMMAND;
}

/** H3: a general who offers a rest in vain holds. */
export function orderFor({ loneRest }: Settings, command: Command): Order {
  return command === 'rest' ? loneRest : command;
}

/** H1, H3, H7 */
export function artOfWar(content: Content, view: View, camp: Camp): Trial {
  const army = view.armies[camp];
  return trialOf(content.settings, { why: 'artOfWar', add: army.artOfWar }, [
    { why: 'walls', add: army.walls },
    { why: 'opportunity', add: army.bonus },
    { why: 'tired', add: -tiredness(content, view, camp) },
  ]);
}

/** H3: the outcome for the general whose total is the first. */
export function outcomeOf({ standoff }: Settings, own: number, theirs: number): Outcome {
  if (Math.abs(own - theirs) <= standoff) return 'standoff';
  return own > theirs ? 'victory' : 'defeat';
}

/** The generals whose order the game master has not given choose it unseen. */
function commandsOf(umpire: Umpire, given: readonly (Command | null)[]): Command[] {
  const { content, state } = umpire;
  return umpire.askAll(
    CAMPS.map((camp) => ({
      kind: 'one' as const,
      key: 'command',
      side: content.sides[camp],
      of: 'word' as const,
      options: given[camp] ? [given[camp]] : commandsOpenTo(state.armies[camp]),
      rule: 'H1',
      routine: true,
    })),
  );
}

/** H1 */
export function orders(umpire: Umpire, step: Step & { name: 'orders' }): void {
  const entry = askGameMaster(umpire, step);
  if (!entry) return;
  const { content, state } = umpire;
  const gameMaster = content.sides[ALLIES];
  const commands = commandsOf(umpire, entry.commands ?? []);

  if (commands.every((command) => command === 'rest')) {
    state.unrested = 0;
    umpire.tell({ type: 'rest' });
    umpire.schedule({ name: 'individual' });
    return;
  }

  const [allies, enemy] = CAMPS.map((army) => {
    const sum = rollSum(
      umpire.chance(gameMaster, 'artOfWar', army !== ALLIES),
      artOfWar(content, state, army),
      entry.called?.[army],
    );
    umpire.tell({ type: 'order', army, command: commands[army]! });
    umpire.tell({ type: 'artOfWar', army, ...sum }, army === ALLIES ? undefined : gameMaster);
    state.armies[army].bonus = 0;
    state.armies[army].denied = false;
    return sum.total;
  });
  const outcome = outcomeOf(content.settings, allies!, enemy!);
  state.clash = {
    orders: [orderFor(content.settings, commands[0]!), orderFor(content.settings, commands[1]!)],
    outcome,
  };
  umpire.tell({ type: 'clash', outcome });
  if (content.settings.lossesTaken === 'first') {
    const cost = costOf(content, state.clash);
    for (const camp of CAMPS) loseSize(umpire, camp, cost[camp]);
    if (judge(umpire, { fled: [false, false], last: false })) return;
  }
  umpire.schedule({ name: 'heroic' });
  umpire.schedule({ name: 'individual' });
}

import type { System } from 'sandtable';

/** `turn` checks the invariants as each turn starts. `step` does so before every step, and reads each turn as a save. */
export type Scrutiny = 'turn' | 'step';

type Step = System['rules']['steps'][string];

function demandStorable({ stored }: System, state: unknown): void {
  const [issue] = stored.state.safeParse(JSON.parse(JSON.stringify(state))).error?.issues ?? [];
  if (issue) throw new Error(`A save would not open: state.${issue.path.join('.')}: ${issue.message}`);
}

/** A system whose rules throw when they break an invariant. The last state is checked as its measures are taken. */
export function watched(system: System, scrutiny: () => Scrutiny): System {
  const { rules, measures } = system;
  let checked: { state: unknown; turn: number } | undefined;

  function check(content: unknown, state: unknown, isLast = false): void {
    const turn = rules.turn(state);
    const isNewTurn = isLast || checked?.turn !== turn || checked.state !== state;
    if (!isNewTurn && scrutiny() === 'turn') return;
    checked = { state, turn };
    const [flaw] = system.invariants(content, state);
    if (flaw !== undefined) throw new Error(`In turn ${turn}: ${flaw}`);
    if (isNewTurn && scrutiny() === 'step') demandStorable(system, state);
  }

  const step: Step = (umpire, about) => {
    check(umpire.content, umpire.state);
    rules.steps[about.name]!(umpire, about);
  };
  const count: System['measures']['count'] = (content, state) => {
    check(content, state, true);
    return measures.count(content, state);
  };
  const steps = Object.fromEntries(Object.keys(rules.steps).map((name) => [name, step]));
  return { ...system, rules: { ...rules, steps }, measures: { ...measures, count } };
}

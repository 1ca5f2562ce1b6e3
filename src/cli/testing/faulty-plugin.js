import yardstick from '../../../examples/yardstick/dist/index.js';

/** Yardstick, with a fault in its second turn that the `range` setting picks. */
const FAULTS = {
  1() {
    throw new Error('The table fell over.');
  },
  2(umpire) {
    umpire.schedule({ name: 'turn' });
  },
  3() {
    for (;;);
  },
  4(umpire) {
    process.kill(process.pid, 'SIGINT');
    yardstick.rules.steps.turn(umpire);
  },
};

let battles = 0;

function turn(umpire) {
  const { state, content } = umpire;
  if (state.turn === 0) battles++;
  const due = content.range === 4 ? battles === 100 && state.turn === 1 : state.turn > 0;
  (due ? FAULTS[content.range] : yardstick.rules.steps.turn)(umpire);
}

export default { ...yardstick, rules: { ...yardstick.rules, steps: { ...yardstick.rules.steps, turn } } };
export { pack } from '../../../examples/yardstick/dist/index.js';

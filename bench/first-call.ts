import { diceOdds } from 'sandtable';

// Run in a process of its own, so that nothing is compiled or remembered beforehand. It prints milliseconds.
const [expression, depth] = process.argv.slice(2);

const started = performance.now();
diceOdds(expression!, { depth: Number(depth) });
console.log(String(performance.now() - started));

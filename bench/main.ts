import { availableParallelism, cpus } from 'node:os';
import { SECTIONS } from './sections.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(`No section is called “${unknown}”. Choose from: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model ?? process.arch}`);
for (const section of asked.length > 0 ? asked : Object.keys(SECTIONS)) {
  console.log(`\n${section}`);
  for (const { name, value, target } of await SECTIONS[section]!()) {
    const verdict = target ? `  ${target.met ? 'pass' : 'MISS'}  ${target.text}` : '';
    console.log(`  ${name.padEnd(50)}${value.padStart(12)}${verdict}`);
    if (target && !target.met) process.exitCode = 1;
  }
}

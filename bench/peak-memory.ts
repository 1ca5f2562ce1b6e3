// A process of its own, so that its peak is one playtest's. It prints the megabytes of all its threads.
import { planPlaytest, playtest } from 'sandtable';
import { openCatalogue, Threads } from 'sandtable/node';
import { PLUGIN } from './yardstick.ts';

const [scenario, bot, battles] = process.argv.slice(2) as [string, string, string];
const plugins = scenario.startsWith('yardstick/') ? [PLUGIN] : [];
const { system, setup } = await (await openCatalogue(plugins)).loadSetup({ scenario });
const threads = new Threads({ threads: 2, plugins });
await playtest(threads, planPlaytest(system, setup, { bots: [bot] }), { battles: Number(battles) });
await threads.close();
process.stdout.write(String((process.resourceUsage().maxRSS * 1024) / 1_000_000));

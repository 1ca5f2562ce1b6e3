// A process of its own, so that its peak is that of one full report.
import { planPlaytest, playtest, playtestReport } from 'sandtable';
import { openCatalogue, Threads } from 'sandtable/node';

/** Enough for the compiler to have done its work, which would otherwise flatter the longer run. */
const WARM_UP = 1000;

const [scenario, battles] = process.argv.slice(2) as [string, string];
const { system, setup } = await (await openCatalogue()).loadSetup({ scenario });
const threads = new Threads({ threads: 2 });
const plan = planPlaytest(system, setup, { details: true });
await playtest(threads, { ...plan, seed: 0 }, { battles: WARM_UP });
const started = performance.now();
playtestReport(system, plan, await playtest(threads, plan, { battles: Number(battles) }), 'en');
const seconds = (performance.now() - started) / 1000;
await threads.close();
const megabytes = (process.resourceUsage().maxRSS * 1024) / 1_000_000;
process.stdout.write(JSON.stringify({ seconds, megabytes }));

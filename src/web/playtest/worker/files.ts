import bold from '../../../../fonts/alegreya-bold.ttf?url';
import regular from '../../../../fonts/alegreya-regular.ttf?url';
import sansBold from '../../../../fonts/alegreya-sans-bold.woff2?url';
import sansRegular from '../../../../fonts/alegreya-sans-regular.woff2?url';
import type { PageOptions } from '../../../lab/report/page.ts';
import type { Language } from '../../../text/language.ts';
import { commandFor, scenarioIn } from '../request.ts';
import { withProjects } from './new-costs.ts';
import type { Run } from './run.ts';

/** `yaml` is the house rule that holds a pricing's new costs. */
export type Form = 'html' | 'csv' | 'json' | 'yaml';

export interface Download {
  name: string;
  text: string;
}

async function fontAt(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
}

/** Out of reach of the network, the report takes a font of its reader's. */
function fonts(): Promise<PageOptions['fonts']> {
  return Promise.all([fontAt(regular), fontAt(bold), fontAt(sansRegular), fontAt(sansBold)]).then(
    ([regular, bold, ...sans]) => ({ regular, bold, sans: { regular: sans[0], bold: sans[1] } }),
    () => undefined,
  );
}

async function textOf(run: Run, form: Form, language: Language): Promise<string> {
  if (form === 'csv') return run.harvest.csv();
  if (form === 'json') return `${JSON.stringify(run.harvest.results, null, 2)}\n`;
  if (form === 'yaml') return withProjects(run.harvest.houseRule!, run.order.files);
  const { errand, system } = run.order;
  const report = run.report(language);
  const command = commandFor(errand, run.state === 'stopped' ? report.variants[0]!.battles : errand.battles);
  const { reportAsHtml } = await import('../../../lab/report/page.ts');
  return reportAsHtml(system, report, { command, fonts: await fonts() });
}

export async function fileOf(run: Run, form: Form, language: Language): Promise<Download> {
  const { errand, system } = run.order;
  const parts = [
    system.id,
    errand.study ?? scenarioIn(errand.scenario),
    form === 'yaml' ? 'costs' : errand.tool,
  ];
  return { name: `${parts.filter(Boolean).join('-')}.${form}`, text: await textOf(run, form, language) };
}

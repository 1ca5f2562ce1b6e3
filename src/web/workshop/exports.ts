import { isData } from '../../content/source.ts';
import { writeYaml } from '../../content/write-yaml.ts';
import type { Language } from '../../text/language.ts';
import { download } from '../frame/download.ts';
import { workshopAddress } from './address.ts';
import { fileText, packed } from './model/parcel.ts';
import type { Reading } from './model/reading.ts';
import type { Project } from './projects.ts';
import type { Shop } from './shop.ts';
import { sheetDesk } from './sheet/connect.ts';

const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

function fileName({ name }: Project, language: Language, ending: string): string {
  return `${name[language].replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'sandtable'}${ending}`;
}

export function exportProject(project: Project, language: Language): void {
  download(fileName(project, language, '.yaml'), new Blob([fileText(project)], { type: 'application/yaml' }));
}

export async function exportWorkbook({ system, project, reading }: Shop, language: Language): Promise<void> {
  const bytes = await sheetDesk().writeWorkbook(system.format.sheets ?? {}, reading.data, language);
  download(fileName(project, language, '.xlsx'), new Blob([bytes.slice()], { type: WORKBOOK }));
}

export async function exportTable(
  { system, project, reading }: Shop,
  table: string,
  language: Language,
): Promise<void> {
  const sheets = system.format.sheets ?? {};
  const bytes = await sheetDesk().writeCsv(sheets, table, reading.data, language);
  const ending = `-${sheets[table]!.name[language].replaceAll(' ', '-')}.csv`;
  download(fileName(project, language, ending), new Blob([bytes.slice()], { type: 'text/csv' }));
}

/** The project, less every scenario but one: with none, it is a house rule. */
export function linkTo({ own }: Reading, system: string, scenario: string | undefined): string {
  const { scenarios, ...rest } = own ?? {};
  const kept = Object.entries(isData(scenarios) ? scenarios : {}).filter(([id]) => id === scenario);
  const text = writeYaml({ ...rest, ...(kept.length > 0 && { scenarios: Object.fromEntries(kept) }) });
  const query = { ...(scenario !== undefined && { scenario }), pack: packed(text) };
  return location.href.split('#')[0]! + workshopAddress(system, 'link', query);
}

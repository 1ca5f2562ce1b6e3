import type { Language } from '../../text/language.ts';
import { download } from '../frame/download.ts';
import { workshopAddress } from './address.ts';
import { excerpt } from './model/excerpt.ts';
import { fileText, packed } from './model/parcel.ts';
import type { Base, Reading } from './model/reading.ts';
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

export function linkTo(base: Base, reading: Reading, scenario: string | undefined): string {
  const query = {
    ...(scenario !== undefined && { scenario }),
    pack: packed(excerpt(base, reading, scenario)),
  };
  return location.href.split('#')[0]! + workshopAddress(base.system.id, 'link', query);
}

import type { Setup } from '../content/pack.ts';
import type { SettingValue } from '../content/settings.ts';
import { isData } from '../content/source.ts';
import type { System } from '../contract/system.ts';
import { inEveryLanguage, type Text } from '../text/language.ts';
import { isSetting, trailTo } from './trail.ts';

const YES = { en: 'yes', fr: 'oui' };
const NO = { en: 'no', fr: 'non' };

/** What a reader calls a setting, or a value in the pack: "Knights, cost". */
export function nameOf({ format, editing }: System, { pack }: Setup, name: string): Text {
  if (isSetting(name)) return format.settings[name]!.name;
  const trail = trailTo(pack, name);
  const owner = trail.findLastIndex(({ value }) => isData(value) && isData(value.name));
  const field = name.split('.').slice(owner + 1);
  const table = trail[0]!.key;
  const { scenario = [], side = [] } = editing?.fields ?? {};
  const columns = table === 'scenarios' ? [...scenario, ...side] : (format.sheets?.[table]?.columns ?? []);
  const column = columns.find((some) => `${field.join('.')}.`.startsWith(`${some.field}.`));
  const rest = field.slice(column ? column.field.split('.').length : 0);
  const entry = (trail[owner]?.value as { name?: Text } | undefined)?.name;
  return inEveryLanguage((language) =>
    [entry?.[language], [column?.name[language] ?? [], ...rest].flat().join(' ')].filter(Boolean).join(', '),
  );
}

export function wordFor({ format }: System, name: string, value: SettingValue): Text {
  const setting = isSetting(name) ? format.settings[name] : undefined;
  if (setting?.kind === 'choice') return setting.choices[String(value)]!;
  if (typeof value === 'boolean') return value ? YES : NO;
  return inEveryLanguage((language) => value.toLocaleString(language));
}

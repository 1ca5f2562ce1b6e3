import type { Language } from '../../text/language.ts';

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, language: Language, options: Intl.NumberFormatOptions): string {
  const key = language + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language, options));
  return formats.get(key)!.format(value).replace('-', '−');
}

export function decimal(value: number, language: Language, digits = 2): string {
  return format(value, language, { maximumFractionDigits: digits });
}

/** With two decimals, for a column. */
export function fixed(value: number, language: Language): string {
  return format(value, language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** Only the impossible reads as 0%, and only the certain as 100%. */
export function percent(chance: number, language: Language, digits = 2): string {
  const step = 10 ** -(digits + 2);
  const write = (value: number, places = digits): string =>
    format(value, language, {
      style: 'percent',
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    });
  if (chance === 0 || chance >= 1) return write(chance, 0);
  if (chance < step / 2) return `<${write(step)}`;
  return chance >= 1 - step / 2 ? `>${write(1 - step)}` : write(chance);
}

/** Sums of chances that should make 1 miss it by about this much. */
const ROUNDING = 1e-12;

export function roughPercent(chance: number, language: Language): string {
  return percent(chance > 1 - ROUNDING ? 1 : chance, language, 0);
}

/** A round share, with as many decimals as it has. */
export function share(chance: number, language: Language): string {
  return format(chance, language, { style: 'percent', maximumSignificantDigits: 3 });
}

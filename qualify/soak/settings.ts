import type { Random, SettingList } from 'sandtable';

type Setting = SettingList[string];
export type Drawn = Record<string, number | string | boolean>;

/** How many settings a batch changes, batch after batch. */
const CHANGES = [2, 6, 16, Infinity];

/** Each end of a range a quarter of the time. The rest fall anywhere in it, or under twice the default. */
function valueFor(setting: Setting, random: Random): Drawn[string] {
  if (setting.kind !== 'number') {
    const values = endsOf(setting);
    return values[random.below(values.length)]!;
  }
  const { least, most } = setting;
  const within = (top: number): number => least + random.below(Math.min(top, most) - least + 1);
  return [least, most, within(most), within(2 * setting.default + 1)][random.below(4)]!;
}

/** The ends of a number's range, or all the values of any other setting. */
export function endsOf(setting: Setting): Drawn[string][] {
  if (setting.kind === 'number') return [setting.least, setting.most];
  return setting.kind === 'choice' ? Object.keys(setting.choices) : [false, true];
}

export function drawSettings(list: SettingList, batch: number, random: Random): Drawn {
  const left = Object.entries(list);
  const count = Math.min(left.length, CHANGES[batch % CHANGES.length]!);
  const picked = Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]!);
  return Object.fromEntries(picked.map(([name, setting]) => [name, valueFor(setting, random)]));
}

import type { Setting, SettingValue } from '../../content/settings.ts';
import type { Words } from '../../text/words.ts';

/** A setting's value, as it is read. */
export function settingText(
  setting: Setting,
  value: SettingValue,
  words: Pick<Words<'yes' | 'no'>, 'say' | 'read'>,
): string {
  if (setting.kind === 'switch') return words.say(value ? 'yes' : 'no');
  const choice = setting.kind === 'choice' && setting.choices[String(value)];
  return choice ? words.read(choice) : String(value);
}

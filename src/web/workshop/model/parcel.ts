import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { LIMITS, megabytes } from '../../../content/limits.ts';
import { complaint } from '../../../content/messages.ts';
import { InputError, type Place } from '../../../text/problem.ts';
import type { Version } from '../projects.ts';
import { say } from '../words.ts';

/** The first character of packed text, so that a later release can pack it otherwise. */
const PACKING = '1';
const CHUNK_BYTES = 1024;

/** Text as a short run of letters and digits, for an address or a comment. */
export function packed(text: string): string {
  const bytes = Array.from(deflateSync(strToU8(text), { level: 9 }), (byte) => String.fromCharCode(byte));
  return PACKING + btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpacked(code: string, place: Place = {}): string {
  if (/^[2-9]/.test(code)) throw InputError.of(say('flaw.laterProject'), place);
  // A chat program may take the sentence's last stop or bracket for part of the link.
  const digits = /^[\w-]*/.exec(code.slice(1))![0];
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    size += part.length;
    if (size > LIMITS.packBytes)
      throw InputError.of(complaint('tooLarge', { megabytes: megabytes(LIMITS.packBytes) }), place);
    parts.push(part);
  });
  try {
    const binary = atob(digits.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      inflate.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch (error) {
    if (error instanceof InputError) throw error;
    size = 0;
  }
  if (size === 0 || !code.startsWith(PACKING)) throw InputError.of(say('flaw.cutShort'), place);
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return strFromU8(whole);
}

export interface Parcel {
  text: string;
  versions: Version[];
}

const VERSION_LINE = /^# sandtable-version: ?(.*)\n?/gm;
const versionSchema = z.object({
  name: z.string(),
  text: z.string(),
  savedAt: z.number().min(0).max(8.64e15),
});

/** A project as one file: its pack, which the command reads, then a comment for each named version. */
export function fileText({ text, versions }: Parcel): string {
  const lines = versions.map(
    ({ name, text, savedAt }) => `# sandtable-version: ${packed(JSON.stringify({ name, text, savedAt }))}\n`,
  );
  return (lines.length > 0 && !text.endsWith('\n') ? `${text}\n` : text) + lines.join('');
}

/** A version that cannot be read stays in the text as the comment that it is, and costs nothing else. */
export function parcelIn(file: string): Parcel {
  const versions: Version[] = [];
  let size = 0;
  const text = file.replace(VERSION_LINE, (line, code: string) => {
    try {
      if (size > LIMITS.saveBytes) return line;
      const json = unpacked(code.trim());
      size += json.length;
      versions.push({ ...versionSchema.parse(JSON.parse(json)), number: versions.length + 1 });
      return '';
    } catch {
      return line;
    }
  });
  return { text, versions };
}

/** Text as people's programs save it: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decodeText(file: Uint8Array | string): string {
  const text = typeof file === 'string' ? file : decodeBytes(file);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes a Latin-1 shortcut that loses œ, € and ’.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

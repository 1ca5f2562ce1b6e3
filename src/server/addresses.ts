import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** For a browser on this machine. */
  url: string;
  /** For other devices; none when the server listens only on loopback. */
  networkUrls: string[];
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1]?|(::ffff:)?127(\.\d+){3})$/.test(host);
}

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (!EVERY_INTERFACE.includes(address)) {
    return { url: urlOf(address), networkUrls: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const outward = Object.values(interfaces())
    .flatMap((found) => found ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  return { url: urlOf('127.0.0.1'), networkUrls: outward.map((found) => urlOf(found.address)) };
}

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { addressesOf } from './addresses.ts';
import { serveOn } from './serve.ts';
import { testHall } from './testing/hall.ts';

const root = mkdtempSync(join(tmpdir(), 'sandtable-'));
mkdirSync(join(root, 'assets'));
writeFileSync(join(root, 'index.html'), 'The app');
writeFileSync(join(root, 'assets', 'a1b2.js'), '');
afterAll(() => rmSync(root, { recursive: true }));

async function urlOn(ports: number[]): Promise<string> {
  const server = await serveOn(root, '127.0.0.1', ports, testHall());
  onTestFinished(() => server.close());
  return server.url;
}

test('it serves the app over plain HTTP, and lets only hashed files be kept', async () => {
  const url = await urlOn([0]);
  const page = await fetch(url);
  expect(await page.text()).toBe('The app');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(page.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${url}assets/a1b2.js`)).headers.get('cache-control')).toContain('immutable');
  expect(await (await fetch(`${url}health`)).json()).toEqual({ status: 'ok' });
  expect((await fetch(`${url}missing`)).status).toBe(404);
});

test('a busy port is named, unless there is another to try', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  await expect(urlOn([port])).rejects.toThrow(`Port ${port} is in use`);
  expect((await fetch(await urlOn([port, 0]))).ok).toBe(true);
});

test('an app that is not built is reported', async () => {
  await expect(serveOn(join(root, 'assets'), '127.0.0.1', [0], testHall())).rejects.toThrow('npm run build');
});

test('addresses for other devices are given only when they can reach the server', () => {
  const wifi = { address: '192.0.2.7', family: 'IPv4', internal: false };
  const interfaces = () =>
    ({ wifi: [wifi], lo: [{ ...wifi, address: '127.0.0.1', internal: true }] }) as never;
  const on = (address: string) => addressesOf({ address, port: 80, family: '' }, interfaces);
  expect(on('0.0.0.0')).toEqual({ url: 'http://127.0.0.1:80/', networkUrls: ['http://192.0.2.7:80/'] });
  expect(on('::1')).toEqual({ url: 'http://[::1]:80/', networkUrls: [] });
});

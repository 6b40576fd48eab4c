import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServer, type RunningServer } from './start';

const root = mkdtempSync(join(tmpdir(), 'poe2-site-'));
const NODES = JSON.stringify(Array(1000).fill('node'));
let server: RunningServer;

beforeAll(async () => {
  const files = {
    'site/index.html': 'home',
    'site/app/main-a1B2c3D4.js': 'code',
    'site/assets/agent/schema.json': '{}',
    'site/assets/agent/nodes.json': 'stale',
    'site/.built-from': 'private',
    'data/assets/agent/nodes.json': NODES,
    'data/llms.txt': 'guide',
    'data/notes.txt': 'private',
    'site-notes/notes.txt': 'private',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  symlinkSync(join(root, 'site-notes'), join(root, 'site/linked'), 'junction');
  server = await startServer({ siteDir: join(root, 'site'), dataDir: join(root, 'data'), port: 0 });
});

afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

const fetchPath = (path: string, init?: RequestInit) => fetch(server.url + path, init);

it('listens on loopback', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
});

it.each([
  ['', 'home', 'text/html'],
  ['llms.txt', 'guide', 'text/plain'],
  ['assets/agent/schema.json', '{}', 'application/json'],
  ['assets/agent/nodes.json', NODES, 'application/json'],
])('serves "/%s", with the data laid over the site', async (path, text, type) => {
  const response = await fetchPath(path);
  expect(await response.text()).toBe(text);
  expect(response.headers.get('content-type')).toContain(type);
});

it('gzips for a client that accepts it', async () => {
  const encodingFor = async (accepted: string) =>
    (await fetchPath('assets/agent/nodes.json', { headers: { 'Accept-Encoding': accepted } })).headers.get(
      'content-encoding',
    );
  expect([await encodingFor('gzip'), await encodingFor('identity')]).toEqual(['gzip', null]);
});

it('lets fingerprinted files be kept, and has the rest asked for again', async () => {
  expect((await fetchPath('app/main-a1B2c3D4.js')).headers.get('cache-control')).toContain('immutable');
  const { headers } = await fetchPath('llms.txt');
  expect(headers.get('cache-control')).toBe('no-cache');
  const again = () => fetchPath('llms.txt', { headers: { 'If-None-Match': headers.get('etag')! } });
  expect((await again()).status).toBe(304);
  writeFileSync(join(root, 'data/llms.txt'), 'a newer guide');
  expect((await again()).status).toBe(200);
});

it('sends security headers', async () => {
  expect(Object.fromEntries((await fetchPath('')).headers)).toMatchObject({
    'x-content-type-options': 'nosniff',
    'content-security-policy': "frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
  });
});

it.each([
  '/../site-notes/notes.txt',
  '/%2e%2e/site-notes/notes.txt',
  '/..%2fsite-notes%2fnotes.txt',
  '/assets/agent/..%5c..%5cnotes.txt',
  '/linked/notes.txt',
  '/notes.txt',
  '/.built-from',
  '/index.html%00',
  '/%',
  '/assets',
])('has nothing at %s', async (path) => {
  // Unlike fetch, this sends the path as it is written.
  const response = await new Promise<IncomingMessage>((resolve) => get(server.url, { path }, resolve));
  expect(response.resume().statusCode).toBeOneOf([400, 404]);
});

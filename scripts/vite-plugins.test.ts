import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../src/testing/stand-in';
import { offline } from './vite-plugins';

it("writes the service worker with the release's files, wherever the build is started from", async () => {
  const root = temporaryFolder();
  writeFileSync(join(root, 'index.html'), '<p>A page</p>');
  writeFileSync(join(root, 'worker.ts'), 'const count: number = RELEASE.files.length;');
  await build({ root, configFile: false, logLevel: 'silent', plugins: [offline('worker.ts')] });
  expect(readFileSync(join(root, 'dist/sw.js'), 'utf8')).toMatch(/"files":\["index.html"\].*const count =/s);
});

import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../../src/testing/stand-in';
import { systemChromium } from './chromium.js';

function programIn(folder: string, name: string): string {
  writeFileSync(join(folder, name), '', { mode: 0o755 });
  return join(folder, name);
}

it('takes the browser that a setting names before one on the PATH', () => {
  const folder = temporaryFolder();
  const PATH = [temporaryFolder(), folder].join(delimiter);
  expect(systemChromium({ PATH }, 'linux')).toBeUndefined();
  const [chrome, own] = [programIn(folder, 'google-chrome'), programIn(folder, 'own')];
  expect(systemChromium({ PATH }, 'linux')).toBe(chrome);
  expect(systemChromium({ PATH, POE2_CHROMIUM: own }, 'linux')).toBe(own);
  expect(systemChromium({ PATH, CHROME_PATH: 'own' }, 'linux')).toBe(own);
});

it('looks for .exe files on Windows', () => {
  const PATH = temporaryFolder();
  const chrome = programIn(PATH, 'chrome.exe');
  expect(systemChromium({ PATH }, 'win32')).toBe(chrome);
});

it('names a setting that points at no program', () => {
  expect(() => systemChromium({ POE2_CHROMIUM: temporaryFolder() }, 'linux')).toThrow(
    /POE2_CHROMIUM is set to .* not a program/,
  );
});

import { expect, it } from 'vitest';
import { fileStem } from './file-names';

it.each([
  ['Titan: slams / totems?', 'Titan slams totems'],
  ['../../etc/passwd', 'etc passwd'],
  ['--force', 'force'],
  ['ends with dots...', 'ends with dots'],
  ['CON', 'CON_'],
  ['nul.v2', 'nul_.v2'],
  ['a\u202egnp.exe\n', 'a gnp.exe'],
  ['冰霜 Élan', '冰霜 Élan'],
  ['***', 'build'],
])('makes %j the file name %j', (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});

it('keeps a long name within what a file system allows, in whole characters', () => {
  expect(fileStem('🔥'.repeat(500))).toBe('🔥'.repeat(25));
  expect(fileStem('a'.repeat(500))).toHaveLength(100);
});

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { temporaryFolder } from '../../src/testing/stand-in';
import { doOnce } from './lock.js';

const newLock = () => join(temporaryFolder(), 'work.lock');

it('lets one caller work while the others wait, even once the work looks done', async () => {
  const lock = newLock();
  const steps: string[] = [];
  async function work() {
    steps.push('begin');
    await sleep(20);
    steps.push('end');
  }
  await Promise.all(
    [1, 2, 3].map(() => doOnce(lock, () => steps.length > 0, work).then(() => steps.push('go on'))),
  );
  expect(steps).toEqual(['begin', 'end', 'go on', 'go on', 'go on']);
});

it('is not held up by work that failed or a process that died', async () => {
  const lock = newLock();
  const work = vi.fn().mockRejectedValueOnce(new Error('No room'));
  await expect(doOnce(lock, () => false, work)).rejects.toThrow('No room');
  await doOnce(lock, () => false, work);
  writeFileSync(lock, String(spawnSync(process.execPath, ['--version']).pid));
  await doOnce(lock, () => false, work);
  expect(work).toHaveBeenCalledTimes(3);
});

import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;
/** Past this, the process id in a lock has more likely been given to another program. */
const LONGEST_HOLD_MS = 10 * 60 * 1000;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    const holder = Number(readFileSync(lock, 'utf8'));
    // Signal 0 only asks whether the process exists.
    if (holder > 0) process.kill(holder, 0);
    return Date.now() - statSync(lock).mtimeMs > LONGEST_HOLD_MS;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {string} lock */
function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  }
}

/**
 * Does `work` unless it is done already. Of several processes, one does it and the others wait.
 * It is written here because it guards the install, before there is any library.
 * @param {string} lock A file that exists while the work goes on.
 * @param {() => boolean} isDone
 * @param {() => unknown} work
 */
export async function doOnce(lock, isDone, work) {
  if (isDone() && !existsSync(lock)) return;
  mkdirSync(dirname(lock), { recursive: true });
  while (!take(lock)) await sleep(POLL_MS);
  try {
    if (!isDone()) await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

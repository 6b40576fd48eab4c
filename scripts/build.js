// `npm run build`: the static site with its game data, in dist/.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureSite, SITE } from './lib/build.js';
import { LAUNCHER, main, tell } from './lib/run.js';

/** @returns {{ patch: string, world: string, folder: string }} */
function prepareData() {
  const { status, stdout } = spawnSync(process.execPath, [LAUNCHER, 'data', '--if-stale', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error('The game data could not be prepared.');
  return JSON.parse(stdout);
}

await main(async () => {
  const { patch, world, folder } = prepareData();
  rmSync(SITE, { recursive: true, force: true });
  await ensureSite();

  const [from, to] = [join(folder, 'assets/agent'), join(SITE, 'assets/agent')];
  const { files } = JSON.parse(readFileSync(join(from, 'data.json'), 'utf8'));
  for (const file of [...files, 'data.json']) cpSync(join(from, file), join(to, file));
  tell(`The site is in ${SITE}, with ${world === 'real' ? `patch ${patch}` : 'only the practice world'}.`);
});

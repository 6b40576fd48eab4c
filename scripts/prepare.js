// npm runs this after `npm install` in a checkout, before `npm pack`, and to install from a git URL.
import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { COMMAND_LINE, ensureCommandLine, ensureSite, SITE } from './lib/build.js';
import { globalFolder, main, ROOT } from './lib/run.js';

/**
 * For `npm install --global git+URL`, npm links its temporary clone into the global folder, unpacks the
 * package through that link, and then deletes the clone. This puts back the empty folder that it meant to fill.
 */
function unlinkTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const installed = globalFolder(prefix);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await main(async () => {
  // A package must hold neither earlier builds' chunks nor the game data that `npm run build` adds.
  if (/^(pack|publish)$/.test(process.env.npm_command ?? '')) {
    for (const folder of [COMMAND_LINE, SITE]) rmSync(folder, { recursive: true, force: true });
  }
  await ensureCommandLine();
  await ensureSite();
  unlinkTemporaryClone();
});

// npm runs this after `npm install` in a checkout, before `npm pack`, and to install from a git URL.
import { rmSync } from 'node:fs';
import { COMMAND_LINE, ensureCommandLine, ensureSite, SITE } from './lib/build.js';
import { main } from './lib/run.js';

await main(async () => {
  // A package must hold neither earlier builds' chunks nor the game data that `npm run build` adds.
  if (/^(pack|publish)$/.test(process.env.npm_command ?? '')) {
    for (const folder of [COMMAND_LINE, SITE]) rmSync(folder, { recursive: true, force: true });
  }
  await ensureCommandLine();
  await ensureSite();
});

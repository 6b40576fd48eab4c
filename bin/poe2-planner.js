#!/usr/bin/env node
import { existsSync } from 'node:fs';

// An installed package comes built, and has no scripts. A checkout builds what is missing or stale.
if (existsSync(new URL('../scripts/lib/build.js', import.meta.url))) {
  const { main } = await import('../scripts/lib/run.js');
  const { ensureCommandLine, ensureSite } = await import('../scripts/lib/build.js');
  const [command = 'serve'] = process.argv.slice(2);
  await main(async () => {
    await ensureCommandLine();
    if (/^(serve|--port|--host)\b/.test(command) && !process.argv.includes('--help')) await ensureSite();
  });
}

await import(new URL('../dist-cli/main.js', import.meta.url).href);

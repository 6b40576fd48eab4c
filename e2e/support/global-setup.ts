import { ensureCommandLine, ensureSite } from '../../scripts/lib/build.js';

export default async function globalSetup(): Promise<void> {
  await ensureCommandLine();
  await ensureSite();
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { cliSettings, ROOT, testDataDir, type World } from '../../src/testing/cli-settings';

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  /** The two folders that are served as one. Copy them before changing anything. */
  readonly siteDir: string;
  readonly dataDir: string;
  close(): Promise<unknown>;
}

/** Serves the built site on a free port with the built command line, as a user would. */
export async function serve(world: World): Promise<Site> {
  const server = spawn(process.execPath, [join(ROOT, 'dist-cli/main.js'), 'serve', '--port', '0'], {
    env: { ...process.env, ...cliSettings(world) },
  });
  const closed = once(server, 'close');
  let said = '';
  server.stderr.on('data', (text) => (said += text));
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const [printed] = /http:\S+/.exec(String(text)) ?? [];
      if (printed) resolve(printed);
    });
    closed.then(() => reject(new Error(`The server did not start:\n${said}`)), reject);
  });
  return {
    url,
    siteDir: join(ROOT, 'dist'),
    dataDir: testDataDir(world),
    close() {
      server.kill();
      return closed;
    },
  };
}

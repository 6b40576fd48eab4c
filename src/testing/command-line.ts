import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensureCommandLine } from '../../scripts/lib/build.js';
import { cliSettings, ROOT, type World } from './cli-settings';

await ensureCommandLine();

export const COMMAND_LINE = join(ROOT, 'dist-cli/main.js');

interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly world?: World;
}

/** Starts the built command line, and gathers what it writes until it ends. */
export function startCli(args: readonly string[], { input = '', cwd, world }: RunOptions = {}) {
  const env = { ...process.env, ...cliSettings(world), PORT: undefined, POE2_SITE: undefined };
  const child = spawn(process.execPath, [COMMAND_LINE, ...args], { cwd, env });
  const written = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => (written[stream] += text));
  }
  // It may refuse the input before it has read all of it.
  child.stdin.on('error', () => undefined).end(input);
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...written }));
  return { child, ended };
}

export const runCli = (args: readonly string[], options?: RunOptions) => startCli(args, options).ended;

/** Runs `serve` on a free port. */
export async function serveCli(args: readonly string[] = [], options?: RunOptions) {
  const { child, ended } = startCli(['serve', '--port', '0', ...args], options);
  const failed = ended.then(({ stderr }) =>
    Promise.reject(new Error(`The server did not start:\n${stderr}`)),
  );
  const [printed] = (await Promise.race([once(child.stdout, 'data'), failed])) as [string];
  return {
    url: /http:\S+/.exec(printed)?.[0] ?? '',
    close() {
      child.kill();
      return ended;
    },
  };
}

import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { node, succeeds, tell } from './run.js';

const SETTINGS = ['POE2_CHROMIUM', 'CHROME_PATH'];
const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

/** Without these, Chromium calls its maker's servers at every start. */
export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const require = createRequire(import.meta.url);

/** @param {string} file */
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Browsers on Windows and macOS are seldom on the PATH. @type {(env: NodeJS.ProcessEnv, platform: string) => string[]} */
function usualPlaces(env, platform) {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    );
  }
  const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(
    (it) => it !== undefined,
  );
  return ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
    (program) => folders.map((folder) => join(folder, program)),
  );
}

/**
 * The browser that a setting names, or else one on the PATH or in its usual place.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} platform
 */
export function systemChromium(env, platform) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (/** @type {string} */ command) =>
    folders.map((folder) => join(folder, platform === 'win32' ? `${command}.exe` : command));
  const setting = SETTINGS.find((name) => env[name]);
  if (!setting) return [...COMMANDS.flatMap(onPath), ...usualPlaces(env, platform)].find(isProgram);

  const named = env[setting] ?? '';
  const found = [named, ...onPath(named)].find(isProgram);
  if (!found)
    throw new Error(`${setting} is set to ${named}, which is not a program. Correct it or unset it.`);
  return found;
}

/** @returns {string | undefined} */
export const findChromium = () =>
  systemChromium(process.env, process.platform) ??
  [require('@playwright/test').chromium.executablePath()].find(isProgram);

function installWithApt() {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const packages = ['chromium', 'fonts-liberation'];
  succeeds('apt-get', ['update'], options);
  return succeeds('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], options);
}

const installWithPlaywright = () =>
  node([require.resolve('@playwright/test/cli'), 'install', '--no-shell', 'chromium']);

/** Finds a browser, installing one if need be. */
export function ensureChromium() {
  const isRoot = process.getuid?.() === 0;
  const installers = isRoot ? [installWithApt, installWithPlaywright] : [installWithPlaywright];
  for (const install of installers) {
    if (findChromium()) return;
    tell('No Chromium was found, so one is being installed…');
    install();
  }
  if (findChromium()) return;
  throw new Error(
    'The browser tests need Chromium, Chrome or Edge, and none could be installed. Install one (on Debian: sudo apt-get install chromium), and set POE2_CHROMIUM to its program if that is not on the PATH. "npm run test:unit" needs no browser.',
  );
}

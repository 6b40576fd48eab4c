import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { doOnce } from './lock.js';
import { npm, ROOT, tell } from './run.js';

const OLDEST_NODE = '20.19';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Whether each package that package.json names is there, in the version of the lock file. */
function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(ROOT, manifest)) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

function install() {
  tell('Installing packages…');
  // Spelt out, since a surrounding `npm install --global` or `--omit=dev` hands its settings down.
  const here = ['--include=dev', '--global=false', '--location=project', `--prefix=${ROOT}`];
  if (
    !npm(['ci', ...here, '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'], {
      stdio: ['ignore', 2, 2],
    })
  ) {
    throw new Error('The packages could not be installed. Check the network, then try again.');
  }
}

/** Nothing that needs a package may be imported before this has run. */
export async function ensureInstalled() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    throw new Error(
      `This needs Node ${OLDEST_NODE} or newer, and found ${process.versions.node}. See https://nodejs.org.`,
    );
  }
  await doOnce(join(ROOT, '.cache/install.lock'), isInstalled, install);
}

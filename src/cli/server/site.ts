import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

export interface SiteFolders {
  readonly siteDir: string;
  /** Holds the compiled game data, which is served as if it were in `siteDir`. */
  readonly dataDir: string;
}

const GENERATED = /^\/(llms\.txt$|assets\/agent\/)/;
/** The bundler puts a hash of the content in these names, so they never change. */
const FINGERPRINTED = /^\/app\/[^/]+-[\w-]{8}\.\w+$/;
const HIDDEN_OR_ODD = /\/\.|[\\\0]/;

/** Follows links before judging, so that none can lead out of the folder. */
async function fileWithin(folder: string, path: string) {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    const stats = await stat(file);
    return file.startsWith(root + sep) && stats.isFile() ? { file, stats } : undefined;
  } catch {
    return undefined;
  }
}

async function locate({ siteDir, dataDir }: SiteFolders, path: string) {
  if (HIDDEN_OR_ODD.test(path)) return undefined;
  const generated = GENERATED.test(path) ? await fileWithin(dataDir, path) : undefined;
  return generated ?? fileWithin(siteDir, path);
}

export function siteRoutes(folders: SiteFolders): Hono {
  return new Hono().get('*', etag(), async (c) => {
    const path = c.req.path.replace(/\/$/, '/index.html');
    const found = await locate(folders, path);
    if (!found) return c.text('There is no such file. The planner is at /planner.html.', 404);
    return c.body(await readFile(found.file), 200, {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'Content-Length': String(found.stats.size),
      'Cache-Control': FINGERPRINTED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      ETag: `W/"${found.stats.size}-${found.stats.mtimeMs}"`,
    });
  });
}

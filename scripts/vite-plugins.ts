import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only in the built site: the development server needs inline scripts and styles. */
export function pageHead(): Plugin {
  return {
    name: 'page-head',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
      // The tree is the largest part of the first load, so it starts before the script that asks for it.
      {
        tag: 'link',
        attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: './assets/agent/nodes.json' },
        injectTo: 'head',
      },
    ],
  };
}

/** Writes `sw.js` with this release's list of files in it, so that each release is a new service worker. */
export function offline(serviceWorker: string): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const hash = createHash('sha256');
        for (const file of Object.values(bundle))
          hash.update(file.type === 'chunk' ? file.code : file.source);
        const release = { id: hash.digest('hex').slice(0, 16), files: Object.keys(bundle) };
        const path = resolve(this.environment.config.root, serviceWorker);
        const { code } = await transformWithOxc(await readFile(path, 'utf8'), path);
        const source = `const RELEASE = ${JSON.stringify(release)};\n${code}`;
        this.emitFile({ type: 'asset', fileName: 'sw.js', source });
      },
    },
  };
}

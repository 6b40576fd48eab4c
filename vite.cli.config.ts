import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** All but the `dependencies` is bundled, so that it starts fast and an install is small. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-cli',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/server/worker.ts' },
      // Flat, so that every chunk finds worker.js and the site at the same relative path.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});

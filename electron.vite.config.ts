import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

const here = (path: string) => resolve(import.meta.dirname, path);

export default defineConfig({
  main: {
    build: { rollupOptions: { input: { main: here('electron/main.ts'), cli: here('electron/cli/main.ts') } } },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { lib: { entry: here('electron/preload.ts'), formats: ['cjs'] } },
  },
  renderer: {
    root: here('renderer'),
    plugins: [svelte({ configFile: here('svelte.config.js') })],
    build: {
      minify: true,
      rollupOptions: { input: ['console', 'projector', 'paper'].map((page) => here(`renderer/${page}/index.html`)) },
    },
  },
});

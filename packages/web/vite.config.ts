import { readFile } from 'node:fs/promises';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, transformWithOxc } from 'vite';
import { api } from '../shared/src/api.ts';

// The server refuses a foreign Host or Origin, so the dev proxy presents the server's own.
const target = 'http://127.0.0.1:7717';
const toServer = { target, changeOrigin: true, ws: true, headers: { origin: target } };

/** The client asks only whether an endpoint has a schema, so the app is spared every feature's schemas. */
const apiWithoutSchemas: Plugin = {
  name: 'api-without-schemas',
  apply: 'build',
  load(id) {
    if (!id.endsWith('/shared/src/api.ts')) return undefined;
    const table = JSON.stringify(api, (key, value) => {
      if (key === 'summary' || key === 'query') return undefined;
      return key === 'body' || key === 'reply' ? true : value;
    });
    return `export const api = ${table};`;
  },
};

/** Its scope is the folder that it is served from, and its address must not change from build to build. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async generateBundle() {
    const path = `${import.meta.dirname}/src/service-worker/service-worker.ts`;
    const { code } = await transformWithOxc(await readFile(path, 'utf8'), path, { sourceType: 'script' });
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: code });
  },
};

export default defineConfig({
  plugins: [react(), tailwind(), apiWithoutSchemas, serviceWorker],
  server: { proxy: { '/api': toServer, '/socket.io': toServer } },
  build: {
    // The CSP takes fonts and workers from the server only, not from data: URLs.
    assetsInlineLimit: 0,
    // Only Three.js comes near this, and it loads when the office is opened.
    chunkSizeWarningLimit: 1100,
    rolldownOptions: {
      // What every screen needs is one file: many small ones compress badly, and each costs a request.
      output: { codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] } },
      // This one is about an import cycle inside Base UI.
      onLog: (level, log, show) => log.code !== 'INEFFECTIVE_CHUNK_OPTIMIZATION' && show(level, log),
    },
  },
});

import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { devRooms } from './scripts/dev-rooms.ts';
import { gameBoxes } from './scripts/game-boxes.ts';
import { iconsAndCards } from './scripts/icons-and-cards.ts';
import { leaveOut } from './scripts/leave-out.ts';
import { playCodeIn } from './scripts/play-code.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Builds the service worker, with a list of every built file. The page registers it itself. */
const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    globPatterns: ['**/*'],
    // Any browser with service workers reads the smaller woff2.
    globIgnores: ['**/*.woff'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

/** A game's table is named after the game, and not `table` like all the others. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const game = /\/games\/([^/]+)\/table\/index\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return `assets/${game ?? '[name]'}-[hash].js`;
}

export default defineConfig({
  root: inProject('src/web'),
  // Relative paths and hash routes let the app run from any folder of any static host.
  base: './',
  define: { 'import.meta.env.PLAY_CODE': JSON.stringify(playCodeIn(inProject('src'))) },
  plugins: [
    react(),
    gameBoxes(),
    leaveOut('terminal'),
    iconsAndCards(inProject('src')),
    offline,
    devRooms(inProject('.dev-data')),
  ],
  worker: { format: 'es', plugins: () => [leaveOut('terminal')] },
  build: {
    // The oldest that src/web/public/browser-check.js lets in.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'],
    outDir: inProject('dist/web'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { chunkFileNames } },
    reportCompressedSize: false,
    // The home page's real limit is on its compressed size, in tests/browser/weight.spec.ts.
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licences.txt' },
  },
});

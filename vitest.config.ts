import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: { 'homebrawl/kit': fileURLToPath(new URL('src/kit/index.ts', import.meta.url)) },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves one core idle, which on a small machine is half of it.
    maxWorkers: Math.min(8, availableParallelism()),
    // A guard against hangs on a slow machine, not a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
